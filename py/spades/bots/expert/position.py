"""What everyone at the table knows, as plain integers.

This module, `rows`, `stakes`, `features` and `options` run as they are in the page, and training
compiles the same source with Numba. So they keep to integers, flat lists and plain functions.
A set of cards is a bit mask, and a holding is the 13 bits of one suit.
"""

from dataclasses import dataclass, field

from spades.engine.rules import Rules

BLIND, SUIT, BID, PASS, PLAY, DONE = range(6)
VARIATIONS = (
    "standard",
    "whiz",
    "suicide",
    "crawl",
    "frizz",
    "frill",
    "double-nil",
    "naughty-whiz",
    "vanity",
)
STANDARD, WHIZ, SUICIDE, CRAWL, FRIZZ, FRILL, DOUBLE_NIL, NAUGHTY_WHIZ, VANITY = range(9)
# Fields of `Rules` by variation, as tuples so that compiled code can read them.
SUIT_IS_NAMED = tuple(Rules(variation=name).suit_is_named for name in VARIATIONS)
NIL_TRICK_POINTS = tuple(Rules(variation=name).nil_trick_points for name in VARIATIONS)
NO_BID = -1
PACK = (1 << 52) - 1
WHOLE_SUIT = (1 << 13) - 1


def by_seat() -> list[int]:
    return [0] * 4


def by_seat_and_suit() -> list[int]:
    """Indexed by `seat * 4 + suit`."""
    return [0] * 16


@dataclass(slots=True)
class Position:
    """Partners each hold a copy of their side's score and bags."""

    variation: int = STANDARD
    cutthroat: int = 0
    harbor: int = 0
    penalty: int = 1
    blind_nil: int = 0
    target: int = 500
    scores: list[int] = field(default_factory=by_seat)
    bags: list[int] = field(default_factory=by_seat)

    phase: int = BID
    turn: int = 0
    named: int = 0  # the suit that is counted in Naughty Whiz
    bids: list[int] = field(default_factory=by_seat)
    blind: list[int] = field(default_factory=by_seat)
    won: list[int] = field(default_factory=by_seat)
    left: int = 13  # tricks not yet won
    gone: int = 0
    broken: int = 0

    down: int = 0  # cards in the trick; the next three fields are stale when there are none
    led: int = 0
    best: int = 0
    holder: int = 0

    voids: list[int] = field(default_factory=by_seat_and_suit)
    leads: list[int] = field(default_factory=by_seat_and_suit)
    discards: list[int] = field(default_factory=by_seat_and_suit)
    last: list[int] = field(default_factory=by_seat_and_suit)  # one more than the rank last played
    # The rank that this last card ducked under, if it did.
    under: list[int] = field(default_factory=by_seat_and_suit)


def holding(cards: int, suit: int) -> int:
    return (cards >> (13 * suit)) & WHOLE_SUIT


def top(cards: int) -> int:
    return cards.bit_length() - 1


def bottom(cards: int) -> int:
    return (cards & -cards).bit_length() - 1


def count_above(cards: int, rank: int) -> int:
    return (cards >> (rank + 1)).bit_count()


def count_below(cards: int, rank: int) -> int:
    return (cards & ((1 << max(rank, 0)) - 1)).bit_count()


def beats(card: int, best: int) -> bool:
    return card > best if card // 13 == best // 13 else card < 13


def live_nil(p: Position, seat: int) -> bool:
    return p.bids[seat % 4] == 0 and p.won[seat % 4] == 0


def need(p: Position, seat: int) -> int:
    """The tricks that the seat's side still needs; negative once it has overtricks."""
    tricks = 0
    for member in range(seat, seat + (1 if p.cutthroat else 4), 2):
        if p.bids[member % 4] > 0:
            tricks += p.bids[member % 4] - p.won[member % 4]
    return tricks


def note_play(p: Position, seat: int, card: int) -> None:
    suit, rank = card // 13, card % 13
    slot = seat * 4 + suit
    p.gone |= 1 << card
    p.last[slot] = rank + 1
    p.under[slot] = 0
    if p.down == 0:
        p.led = suit
        p.leads[slot] = 1
    elif suit != p.led:
        p.voids[seat * 4 + p.led] = 1
        p.discards[slot] = 1
    if suit == 0 and (p.led != 0 or p.harbor):
        p.broken = 1
    if p.down == 0 or beats(card, p.best):
        p.best = card
        p.holder = seat
    elif suit == p.best // 13:
        p.under[slot] = p.best % 13
    p.down = (p.down + 1) % 4
    p.turn = (seat + 1) % 4
    if p.down == 0:
        p.won[p.holder] += 1
        p.left -= 1
        p.turn = p.holder
