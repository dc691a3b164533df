"""What a result is worth to a side. The engine scores the hand; this judges what it leaves."""

from math import sqrt, tanh

from spades.engine.rules import Side
from spades.engine.scoring import HandScore
from spades.engine.table import Table

_BAG = 7.5  # in points, on average
_POINTS_A_HAND = 55
_SWING = 110  # the lead that is worth 88% with one hand to play
_HANDS_TO_A_PENALTY = 5  # with fewer left, only a side that is near the bag limit need fear it
_SECOND_SET = 0.1  # the chance of one, for a side that bids with care


def match_chance(table: Table, result: HandScore, side: Side) -> float:
    """Roughly the chance of winning the match after this result."""
    if result.winner is not None:
        return float(result.winner == side)
    rules, ours, theirs = table.rules, result.sides[side], result.sides[_rival(result, side)]
    hands = max(rules.target - max(ours.score, theirs.score), 0) / _POINTS_A_HAND + 0.5
    if rules.hands:
        hands = min(hands, max(rules.hands - table.number, 1))
    power = max(_HANDS_TO_A_PENALTY / hands, 1.0)
    penalties = (ours.bags / rules.bag_limit) ** power - (theirs.bags / rules.bag_limit) ** power
    margin = ours.score - theirs.score + penalties * rules.bag_limit_points
    chance = (1 + tanh(margin / (_SWING * sqrt(hands)))) / 2
    if rules.two_sets:
        chance += _SECOND_SET * (theirs.has("set") * (1 - chance) - ours.has("set") * chance)
    return float(chance)


def lead(result: HandScore, side: Side) -> float:
    """Points ahead of the nearest rival, less the bags that carry over."""
    ours, theirs = result.sides[side], result.sides[_rival(result, side)]
    bags = ours.bags - theirs.bags if result.winner is None else 0
    return ours.score - theirs.score - _BAG * bags


def _rival(result: HandScore, side: Side) -> Side:
    if len(result.sides) == 2:
        return 1 - side
    others = [other for other in range(len(result.sides)) if other != side]
    return max(others, key=lambda other: result.sides[other].score)
