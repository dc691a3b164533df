"""What a hand scores, and whether it ends the match.

A standing is a score, moved far off the scale by whatever wins or loses outright. So the rule for
every ending is the same: once a standing is past a limit, the higher one wins.
"""

from spades.kernel.state import (
    NO_BID,
    TRICKS,
    PublicState,
    bids_itself,
    counts_bags,
    is_last_hand,
    need,
    side_tricks,
)
from spades.kernel.turns import USUAL_BID

SECOND_SET = -(1 << 24)
WINNING_BOSTON = 1 << 26


def score_of(standing: int) -> int:
    return (standing - SECOND_SET // 2) % -SECOND_SET + SECOND_SET // 2


def projection(p: PublicState, seat: int, own_bid: int) -> tuple[int, int, int, int]:
    """A side's standing if it makes its contract and if it is set, its bags, and its nils' swing.

    `own_bid` stands in for the seat's bid. Nils not yet broken are taken to succeed, and the bags
    are not yet paid for.
    """
    rules, score, bags = p.rules, p.scores[seat], p.bags[seat]
    if side_tricks(p, seat) == TRICKS:
        score += rules.boston_points + rules.boston_wins * WINNING_BOSTON
    if bids_itself(p):
        score += rules.trick_points * side_tricks(p, seat)
        return score, score, bags, 0
    contract = taken = swing = 0
    for step in range(0, 1 if rules.cutthroat else 4, 2):
        member = seat ^ step
        bid, won = p.bids[member] if step else own_bid, p.won[member]
        contract += USUAL_BID if bid == NO_BID else bid
        if bid == 0:
            worth = rules.blind_nil_points if p.blind[member] else rules.nil_points
            score += -worth if won else worth
            swing = max(swing, 0 if won else 2 * worth)
        if bid != 0 or rules.nil_tricks_count:
            taken += won
        else:
            score += won * rules.nil_trick_points
            bags += won
    over = max(taken - contract, 0)
    stake = rules.six_points if p.six[seat] else rules.trick_points * contract
    bonus = rules.big_contract_points if contract >= rules.big_contract else 0
    made = score + stake + bonus + over * rules.overtrick_points
    lost = score - stake + rules.two_sets * p.sets[seat] * SECOND_SET
    if taken >= contract:
        lost = made
    elif contract - taken > p.left:
        made = lost
    return made, lost, bags + over, swing


def pay_for_bags(p: PublicState, standing: int, bags: int) -> tuple[int, int]:
    if not counts_bags(p):
        return standing, 0
    while bags >= p.rules.bag_limit:
        standing -= p.rules.bag_penalty
        bags -= p.rules.bag_limit
    return standing, bags


def settled(p: PublicState, seat: int) -> tuple[int, int]:
    """The seat's standing and bags after a finished hand."""
    standing, _, bags, _ = projection(p, seat, p.bids[seat])
    return pay_for_bags(p, standing, bags) if counts_bags(p) else (standing, p.bags[seat])


def was_set(p: PublicState, seat: int) -> bool:
    return need(p, seat) > 0 and not bids_itself(p)


def is_decisive(p: PublicState, highest: int, lowest: int) -> bool:
    """Whether these standings end the match, unless the top is level."""
    return highest >= p.rules.target or lowest <= p.rules.losing_score or is_last_hand(p)


def winner(p: PublicState) -> int:
    """After a finished hand, the lower seat of the side that has won the game, or else -1."""
    leader, highest, lowest = -1, 2 * SECOND_SET, 2 * WINNING_BOSTON
    for seat in range(4 if p.rules.cutthroat else 2):
        standing = settled(p, seat)[0]
        if standing >= highest:
            leader = seat if standing > highest else -1
        highest, lowest = max(highest, standing), min(lowest, standing)
    return leader if is_decisive(p, highest, lowest) else -1
