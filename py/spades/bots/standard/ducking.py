"""Playing to lose tricks, once more of them would do no good."""

from spades.bots.position import Position
from spades.bots.standard.odds import height, holds, prospect
from spades.engine.cards import Card


def _spare(p: Position, cards: list[Card]) -> list[Card]:
    """The cards that an open contract isn't counting on, or else the weakest."""
    if not p.needs_tricks:
        return cards
    return [c for c in cards if not p.is_spade(c) and prospect(p, c) < 0.7] or cards[:1]


def give_up_the_lead(p: Position) -> Card | None:
    """The card least likely to hold the trick."""
    return min(_spare(p, p.cards), key=lambda card: holds(p, card) + 0.3 * height(p, card))


def shed_a_high_card(p: Position) -> Card | None:
    """It loses now, and might win a bag later."""
    cards = reversed(_spare(p, p.losers))
    return max(cards, key=lambda card: height(p, card) + (p.is_spade(card)), default=None)


def win_with_the_highest(p: Position) -> Card | None:
    """The trick can't be ducked, so it may as well use up a winner."""
    return None if p.later or p.needs_tricks else p.cards[-1]


def win_with_the_lowest(p: Position) -> Card | None:
    """It may yet be overtaken, or the contract still needs the higher ones."""
    return p.cards[0]


LEADS = (give_up_the_lead,)
FOLLOWS = (shed_a_high_card, win_with_the_highest, win_with_the_lowest)
