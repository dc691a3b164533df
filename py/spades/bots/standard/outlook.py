"""What a bid is worth: the chance of winning the match, averaged over how the hand may go.

This is where the score comes in. Bidding just enough to go out, bidding up with nine bags and
trying a nil when nothing else can save the match all follow from it.
"""

from math import exp, fsum, sqrt, tanh

from spades.bots.standard.forecast import Forecast, bids_are_free, forecast
from spades.engine.cards import HAND_SIZE
from spades.engine.moves import BLIND, is_nil
from spades.engine.rules import Rules, Side
from spades.engine.seats import Seat
from spades.engine.table import Table
from spades.engine.view import View

Outcomes = list[tuple[float, int]]  # each with its chance

_SPREAD = 0.9  # of a side's tricks around the forecast
_BAG_COST = 10
_POINTS_A_HAND = 55
_SWING = 110  # the lead that is worth 88% with one hand to play
_POINT = 0.0003  # points count a little even when the match is all but lost
_SAFE_LEAD = 200


def worth(view: View, own_tricks: float, bid: int, nil_chance: float = 0.0) -> float:
    table, rules = view.table, view.rules
    future = forecast(view, own_tricks, bid)
    contracts, expected = _by_side(rules, future)
    rivals = [side for side in range(len(rules.sides)) if side != view.side]
    rival = max(rivals, key=lambda side: table.scores[side] + rules.trick_points * contracts[side])

    def nil_chance_of(seat: Seat) -> float:
        if seat == view.seat:
            return nil_chance
        if seat == view.partner and table.bids[seat] is None:
            return min(0.05 + 0.07 * own_tricks, 0.8)  # forced on it, whatever it holds
        return 0.5 if future.bids[seat] == BLIND else 0.75

    nils = {view.side: [(1.0, 0)], rival: [(1.0, 0)]}
    for side in nils:
        for seat in rules.sides[side]:
            if is_nil(future.bids[seat]):
                nils[side] = _with_nil(rules, nils[side], future.bids[seat], nil_chance_of(seat))

    total = 0.0
    for chance, taken in _trick_counts(rules, expected[view.side]):
        given = round(expected[rival] - (taken - expected[view.side]) / len(rivals))
        ours, our_bags = _after_contract(table, view.side, contracts[view.side], taken)
        theirs, their_bags = _after_contract(table, rival, contracts[rival], max(given, 0))
        total += chance * fsum(
            a * b * _standing(rules, ours + our_nil, theirs + their_nil, our_bags - their_bags)
            for a, our_nil in nils[view.side]
            for b, their_nil in nils[rival]
        )
    return total


def _by_side(rules: Rules, future: Forecast) -> tuple[list[int], list[float]]:
    """Each side's contract, and the tricks that are expected toward it."""
    bidders = [[seat for seat in seats if not is_nil(future.bids[seat])] for seats in rules.sides]
    return (
        [sum(future.bids[seat] for seat in seats) for seats in bidders],
        [sum(future.tricks[seat] for seat in seats) for seats in bidders],
    )


def _trick_counts(rules: Rules, expected: float) -> Outcomes:
    spread = _SPREAD * (1 if bids_are_free(rules) else 1.3)
    middle = min(round(expected), HAND_SIZE)
    counts = range(max(middle - 3, 0), min(middle + 3, HAND_SIZE) + 1)
    weights = [exp(-(((count - expected) / spread) ** 2) / 2) for count in counts]
    total = fsum(weights)
    return [(weight / total, count) for weight, count in zip(weights, counts, strict=True)]


def _with_nil(rules: Rules, outcomes: Outcomes, bid: int, chance: float) -> Outcomes:
    stake = rules.blind_nil_points if bid == BLIND else rules.nil_points
    ways = ((chance, stake), (1 - chance, -stake - _BAG_COST * rules.bag_penalty))
    return [(a * b, points + more) for a, points in outcomes for b, more in ways]


def _after_contract(table: Table, side: Side, contract: int, taken: int) -> tuple[int, int]:
    """A side's score and bags. `score_hand` is too slow for this many guesses."""
    rules, score, bags = table.rules, table.scores[side], table.bags[side]
    over = taken - contract
    if over < 0 or not contract:
        return score - rules.trick_points * contract, bags
    score += rules.trick_points * contract + rules.overtrick_points * over
    penalties, bags = divmod(bags + over * rules.bag_penalty, rules.bag_limit)
    return score + penalties * rules.bag_limit_points, bags


def _standing(rules: Rules, ours: int, theirs: int, more_bags: int) -> float:
    """Roughly the chance of winning the match from these scores."""
    lead, top = ours - theirs, max(ours, theirs)
    if top >= rules.target or min(ours, theirs) <= rules.losing_score:
        if lead > 0:
            return 1.0 + _POINT * _SAFE_LEAD  # one win is as good as another
        edge = -1.0 if lead else 0.0
    else:
        hands = (rules.target - top) / _POINTS_A_HAND + 0.5
        bag_cost = _BAG_COST * min(hands / 3, 1.0)
        edge = tanh((lead - bag_cost * more_bags) / (_SWING * sqrt(hands)))
    return (1 + edge) / 2 + _POINT * min(lead - _BAG_COST * more_bags, _SAFE_LEAD)
