"""A rough club player, so that the network learns to sit with someone unlike itself."""

import numpy as np

from spades.kernel.masks import beats, bottom, count_above, holding
from spades.kernel.state import (
    ASK_BID,
    ASK_BLIND,
    ASK_PASS,
    ASK_PLAY,
    LOOK,
    TRICKS,
    FullState,
    live_nil,
    need,
)
from spades.kernel.turns import exchange_size
from training.jit import helper

SLIP_RATE = 0.03


@helper
def aces_high(t: FullState, suit: int) -> int:
    """The mover's holding, shifted so that the suit's top card stands where an ace does."""
    return holding(t.hands[t.turn], suit) << TRICKS >> holding(t.rules.pack, suit).bit_count()


@helper
def book_tricks(t: FullState) -> float:
    spades, trumps = aces_high(t, 0), holding(t.hands[t.turn], 0).bit_count()
    share = holding(t.rules.pack, 0).bit_count() / 4 - 0.25
    tricks = (spades >> 12) + (spades >> 11 & 1) * (trumps > 1) + 0.9 * max(trumps - share, 0)
    tricks += 0.6 * (spades >> 10 & 1) * (trumps > 2)
    for suit in range(1, 4):
        held = aces_high(t, suit)
        length = held.bit_count()
        tricks += (held >> 12) + (held >> 11 & 1) * (0.1, 0.1, 0.5, 0.8)[min(length, 3)]
        tricks += 0.5 * (held >> 10 & 1) * (length > 2 and held >> 11 > 0)
        tricks += 0.5 * max(2 - length, 0) * (trumps > 2)
    return tricks


@helper
def nil_risk(held: int) -> int:
    """How far the three lowest cards of a suit stand above safe ones."""
    risk = 0
    for safe in (4, 7, 9):
        risk += max(bottom(held) - safe, 0)
        held &= held - 1
    return risk


@helper
def book_bid(t: FullState, boldness: float) -> int:
    opposite_nil = t.rules.cutthroat == 0 and t.bids[(t.turn + 2) % 4] == 0
    spades, risk = aces_high(t, 0), 0
    for suit in range(4):
        risk += nil_risk(aces_high(t, suit))
    may_be_nil = t.rules.nil_points > 0 and not opposite_nil
    if risk < 4 and spades < 1 << 10 and spades.bit_count() < 4 and may_be_nil:
        return 0
    return min(max(int(book_tricks(t) + boldness) + opposite_nil, 1), 13)


@helper
def bid_distance(bid: int, wanted: int) -> int:
    return abs(bid - wanted) if (bid == 0) == (wanted == 0) else 4 + abs(bid - wanted) // 2


@helper
def card_appeal(t: FullState, card: int) -> int:
    me, suit, rank = t.turn, card >> 4, card & 15
    partner = -1 if t.rules.cutthroat else (me + 2) % 4
    wins = t.down == 0 or beats(card, t.best)
    others = t.hands[(me + 1) % 4] | t.hands[(me + 2) % 4] | t.hands[(me + 3) % 4]
    boss = count_above(holding(others, suit), rank) == 0
    cheap = -rank - 16 * (suit == 0)
    ducking = 50 + rank if not wins else rank if t.down == 3 else -rank
    if live_nil(t, me):
        return ducking
    if partner >= 0 and live_nil(t, partner):
        if t.down < 2 or t.holder == partner:
            return 50 + (rank if t.down == 0 or suit == t.led else -rank) if wins else cheap
    elif t.down and live_nil(t, t.holder):
        return ducking
    if need(t, me) <= 0 and (need(t, me + 1) <= 0 or t.left - need(t, me + 1) > 2):
        return ducking
    if t.down == 0:
        return 50 * boss + cheap - 2 * holding(t.hands[me], suit).bit_count()
    if not wins or (t.holder == partner and (t.down == 3 or t.best & 15 > 9)):
        return cheap
    if t.down == 3 or suit != t.led or boss:
        return 100 + cheap
    return 50 + rank if t.down == 2 else cheap


@helper
def stranger_move(t: FullState, options: int) -> int:
    if t.phase <= ASK_BLIND:
        return LOOK
    wanted = book_bid(t, 0.1 + 0.7 * np.random.random()) if t.phase == ASK_BID else 0
    slips = t.phase == ASK_PLAY and np.random.random() < SLIP_RATE
    chosen, highest = 0, -999.0
    while options:
        option = bottom(options)
        options &= options - 1
        appeal = np.random.random()
        if t.phase == ASK_BID:
            appeal -= bid_distance(option, wanted)
        elif t.phase == ASK_PASS:
            height = (option & 15) + 4 * (option < 16)
            appeal += height * (1 if exchange_size(t, t.turn) else -1)
        elif t.phase == ASK_PLAY and not slips:
            appeal += card_appeal(t, option)
        if appeal > highest:
            chosen, highest = option, appeal
    return chosen
