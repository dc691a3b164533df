"""Deals the unseen cards within what is certain, every allowed deal being equally likely.

Counting the deals that follow from each card's going to each seat lets one be drawn at the first
try, however tight the voids are.
"""
# ruff: noqa: RUF009 (these calls make fields)

from dataclasses import dataclass

from spades.kernel.masks import WHOLE_SUIT, bottom, holding, in_suit
from spades.kernel.random_numbers import STRIDE, uniform
from spades.kernel.state import (
    ASK_BLIND,
    ASK_PASS,
    TRICKS,
    FullState,
    PublicState,
    unseen_by,
    zeros,
)
from spades.kernel.tricks import may_lead_spades
from spades.kernel.turns import exchange_size, owes_nil, speaks_first

UNKNOWN = -1
CARDS = 4 * TRICKS


@dataclass(slots=True)
class Shuffler:
    counter: int = 0  # of random numbers
    played: list[int] = zeros(4)
    possible: list[int] = zeros(4)  # by seat, the cards that it may hold
    sizes: list[int] = zeros(4)  # how many unseen cards it holds
    lengths: list[int] = zeros(4)  # how many of the counted suit, where its bid has told
    counted: int = 0  # that suit's unseen cards
    cards: list[int] = zeros(CARDS)  # the unseen ones, the counted suit first
    count: int = 0
    # `ways` is indexed by the cards dealt, then by the room left in the first three hands.
    strides: list[int] = zeros(4)
    block: int = 0
    room: list[int] = zeros(4)
    hands: list[int] = zeros(4)  # the deal last drawn
    ways: list[float] = zeros((CARDS + 1) * (TRICKS + 1) ** 3, "d")


def draw(d: Shuffler) -> float:
    d.counter += STRIDE
    return uniform(d.counter)


def learn_from_card(d: Shuffler, p: PublicState, card: int) -> None:
    """Rules out what the seat on turn can't hold, given that it may play this card."""
    seat = p.turn
    d.played[seat] |= 1 << card
    if p.down and card >> 4 != p.led:
        d.possible[seat] &= ~in_suit(-1, p.led)
    is_last_resort = p.rules.spades_last > 0 and p.led != 0 if p.down else not may_lead_spades(p)
    if card < 16 and is_last_resort:
        d.possible[seat] &= WHOLE_SUIT
    if p.rules.lowest_card_only:
        d.possible[seat] &= ~in_suit((1 << card) - 1, card >> 4)


def exchanged_unseen(t: FullState, seat: int) -> bool:
    """Whether a seat may have swapped cards out of the sight of the one on turn."""
    swaps = exchange_size(t, seat) + exchange_size(t, seat ^ 2) > 0
    return swaps and t.phase >= ASK_PASS and (seat ^ t.turn) & 1 == 1


def bid_freely(t: FullState, seat: int) -> bool:
    """Whether another seat has bid, having seen its cards and had a choice."""
    if seat == t.turn or t.bids[seat] < 0 or t.blind[seat] or t.six[seat]:
        return False
    return speaks_first(t, seat) or not owes_nil(t, seat)


def hand_when_bidding(t: FullState, seat: int, cards: int) -> int:
    """Undoes the viewer's own exchange in `cards`, all that the seat has held since."""
    if seat != t.turn ^ 2:
        return cards
    if exchange_size(t, seat):
        return cards & ~t.passed[t.turn] | t.passed[seat]
    return (cards | t.passed[seat]) & ~t.passed[t.turn]


