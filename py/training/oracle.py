"""What the critic sees: all four hands, just after a move, from the mover's seat."""

from spades.kernel.features import HOUSE_WIDTH, house_inputs, match_inputs
from spades.kernel.masks import WHOLE_SUIT, bottom, count_above, count_below, holding, in_suit, top
from spades.kernel.rows import ONE, Row, flags, put
from spades.kernel.state import ASK_PASS, ASK_PLAY, NO_BID, FullState, live_nil, need
from spades.kernel.tricks import legal_cards
from training.jit import helper
from training.seating import MIMIC, RIVAL, ROUGH, Seated

SUIT_WIDTH = 104
ERRORS_WIDTH = 8  # for a seat
TABLE_WIDTH = 154 + HOUSE_WIDTH + 4 * ERRORS_WIDTH
WIDTH = 4 * SUIT_WIDTH + TABLE_WIDTH
HIGH_PLACES, LOW_PLACES = 7, 4


@helper
def likely_tricks(t: FullState, seat: int, suit: int) -> int:
    """High cards that are guarded and will not be trumped, and long spades."""
    mine = holding(t.hands[seat], suit)
    left, right = t.hands[(seat + 1) % 4], t.hands[(seat + 3) % 4]
    others = holding(left | right | t.hands[(seat + 2) % 4], suit)
    rounds = length = mine.bit_count()
    for hand in (left, right):
        if suit and holding(hand, 0):
            rounds = min(rounds, holding(hand, suit).bit_count())
    longest = max(holding(left, suit).bit_count(), holding(right, suit).bit_count())
    tricks = 0
    for place in range(rounds):
        rank = top(mine)
        mine ^= 1 << rank
        tricks += count_above(others, rank) + place < rounds
    return max(tricks, length - longest) if suit == 0 else tricks


@helper
def exposure(t: FullState, seat: int, suit: int) -> int:
    """How many more low cards the others have than this seat can get under."""
    mine = holding(t.hands[seat], suit)
    others = holding(t.hands[0] | t.hands[1] | t.hands[2] | t.hands[3], suit) & ~mine
    worst = 0
    for place in range(min(mine.bit_count(), 4)):
        worst = max(worst, count_below(others, bottom(mine)) - 2 * place)
        mine &= mine - 1
    return worst


@helper
def to_play(t: FullState, seat: int) -> bool:
    return t.down > 0 and (seat - t.turn) % 4 < 4 - t.down


@helper
def suit_inputs(t: FullState, me: int, suit: int, row: Row, at: int) -> int:
    live = holding(t.hands[0] | t.hands[1] | t.hands[2] | t.hands[3], suit)
    for step in range(4):
        seat = (me + step) % 4
        mine = rest = holding(t.hands[seat], suit)
        while rest:
            rank = bottom(rest)
            rest &= rest - 1
            above, below = count_above(live, rank), count_below(live, rank)
            if above < HIGH_PLACES:
                row[at + above] = ONE
            if below < LOW_PLACES:
                row[at + HIGH_PLACES + below] = ONE
        at += HIGH_PLACES + LOW_PLACES
        length, trumps = mine.bit_count(), holding(t.hands[seat], 0).bit_count()
        follows = to_play(t, seat) and t.led == suit
        at = flags(row, at, (length < 1, length < 2, length < 3, trumps == 0, live_nil(t, seat)))
        at = flags(row, at, (t.down == 0 and t.turn == seat, t.down > 0 and t.holder == seat))
        at = flags(row, at, (follows, t.voids[seat * 4 + suit] > 0))
        at = put(row, at, (5 * length, 4 * trumps, 4 * exposure(t, seat, suit)))
        tricks = likely_tricks(t, seat, suit)
        over = count_above(mine, t.best & 15) if follows and t.best >> 4 == suit else 0
        at = put(row, at, (8 * tricks, 8 * min(over, 3), 3 * max(need(t, seat), 0)))
    return at


@helper
def seat_inputs(t: FullState, seat: int, row: Row, at: int) -> int:
    hand = t.hands[seat]
    can_win = must_win = ruffs = False
    if to_play(t, seat):
        cards = legal_cards(t, hand)
        winners = in_suit(-2 << t.best, t.best >> 4) | (WHOLE_SUIT if t.best >> 4 else 0)
        can_win, must_win = cards & winners != 0, cards & ~winners == 0
        ruffs = can_win and holding(hand, t.led) == 0
    at = flags(row, at, (to_play(t, seat), can_win, must_win, ruffs, t.turn == seat))
    at = flags(row, at, (t.down > 0 and t.holder == seat, t.bids[seat] == NO_BID))
    return flags(row, at, (t.players[seat] == ROUGH,))


@helper
def error_inputs(t: Seated, seat: int, row: Row, at: int) -> int:
    """The errors that the seat has yet to make."""
    will_misbid = t.misbids[seat] > 0 and t.bids[seat] == NO_BID
    blurted, slips = t.blurted[seat] * will_misbid, t.slips[seat] & (2 << t.left) - 1
    slips_now = slips >> t.left > 0 and (t.down == 0 or to_play(t, seat))
    at = flags(row, at, (t.players[seat] == RIVAL, will_misbid, blurted > 0, blurted == 1))
    shift = t.bid_shifts[seat] * will_misbid
    return put(row, at, (3 * blurted, 6 * shift, 6 * slips.bit_count(), ONE * slips_now))


@helper
def oracle_inputs(t: Seated, me: int, row: Row) -> None:
    for suit in range(4):
        end = suit_inputs(t, me, suit, row, suit * SUIT_WIDTH)
        assert end <= (suit + 1) * SUIT_WIDTH
    at = match_inputs(t, me, row, 4 * SUIT_WIDTH)
    for step in range(4):
        at = seat_inputs(t, (me + step) % 4, row, at)
    at = flags(row, at, (t.phase == ASK_PASS, t.phase == ASK_PLAY, t.broken > 0))
    for step in range(4):
        counted = holding(t.hands[(me + step) % 4], t.named).bit_count()
        at = put(row, at, (4 * counted if t.phase < ASK_PASS and t.rules.bids_suit_length else 0,))
    for step in range(4):
        at = flags(row, at, (t.players[(me + step) % 4] == MIMIC,))
    house_inputs(t, me, row, at)
    at = WIDTH - 4 * ERRORS_WIDTH
    for step in range(4):
        at = error_inputs(t, (me + step) % 4, row, at)
    assert at <= WIDTH
