"""Each choice as the networks see it: a card to play or pass, a bid, or a suit to name."""

from spades.kernel.masks import beats, bottom, count_above, count_below, holding, sure_spades, top
from spades.kernel.rows import ONE, Row, flags, one_hot, put
from spades.kernel.stakes import bid_stake_inputs
from spades.kernel.state import (
    ASK_BLIND,
    ASK_PASS,
    ASK_SIX,
    ASK_SUIT,
    GO_BLIND,
    TALK_DOWN,
    PublicState,
    live_nil,
    partners_bid,
    unseen_by,
)
from spades.kernel.tricks import fences
from spades.kernel.turns import USUAL_BID, least_bid

OPTION_WIDTH = 64
NAMING_WIDTH = 3  # the inputs that naming a suit adds to a bid's
ACE = 12  # the rank that a suit's top card is shown as, however long the suit


def option_inputs(p: PublicState, hand: int, passed: int, option: int, row: Row) -> None:
    if p.phase >= ASK_PASS:
        end = card_inputs(p, hand, passed, option, row)
    elif p.phase == ASK_SUIT:
        end = naming_inputs(p, hand, option, row)
    elif option >= TALK_DOWN:
        end = talk_down_inputs(p, hand, option - TALK_DOWN, row)
    elif p.phase > ASK_BLIND:
        end = bid_inputs(p, hand, option, False, row)
    elif option == GO_BLIND:
        end = bid_inputs(p, hand, p.rules.six_bid if p.phase == ASK_SIX else 0, True, row)
    else:
        end = bid_inputs(p, hand, USUAL_BID, False, row)
    assert end <= OPTION_WIDTH


def bid_inputs(p: PublicState, hand: int, bid: int, blind: bool, row: Row) -> int:
    rules, table = p.rules, bid
    for seat in range(4):
        if seat != p.turn:
            table += USUAL_BID if p.bids[seat] < 0 else p.bids[seat]
    side = bid + max(partners_bid(p, p.turn), 0)
    at = one_hot(row, 0, bid, 0, 10)
    at = one_hot(row, at, table, 8, 15)
    at = put(row, at, (6 * bid, 3 * side, 3 * (table - 11)))
    at = flags(row, at, (blind and p.phase == ASK_BLIND, p.phase <= ASK_BLIND, side > 13))
    at = bid_stake_inputs(p, p.turn, bid, blind, row, at)
    sure = sure_spades(hand, unseen_by(p, hand))
    return flags(
        row,
        at,
        (
            blind and p.phase == ASK_SIX,
            rules.big_contract_points > 0 and side >= rules.big_contract,
            rules.big_contract_points > 0 and side == rules.big_contract,
            side < rules.least_contract,
            0 < bid == least_bid(p),
            bid < sure,
            bid == 0 and rules.nil_pass > 0,
            bid == 0 and rules.nil_tricks_count > 0,
        ),
    )


def naming_inputs(p: PublicState, hand: int, suit: int, row: Row) -> int:
    mine = holding(hand, suit)
    at = bid_inputs(p, hand, mine.bit_count(), False, row)
    return flags(row, at, (True, suit == 0, top(mine) == top(holding(p.rules.pack, suit))))


def talk_down_inputs(p: PublicState, hand: int, contract: int, row: Row) -> int:
    """As the bid of 1 that it will stand as, and then how far the contract falls short of that."""
    partner = p.turn ^ 2
    count, p.bids[partner] = p.bids[partner], contract - 1
    at = bid_inputs(p, hand, 1, False, row) + NAMING_WIDTH
    p.bids[partner] = count
    return put(row, at, (ONE, ONE * (contract < count), 6 * (count - contract)))


def card_inputs(p: PublicState, hand: int, passed: int, card: int, row: Row) -> int:
    suit, rank = card >> 4, card & 15
    unseen = unseen_by(p, hand)
    mine, out = holding(hand, suit), holding(unseen, suit)
    above, below = count_above(out, rank), count_below(out, rank)
    lower = count_below(mine, rank)
    fence_above = holding(fences(p, hand), suit) >> rank << rank
    higher = (mine >> bottom(fence_above) << bottom(fence_above)) if fence_above else 0
    equals = count_above(mine, rank) - higher.bit_count()
    next_down = top(mine & ((1 << rank) - 1))
    face = max(ACE - count_above(holding(p.rules.pack, suit), rank), 0)

    at = one_hot(row, 0, above, 0, 4)
    at = one_hot(row, at, below, 0, 3)
    at = one_hot(row, at, mine.bit_count(), 1, 5)
    at = put(row, at, (3 * above, 3 * below, 5 * higher.bit_count(), 5 * lower, 8 * equals, face))
    at = put(
        row,
        at,
        (
            16 * above // max(out.bit_count(), 1),
            4 * (count_below(out, bottom(higher)) - below) if higher else 0,
            4 * (below - count_below(out, next_down)),
            4 * count_below(out, bottom(mine)),
            3 * count_below(out, bottom(mine & (mine - 1))),
            8 * count_above(holding(passed, suit) & out, rank),
        ),
    )
    over_my_top = count_above(out, top(mine))
    at = flags(row, at, (suit == 0, higher == 0, lower == 0, out == 0, out.bit_count() < 3))
    at = flags(row, at, (over_my_top == 0, over_my_top == 1, above <= lower))
    at = flags(row, at, (over_my_top >= mine.bit_count() - 1, p.down == 0))
    if p.down:
        wins = beats(card, p.best)
        same_suit = suit == p.best >> 4
        cheapest = wins and (lower == 0 or not beats(suit * 16 + next_down, p.best))
        highest_loser = same_suit and not wins and (higher == 0 or bottom(higher) > p.best & 15)
        flags(row, at, (wins, cheapest, highest_loser, suit != p.led, wins and suit != p.led))
        flags(row, at + 5, (wins and p.down == 3, wins and live_nil(p, p.holder)))
    at += 7
    for step in range(1, 4):
        seat = (p.turn + step) & 3
        slot = seat * 4 + suit
        void = p.voids[slot] > 0
        may_ruff = (void or out == 0) and p.voids[seat * 4] == 0 and holding(unseen, 0) != 0
        at = flags(row, at, (void, may_ruff, p.leads[slot] > 0, p.discards[slot] > 0))
        last = p.last[slot] - 1
        if last >= 0:
            put(row, at, (3 * count_below(out, last), 3 * count_above(out, last)))
        at += 2
    return at
