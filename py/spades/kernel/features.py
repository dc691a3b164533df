"""The position as the networks see it: a row for each suit, then one for the table.

Seats are counted from the player, and ranks among the cards still in play.
"""

from spades.kernel.masks import bottom, count_above, count_below, holding, sure_spades, top
from spades.kernel.rows import ONE, Row, flags, one_hot, put, scaled
from spades.kernel.stakes import FULL_LOAD, load, rival, stake_inputs
from spades.kernel.state import (
    ASK_BID,
    ASK_BLIND,
    ASK_PASS,
    ASK_SIX,
    ASK_SUIT,
    NO_BID,
    TRICKS,
    PublicState,
    bids_itself,
    counts_bags,
    is_last_hand,
    live_nil,
    need,
    side_tricks,
    unseen_by,
)
from spades.kernel.turns import NIL_ONLY

SUIT_WIDTH = 64
HOUSE_WIDTH = 30
HAND_AT = 144  # in the table's row, where the last few inputs begin
TABLE_WIDTH = HAND_AT + 2 + HOUSE_WIDTH
STATE_WIDTH = 4 * SUIT_WIDTH + TABLE_WIDTH
HIGH_PLACES, LOW_PLACES = 7, 6


def state_inputs(p: PublicState, hand: int, passed: int, row: Row) -> None:
    """`passed` is what the player gave away in the exchange."""
    unseen = unseen_by(p, hand)
    for suit in range(4):
        end = suit_inputs(p, hand, unseen, passed, suit, row, suit * SUIT_WIDTH)
        assert end <= (suit + 1) * SUIT_WIDTH
    at = match_inputs(p, p.turn, row, 4 * SUIT_WIDTH)
    if p.phase <= ASK_BID:
        at = auction_inputs(p, row, at)
    else:
        at = trick_inputs(p, hand, unseen, passed, row, at)
    assert at <= 4 * SUIT_WIDTH + HAND_AT
    sure = sure_spades(hand, unseen)
    at = put(row, 4 * SUIT_WIDTH + HAND_AT, (6 * sure, ONE * (0 < need(p, p.turn) <= sure)))
    at = house_inputs(p, p.turn, row, at)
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
    p: PublicState, hand: int, unseen: int, passed: int, suit: int, row: Row, at: int
) -> int:
    me, mine, out = p.turn, holding(hand, suit), holding(unseen, suit)
    at = shape_inputs(mine, out, row, at)
    for step in range(1, 4):
        slot = ((me + step) & 3) * 4 + suit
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
            p.rules.suit_is_named > 0 and p.phase == ASK_BID and p.named == suit,
            p.leads[me * 4 + suit] > 0,
            live_nil(p, me),
            live_nil(p, me + 1),
            live_nil(p, me + 2) and p.rules.cutthroat == 0,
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
            3 * max(p.bids[me ^ 2], 0),
            2 * p.left,
            5 * (holding(p.rules.pack, suit).bit_count() - TRICKS),
        ),
    )


def game_inputs(p: PublicState, row: Row, at: int) -> int:
    """The kind of bidding and play."""
    rules = p.rules
    is_free = rules.fixed_bids.bit_count() >= TRICKS
    offers_number = not is_free and rules.fixed_bids > NIL_ONLY and not rules.lowest_card_only
    counts = rules.bids_suit_length > 0
    return flags(
        row,
        at,
        (
            is_free and rules.side_needs_nil == 0,
            counts and not (offers_number or rules.suit_is_named > 0 or rules.spades_last > 0),
            rules.side_needs_nil > 0,
            rules.lowest_card_only > 0,
            offers_number and counts,
            offers_number and not counts,
            rules.always_blind > 0,
            rules.suit_is_named > 0,
            rules.spades_last > 0,
            rules.cutthroat > 0,
            rules.any_spade_breaks > 0,
            not counts_bags(p),
            rules.blind_nil > 0,
        ),
    )


