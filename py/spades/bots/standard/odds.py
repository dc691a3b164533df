"""Standard's estimates: who is likely to hold what, and which cards are likely to win."""

from math import comb

from spades.bots.counting import Mask
from spades.bots.position import Position
from spades.engine.cards import SPADES, Card, Suit
from spades.engine.seats import SEATS, Seat

_SIDE_ROUNDS = 3  # a side suit's later rounds are nearly always trumped


def lacks(p: Position, seat: Seat, suit: Suit, cards: Mask = -1) -> float:
    """The chance that a seat holds none of a suit, or none of some of its cards."""
    in_the_suit = p.suits[suit]
    count = (p.possible[seat] & in_the_suit & cards).bit_count()
    if not count:
        return 1.0
    places = own = 0
    for other in SEATS:
        if p.possible[other] & in_the_suit:
            size = p.size(other)
            places += size
            own = size if other == seat else own
    return comb(places - own, count) / max(comb(places, count), 1)


def can_trump(p: Position, seat: Seat, suit: Suit, over: Mask = -1) -> float:
    if suit == SPADES:
        return 0.0
    if p.rules.spades_last:
        return float(not p.possible[seat] & ~p.suits[SPADES] and bool(p.possible[seat] & over))
    return lacks(p, seat, suit) * (1 - lacks(p, seat, SPADES, over))


def must_beat(p: Position, seat: Seat, card: Card) -> float:
    """The chance that a seat has to follow suit with something above `card`."""
    suit = p.suit_of(card)
    if p.led not in (None, suit):
        return 0.0
    return lacks(p, seat, suit, p.below[card]) - lacks(p, seat, suit)


def can_beat(p: Position, seat: Seat, card: Card) -> float:
    suit = p.suit_of(card)
    if p.led is not None and p.led != suit:
        return can_trump(p, seat, p.led, p.above[card])
    if p.rules.lowest_card_only:
        return must_beat(p, seat, card) + can_trump(p, seat, suit)
    return 1 - lacks(p, seat, suit, p.above[card]) + can_trump(p, seat, suit)


def holds(p: Position, card: Card) -> float:
    """The chance that no opponent still to play can beat `card`. A nil doesn't want to."""
    chance = 1.0
    for seat in p.later_foes:
        if seat not in p.foe_nils:
            chance *= max(1 - can_beat(p, seat, card), 0.0)
    return chance


def trump_risk(p: Position, suit: Suit) -> float:
    """The chance that an opponent still to play can trump this suit."""
    safe = 1.0
    for seat in p.later_foes:
        if seat not in p.foe_nils:
            safe *= 1 - can_trump(p, seat, suit)
    return 1 - safe


def prospect(p: Position, card: Card) -> float:
    """Roughly the chance that a card takes a later trick, if it is kept for one."""
    suit, higher = p.suit_of(card), p.higher(card)
    above = (p.held & p.above[card]).bit_count()
    guards = (p.held & p.below[card]).bit_count()
    if suit == SPADES:
        if not higher:
            return 1.0
        outlasts = above + 1 - p.out_in(SPADES) / 3
        by_rank = 0.8**higher if guards >= higher else 0.45**higher
        return min(max(by_rank, 0.4 + 0.3 * outlasts, 0.2), 0.95)
    if guards < higher or above + higher >= _SIDE_ROUNDS:
        return 0.0
    # The other hands must still be following suit when this card's round comes.
    left_then = p.out_in(suit) - 3 * (above + higher)
    is_trumped = any(p.is_void(seat, suit) for seat in SEATS if seat not in (p.seat, p.partner))
    stands = 0.15 if is_trumped else min(max(left_then / 7.5, 0.15), 0.95)
    if p.rules.spades_last or not p.out_in(SPADES):
        stands = 0.8
    return stands * 0.8**higher


def price(p: Position, card: Card) -> float:
    """What the hand gives up by playing a card now. Of long trumps, the lowest costs least."""
    if not p.is_spade(card):
        return prospect(p, card)
    higher = p.higher(card)
    is_guarded = (p.held & p.below[card]).bit_count() >= higher
    return 0.3 + 0.7 * (0.7 if is_guarded else 0.35) ** higher + 0.01 * p.lower(card)


def height(p: Position, card: Card) -> float:
    """The share of the others' cards in its suit that a card beats."""
    return p.lower(card) / max(p.out_in(p.suit_of(card)), 1)


def surplus(p: Position, suit: Suit) -> float:
    """How much longer the hand is in a suit than each of the others, on average."""
    return p.length(suit) - p.out_in(suit) / 3


def spare_spades(p: Position) -> int:
    """Spades that are unlikely to win unless they trump something."""
    return sum(prospect(p, card) < 0.6 for card in p.holding(SPADES))