def set_limits(d: Shuffler, t: FullState) -> None:
    """Once every card so far has been learned from. The viewer is the seat on turn."""
    me, partner = t.turn, t.turn ^ 2
    unseen = unseen_by(t, t.hands[me])
    with_partner = t.passed[me] & unseen
    d.counted = in_suit(unseen, t.named)
    for seat in range(4):
        d.possible[seat] &= unseen if seat == partner else unseen & ~with_partner
        d.sizes[seat] = TRICKS - d.played[seat].bit_count()
        d.lengths[seat] = UNKNOWN
        is_length = t.rules.bids_suit_length and not t.rules.fixed_bids >> max(t.bids[seat], 0) & 1
        if is_length and bid_freely(t, seat) and not exchanged_unseen(t, seat):
            d.lengths[seat] = t.bids[seat] - holding(d.played[seat], t.named).bit_count()
    d.sizes[partner] += t.passed[me].bit_count() - t.passed[partner].bit_count()
    if d.lengths[partner] != UNKNOWN:
        d.lengths[partner] += holding(t.passed[me], t.named).bit_count()
        d.lengths[partner] -= holding(t.passed[partner], t.named).bit_count()
    if t.phase > ASK_BLIND:
        d.sizes[me] = 0
    d.count = 0
    for pile in (d.counted, unseen ^ d.counted):
        cards = pile
        while cards:
            d.cards[d.count] = bottom(cards)
            d.count += 1
            cards &= cards - 1


def ways_on(d: Shuffler, dealt: int, cell: int, seat: int) -> float:
    """The deals that follow if the next card goes to this seat."""
    if d.room[seat] == 0 or not d.possible[seat] >> d.cards[dealt] & 1:
        return 0.0
    return d.ways[(dealt + 1) * d.block + cell - d.strides[seat]]


def count_deals(d: Shuffler) -> bool:
    """False if no deal fits, as may be so of a position that was typed in."""
    d.block = 1
    for seat in range(3):
        d.strides[seat] = d.block
        d.block *= d.sizes[seat] + 1
    for dealt in range(d.count, -1, -1):
        cell = 0
        for third in range(d.sizes[2] + 1):
            for second in range(d.sizes[1] + 1):
                for first in range(d.sizes[0] + 1):
                    d.room[0], d.room[1], d.room[2] = first, second, third
                    d.room[3] = d.count - dealt - first - second - third
                    d.ways[dealt * d.block + cell] = count_from(d, dealt, cell)
                    cell += 1
    return d.ways[d.block - 1] > 0


def count_from(d: Shuffler, dealt: int, cell: int) -> float:
    if not 0 <= d.room[3] <= d.sizes[3]:
        return 0.0
    total = 1.0 if dealt == d.count else 0.0
    for seat in range(4):
        is_told = dealt == d.counted.bit_count() and d.lengths[seat] != UNKNOWN
        if is_told and d.sizes[seat] - d.room[seat] != d.lengths[seat]:
            return 0.0
        if dealt < d.count:
            total += ways_on(d, dealt, cell, seat)
    return total


def deal(d: Shuffler) -> None:
    cell = d.block - 1
    for seat in range(4):
        d.room[seat], d.hands[seat] = d.sizes[seat], 0
    for dealt in range(d.count):
        point, chosen = draw(d) * d.ways[dealt * d.block + cell], 0
        for seat in range(4):
            ways = ways_on(d, dealt, cell, seat)
            chosen = seat if ways > 0 and point >= 0 else chosen
            point -= ways
        d.hands[chosen] |= 1 << d.cards[dealt]
        d.room[chosen] -= 1
        cell -= d.strides[chosen]


def swap(d: Shuffler) -> None:
    """Two of the cards in `hands` change places, if the limits allow."""
    one = 1 << d.cards[int(draw(d) * d.count)]
    other = 1 << d.cards[int(draw(d) * d.count)]
    giver = taker = 0
    for seat in range(4):
        giver = seat if d.hands[seat] & one else giver
        taker = seat if d.hands[seat] & other else taker
    is_told = d.lengths[giver] != UNKNOWN or d.lengths[taker] != UNKNOWN
    keeps_lengths = not is_told or (d.counted & (one | other)).bit_count() != 1
    if giver != taker and keeps_lengths and d.possible[giver] & other and d.possible[taker] & one:
        d.hands[giver] ^= one | other
        d.hands[taker] ^= one | other
