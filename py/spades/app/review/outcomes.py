"""What a finished hand is worth to one side, in parts that a reason can name."""

from math import exp, sqrt
from typing import NamedTuple

from spades.engine.moves import is_nil
from spades.engine.rules import Side
from spades.engine.scoring import score_hand
from spades.engine.table import Table

Figures = dict[str, float]

_POINTS_A_HAND = 60
_BAGS_A_HAND = 1.1


class Outcome(NamedTuple):
    """Keys are `contract SIDE`, `nil SEAT` and `bags SIDE`; `events` also has `game`."""

    points: Figures  # the side's own count for it, and the other sides' against it
    events: Figures  # 1 for a bid made, the number of bags, and 1 or -1 for a game won or lost


def outcome(table: Table, ours: Side) -> Outcome:
    rules = table.rules
    bids = [bid for bid in table.bids if bid is not None]
    result = score_hand(rules, bids, table.won, table.scores, table.bags)
    points: Figures = {}
    events: Figures = {"game": 0 if result.winner is None else 1 if result.winner == ours else -1}
    for side, score in enumerate(result.sides):
        weight = 1 if side == ours else -1 / (len(rules.sides) - 1)
        contract, bags = f"contract {side}", f"bags {side}"
        events[contract], events[bags] = not score.has("set"), score.bags_taken
        points[bags] = 0 if result.winner is not None else weight * bag_debt(table, score.bags)
        for line in score.lines:
            if line.kind in ("nil made", "nil broken"):
                points[f"nil {line.seat}"] = weight * line.points
            elif line.kind in ("made", "set"):
                points[contract] = weight * line.points
            else:
                points[bags] += weight * line.points
    for seat, bid in enumerate(bids):
        if is_nil(bid):
            events[f"nil {seat}"] = not table.won[seat]
            events[f"nil bid {seat}"] = 1
    return Outcome(points, events)


def bag_debt(table: Table, bags: int) -> float:
    """The penalties to expect in later hands, in points, for a side that carries these bags.

    A bag costs a tenth of the penalty early in a match, and next to nothing when the match will
    end before the count reaches ten.
    """
    rules = table.rules
    if not rules.bag_penalty:
        return 0
    to_come = _BAGS_A_HAND * max((rules.target - max(table.scores)) / _POINTS_A_HAND - 1, 1)
    spread = 0.8 * sqrt(to_come)
    marks = (count * rules.bag_limit - 0.5 for count in (1, 2, 3))
    return rules.bag_limit_points * sum(
        1 / (1 + exp((mark - bags - to_come) / spread)) for mark in marks
    )
