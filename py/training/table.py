"""The rules once more, on bit masks that Numba can compile. Tests hold them to the engine's."""

from dataclasses import asdict, dataclass, field

import numpy as np

from spades.bots.expert.options import GO_BLIND
from spades.bots.expert.position import (
    BID,
    BLIND,
    CRAWL,
    DONE,
    DOUBLE_NIL,
    FRILL,
    FRIZZ,
    NAUGHTY_WHIZ,
    NO_BID,
    PASS,
    PLAY,
    SUICIDE,
    SUIT,
    VANITY,
    WHIZ,
    WHOLE_SUIT,
    Position,
    by_seat,
    holding,
    note_play,
)
from spades.bots.expert.stakes import projection
from training.jit import helper

NIL = 1
ANY_BID = (1 << 14) - 1
LEARNER, ROUGH, MIMIC = range(3)  # who may have a seat: see the modules `stranger` and `mimic`


@dataclass(slots=True)
class Table(Position):
    """A position with its secrets. In training it is a numpy record with these fields."""

    dealer: int = 0
    hands: list[int] = field(default_factory=by_seat)
    passed: list[int] = field(default_factory=by_seat)
    stranger: list[int] = field(default_factory=by_seat)  # ROUGH or MIMIC, or else LEARNER


TABLE = np.dtype([(name, "i8", np.shape(value)) for name, value in asdict(Table()).items()])


@helper
def must_bid_nil(t: Table) -> bool:
    return t.variation == SUICIDE and t.bids[(t.turn + 2) % 4] > 0


@helper
def may_go_blind(t: Table) -> bool:
    if not t.blind_nil or t.variation == CRAWL or t.variation == VANITY or must_bid_nil(t):
        return False
    if t.harbor:
        return True
    leader = max(t.scores[0], t.scores[1], t.scores[2], t.scores[3])
    taken = t.cutthroat == 0 and t.blind[(t.turn + 2) % 4] > 0
    return leader - t.scores[t.turn] >= 100 and not taken


@helper
def legal_bids(t: Table) -> int:
    held = 1 << holding(t.hands[t.turn], t.named).bit_count()
    if t.variation == WHIZ or t.variation == NAUGHTY_WHIZ:
        return held | NIL
    if t.variation == FRIZZ:
        return held | NIL | 1 << 4
    if t.variation == FRILL:
        return NIL | 1 << 4
    if t.variation == CRAWL:
        return 1 << 3
    if t.variation == VANITY:
        return held
    return NIL if must_bid_nil(t) else ANY_BID


@helper
def legal_cards(t: Table) -> int:
    cards = t.hands[t.turn]
    following = cards & WHOLE_SUIT << 13 * t.led if t.down else 0
    if following:
        cards = following
    elif cards > WHOLE_SUIT and (t.variation == VANITY or (t.down == 0 and not t.broken)):
        cards &= ~WHOLE_SUIT
    if t.variation != CRAWL:
        return cards
    lowest = 0
    for suit in range(4):
        held = cards & WHOLE_SUIT << 13 * suit
        lowest |= held & -held
    return lowest


@helper
def legal(t: Table) -> int:
    """The options of the seat to move, as a bit mask."""
    if t.phase == PLAY:
        return legal_cards(t)
    if t.phase == PASS:
        return t.hands[t.turn]
    if t.phase == BID:
        return legal_bids(t)
    if t.phase == SUIT:
        return 0b1111
    return 1 << GO_BLIND if t.variation == DOUBLE_NIL else 0b11


@helper
def look(t: Table) -> None:
    first = t.turn == (t.dealer + 1) % 4
    t.phase = SUIT if first and t.variation == NAUGHTY_WHIZ else BID


@helper
def call_on(t: Table, seat: int) -> None:
    t.turn = seat
    if t.variation == DOUBLE_NIL or may_go_blind(t):
        t.phase = BLIND
    else:
        look(t)


@helper
def start_play(t: Table) -> None:
    t.phase = PLAY
    t.turn = (t.dealer + (2 if t.harbor else 1)) % 4


@helper
def place_bid(t: Table, bid: int) -> None:
    t.bids[t.turn] = bid
    if t.turn != t.dealer:
        call_on(t, (t.turn + 1) % 4)
        return
    start_play(t)
    if not (t.harbor or t.cutthroat or t.variation == DOUBLE_NIL):
        for seat in range(4):
            if t.blind[seat]:
                t.phase, t.turn = PASS, seat


@helper
def pass_card(t: Table, card: int) -> None:
    seat, partner = t.turn, (t.turn + 2) % 4
    t.hands[seat] ^= 1 << card
    t.hands[partner] |= 1 << card
    t.passed[seat] |= 1 << card
    if t.passed[seat].bit_count() == 2:
        t.turn = partner
        if t.passed[partner]:
            start_play(t)


@helper
def move(t: Table, option: int) -> None:
    if t.phase == PLAY:
        t.hands[t.turn] ^= 1 << option
        note_play(t, t.turn, option)
        if t.left == 0:
            t.phase = DONE
    elif t.phase == PASS:
        pass_card(t, option)
    elif t.phase == BID:
        place_bid(t, option)
    elif t.phase == SUIT:
        t.named, t.phase = option, BID
    elif option == GO_BLIND:
        t.blind[t.turn] = 1
        place_bid(t, 0)
    else:
        look(t)


@helper
def start_hand(t: Table) -> None:
    """Clears what the last hand left. The cards are dealt separately."""
    t.named = t.gone = t.broken = t.down = 0
    t.left = 13
    for seat in range(4):
        t.bids[seat] = NO_BID
        t.blind[seat] = t.won[seat] = t.passed[seat] = 0
    for slot in range(16):
        t.voids[slot] = t.leads[slot] = t.discards[slot] = t.last[slot] = t.under[slot] = 0
    call_on(t, (t.dealer + 1) % 4)


@helper
def settled(t: Table, seat: int) -> tuple[int, int]:
    """The seat's score and bags after a finished hand."""
    score, _, bags, _ = projection(t, seat, t.bids[seat])
    return (score - 100 * (bags // 10), bags % 10) if t.penalty else (score, 0)
