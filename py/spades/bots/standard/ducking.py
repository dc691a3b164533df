"""Playing to lose tricks, once more of them would do no good."""

from spades.bots.phrases import SHED
from spades.bots.position import Position
from spades.bots.standard.odds import height, holds, prospect
from spades.bots.standard.rule import because
from spades.engine.cards import Card


def _spare(p: Position, cards: list[Card]) -> list[Card]:
    """The cards that an open contract isn't counting on, or else the weakest."""
    if not p.needs_tricks:
        return cards
    return [c for c in cards if not p.is_spade(c) and prospect(p, c) < 0.7] or cards[:1]


@because("The {full} is the best hope of losing the lead: {motive}.")
def give_up_the_lead(p: Position) -> Card | None:
    return min(_spare(p, p.cards), key=lambda card: holds(p, card) + 0.3 * height(p, card))


@because(SHED)
def shed_a_high_card(p: Position) -> Card | None:
    cards = reversed(_spare(p, p.losers))
    return max(cards, key=lambda card: height(p, card) + (p.is_spade(card)), default=None)


@because("Every playable card wins this trick, so the highest goes: {motive}.")
def win_with_the_highest(p: Position) -> Card | None:
    return None if p.later or p.needs_tricks else p.cards[-1]


@because("Can’t stay under {best}, so the lowest card goes.")
def win_with_the_lowest(p: Position) -> Card | None:
    return p.cards[0]


LEADS = (give_up_the_lead,)
FOLLOWS = (shed_a_high_card, win_with_the_highest, win_with_the_lowest)