def house_inputs(p: PublicState, me: int, row: Row, at: int) -> int:
    """The house rules, and where they bite. All are zero in the standard game."""
    rules = p.rules
    at = put(
        row,
        at,
        (
            5 * (holding(rules.pack, 0).bit_count() - TRICKS),
            scaled(1 - rules.nil_points / 100),
            3 * (FULL_LOAD - rules.bag_limit),
            8 * rules.nil_pass,
            ONE // (1 + max(rules.hands - p.number, 0)) if rules.hands else 0,
        ),
    )
    at = flags(
        row,
        at,
        (
            rules.fixed_bids & NIL_ONLY == 0,
            rules.nil_tricks_count > 0,
            rules.least_contract > 0,
            rules.big_contract_points > 0,
            rules.boston_points > 0,
            rules.boston_wins > 0,
            rules.six_bid > 0,
            rules.two_sets > 0,
            rules.bids_by_side > 0,
            rules.spades_any_time > 0,
            rules.low_club_leads > 0,
            bids_itself(p),
            is_last_hand(p),
            p.phase == ASK_SIX,
        ),
    )
    for seat in (me, (me + 1) & 3):
        taken = side_tricks(p, seat)
        sweeps = taken == TRICKS - p.left and rules.boston_points + rules.boston_wins > 0
        is_big = rules.big_contract_points > 0 and need(p, seat) + taken >= rules.big_contract
        at = flags(row, at, (p.six[seat] > 0, rules.two_sets * p.sets[seat] > 0, is_big))
        at = put(row, at, (3 * taken * sweeps, ONE * (sweeps and p.left < 5)))
    return at


def match_inputs(p: PublicState, me: int, row: Row, at: int) -> int:
    """The rules, the contracts and the score."""
    at = game_inputs(p, row, at)
    wanted = 0
    for step in range(4):
        seat = (me + step) & 3
        bid, won = p.bids[seat], p.won[seat]
        at = flags(row, at, (live_nil(p, seat), bid == 0 and won > 0, p.blind[seat] > 0))
        at = put(row, at, (4 * max(bid, 0), 4 * won, 5 * max(bid - won, 0)))
        if p.rules.cutthroat and step:
            lead = scaled((p.scores[seat] - p.scores[me]) / 200)
            put(row, at, (lead, 2 * load(p, p.bags[seat])))
        at += 2 if step else 0
        if p.rules.cutthroat or step < 2:
            wanted += max(need(p, seat), 0)
    for seat in (me, rival(p, me)):
        short = need(p, seat)
        at = one_hot(row, at, short, -1, 4)
        at = one_hot(row, at, p.left - short, -1, 3)
        at = put(row, at, (3 * short,))
    at = one_hot(row, at, p.left - wanted, -1, 4)
    at = put(row, at, (2 * p.left, 2 * (p.left - wanted)))
    return stake_inputs(p, me, row, at)


def auction_inputs(p: PublicState, row: Row, at: int) -> int:
    at = flags(row, at, (p.phase <= ASK_BLIND, p.phase == ASK_SUIT))
    for step in range(1, 4):
        at = one_hot(row, at, p.bids[(p.turn + step) & 3], NO_BID, 7)
    return at


def trick_inputs(p: PublicState, hand: int, unseen: int, passed: int, row: Row, at: int) -> int:
    at = flags(row, at, (p.phase == ASK_PASS, p.phase == ASK_PASS and passed != 0, p.broken > 0))
    at = one_hot(row, at, p.left, 2, 7)
    at = one_hot(row, at, p.down, 0, 3)
    if p.down == 0:
        return at
    at = one_hot(row, at, (p.holder - p.turn) & 3, 1, 3)
    ruffed = p.best >> 4 != p.led
    at = flags(row, at, (p.led == 0, ruffed, holding(hand, p.led) == 0, live_nil(p, p.holder)))
    out = holding(unseen, p.best >> 4)
    above = count_above(out, p.best & 15)
    at = one_hot(row, at, above, 0, 3)
    followers = holding(unseen, p.led).bit_count()
    at = put(row, at, (3 * above, 3 * (out.bit_count() - above), 2 * followers))
    for step in range(1, 3):
        seat = (p.turn + step) & 3
        void = p.down + step < 4 and (p.voids[seat * 4 + p.led] > 0 or followers == 0)
        at = flags(row, at, (void, void and p.voids[seat * 4] == 0))
    return at
