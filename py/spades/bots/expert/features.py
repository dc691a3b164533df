"""The position as the networks see it: a row for each suit, then one for the table.

Seats are counted from the player, and ranks among the cards still in play.
"""

from spades.bots.expert.position import (
    BID,
    BLIND,
    NO_BID,
    PACK,
    PASS,
    SUIT,
    SUIT_IS_NAMED,
    Position,
    bottom,
    count_above,
    count_below,
    holding,
    live_nil,
    need,
    top,
)
from spades.bots.expert.rows import ONE, Row, flags, one_hot, put, scaled
from spades.bots.expert.stakes import rival, stake_inputs

SUIT_WIDTH = 64
TABLE_WIDTH = 144
STATE_WIDTH = 4 * SUIT_WIDTH + TABLE_WIDTH
HIGH_PLACES, LOW_PLACES = 7, 6


def state_inputs(p: Position, hand: int, passed: int, row: Row) -> None:
    """`passed` is what the player gave away in the exchange."""
    unseen = PACK & ~hand & ~p.gone
    for suit in range(4):
        end = suit_inputs(p, hand, unseen, passed, suit, row, suit * SUIT_WIDTH)
        assert end <= (suit + 1) * SUIT_WIDTH
    at = match_inputs(p, p.turn, row, 4 * SUIT_WIDTH)
    if p.phase <= BID:
        at = auction_inputs(p, row, at)
    else:
        at = trick_inputs(p, hand, unseen, passed, row, at)
    assert at <= STATE_WIDTH


def shape_inputs(mine: int, out: int, row: Row, at: int) -> int:
    live, rest = mine | out, mine
    while rest:
        rank = bottom(rest)
        rest &= rest - 1
        above, below = count_above(live, rank), count_below(live, rank)
        if above < HIGH_PLACES:
            row[at + above] = ONE
        if below < LOW_PLACES:
            row[at + HIGH_PLACES + below] = ONE
    at = one_hot(row, at + HIGH_PLACES + LOW_PLACES, mine.bit_count(), 0, 5)
    at = one_hot(row, at, (out.bit_count() + 1) // 2, 0, 3)
    danger = count_below(out, bottom(mine))
    second_danger = count_below(out, bottom(mine & (mine - 1)))
    return put(row, at, (5 * mine.bit_count(), 2 * out.bit_count(), 4 * danger, 3 * second_danger))


def suit_inputs(
    p: Position, hand: int, unseen: int, passed: int, suit: int, row: Row, at: int
) -> int:
    me, mine, out = p.turn, holding(hand, suit), holding(unseen, suit)
    at = shape_inputs(mine, out, row, at)
    for step in range(1, 4):
        slot = (me + step) % 4 * 4 + suit
        rank = p.last[slot] - 1
        if rank >= 0:
            skipped = count_below(out, p.under[slot]) - count_below(out, rank)
            ducked_boss = p.under[slot] > 0 and top(out) > p.under[slot]
            put(row, at, (3 * count_below(out, rank), 3 * count_above(out, rank)))
            put(row, at + 2, (6 * max(skipped, 0), ONE * ducked_boss))
        at = put(row, at + 4, (ONE * p.voids[slot], ONE * p.leads[slot], ONE * p.discards[slot]))
    known = holding(passed, suit) & out
    at = flags(
        row,
        at,
        (
            p.down > 0 and p.led == suit,
            SUIT_IS_NAMED[p.variation] and p.phase == BID and p.named == suit,
            p.leads[me * 4 + suit] > 0,
            live_nil(p, me),
            live_nil(p, me + 1),
            live_nil(p, me + 2) and p.cutthroat == 0,
            live_nil(p, me + 3),
            holding(hand, 0) == 0,
        ),
    )
    return put(
        row,
        at,
        (
            8 * known.bit_count(),
            3 * count_below(out, top(known)),
            5 * holding(hand, 0).bit_count(),
            2 * holding(unseen, 0).bit_count(),
            3 * max(need(p, me), 0),
            3 * max(p.bids[(me + 2) % 4], 0),
            2 * p.left,
        ),
    )


def match_inputs(p: Position, me: int, row: Row, at: int) -> int:
    """The rules, the contracts and the score."""
    at = one_hot(row, at, p.variation, 0, 8)
    at = flags(row, at, (p.cutthroat > 0, p.harbor > 0, p.penalty == 0, p.blind_nil > 0))
    wanted = 0
    for step in range(4):
        seat = (me + step) % 4
        bid, won = p.bids[seat], p.won[seat]
        at = flags(row, at, (live_nil(p, seat), bid == 0 and won > 0, p.blind[seat] > 0))
        at = put(row, at, (4 * max(bid, 0), 4 * won, 5 * max(bid - won, 0)))
        if p.cutthroat and step:
            put(row, at, (scaled((p.scores[seat] - p.scores[me]) / 200), 2 * p.bags[seat]))
        at += 2 if step else 0
        if p.cutthroat or step < 2:
            wanted += max(need(p, seat), 0)
    for seat in (me, rival(p, me)):
        short = need(p, seat)
        at = one_hot(row, at, short, -1, 4)
        at = one_hot(row, at, p.left - short, -1, 3)
        at = put(row, at, (3 * short,))
    at = one_hot(row, at, p.left - wanted, -1, 4)
    at = put(row, at, (2 * p.left, 2 * (p.left - wanted)))
    return stake_inputs(p, me, row, at)


def auction_inputs(p: Position, row: Row, at: int) -> int:
    at = flags(row, at, (p.phase == BLIND, p.phase == SUIT))
    for step in range(1, 4):
        at = one_hot(row, at, p.bids[(p.turn + step) % 4], NO_BID, 7)
    return at


def trick_inputs(p: Position, hand: int, unseen: int, passed: int, row: Row, at: int) -> int:
    at = flags(row, at, (p.phase == PASS, p.phase == PASS and passed != 0, p.broken > 0))
    at = one_hot(row, at, p.left, 2, 7)
    at = one_hot(row, at, p.down, 0, 3)
    if p.down == 0:
        return at
    at = one_hot(row, at, (p.holder - p.turn) % 4, 1, 3)
    ruffed = p.best // 13 != p.led
    at = flags(row, at, (p.led == 0, ruffed, holding(hand, p.led) == 0, live_nil(p, p.holder)))
    out = holding(unseen, p.best // 13)
    above = count_above(out, p.best % 13)
    at = one_hot(row, at, above, 0, 3)
    followers = holding(unseen, p.led).bit_count()
    at = put(row, at, (3 * above, 3 * (out.bit_count() - above), 2 * followers))
    for step in range(1, 3):
        seat = (p.turn + step) % 4
        void = p.down + step < 4 and (p.voids[seat * 4 + p.led] > 0 or followers == 0)
        at = flags(row, at, (void, void and p.voids[seat * 4] == 0))
    return at
