"""Playing a nil."""

from math import fsum, inf

from spades.bots.position import Position
from spades.bots.standard.odds import lacks, must_beat
from spades.bots.standard.valuation import suit_hazards
from spades.engine.cards import SPADES, Card, Suit


def danger(p: Position, suit: Suit) -> float:
    """How much a nil gains by shedding the top of this suit, judged against the cards out."""
    out = p.out_in(suit)
    if not out:
        return inf if suit == SPADES else 0.0
    heights = [p.lower(card) / out for card in p.holding(suit)]
    hazards = suit_hazards(suit, heights[:out] if suit != SPADES else heights)
    nearer_a_void = 0.15 / len(heights)
    # Any spade that a nil keeps to the end has to trump, so it goes when it safely can.
    must_trump = 0.25 * (suit == SPADES)
    return hazards[-1] + fsum(hazards) / 2 + heights[-1] / 100 + nearer_a_void + must_trump


def lead_to_lose(p: Position) -> Card | None:
    """The card likeliest to be overtaken."""

    def worth(card: Card) -> float:
        stuck = 1.0
        for seat in p.later:
            if seat == p.partner and not p.partner_is_nil:
                stuck *= lacks(p, seat, p.suit_of(card), p.above[card])
            else:
                stuck *= 1 - must_beat(p, seat, card)
        # A singleton has to be risked sooner or later, and leaves a void.
        if p.length(p.suit_of(card)) == 1:
            return 0.05 - stuck / 2
        return 0.005 * p.lower(card) - stuck

    return None if p.trick else max(p.cards, key=worth)


def shed_the_highest_loser(p: Position) -> Card | None:
    """The lower ones are kept for lower leads."""
    return p.losers[-1] if p.losers and p.follows_suit else None


def discard_the_most_dangerous(p: Position) -> Card | None:
    """A trick that can't be won is a chance to lose the card that most threatens the nil."""
    return max(
        p.losers, key=lambda card: (danger(p, p.suit_of(card)), p.strength(card)), default=None
    )


def hope_to_be_overtaken(p: Position) -> Card | None:
    """Every card is on top for now, and the lowest leaves most room above it."""
    return p.cards[0] if p.later else None


def go_down_high(p: Position) -> Card | None:
    """The nil is lost, so the worst card goes with it."""
    return p.cards[-1]


RULES = (
    lead_to_lose,
    shed_the_highest_loser,
    discard_the_most_dangerous,
    hope_to_be_overtaken,
    go_down_high,
)
