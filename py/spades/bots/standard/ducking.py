"""Playing to lose tricks, once more of them would do no good."""

from spades.bots.position import Position
from spades.bots.standard.aims import counts_on
from spades.bots.standard.odds import height, holds, prospect
from spades.engine.cards import Card

_LAST_EXITS = 3  # tricks left


def _spare(p: Position, cards: list[Card]) -> list[Card]:
    """The cards that no contract or set is counting on, or else the weakest."""
    if not p.needs_tricks:
        return [card for card in cards if not counts_on(p, card)] or cards[:1]
    return [c for c in cards if not p.is_spade(c) and prospect(p, c) < 0.7] or cards[:1]


def give_up_the_lead(p: Position) -> Card | None:
    """The card least likely to hold the trick."""
    return min(_spare(p, p.cards), key=lambda card: holds(p, card) + 0.3 * height(p, card))


def win_what_must_be_won(p: Position) -> Card | None:
    """The top spade wins sometime. Now, it leaves a loser to get off lead with."""
    tops = [card for card in p.winners if p.is_spade(card) and not p.higher(card)]
    if not tops or p.needs_tricks or p.partner_is_winning or p.tricks_left > _LAST_EXITS:
        return None
    rest = [card for card in p.view.hand if card not in tops]
    return tops[0] if rest and all(map(p.higher, rest)) else None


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
FOLLOWS = (win_what_must_be_won, shed_a_high_card, win_with_the_highest, win_with_the_lowest)
