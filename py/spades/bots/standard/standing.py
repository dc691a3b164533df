"""What a result is worth to a side. The engine scores the hand; this judges what it leaves."""

from math import exp, fsum, sqrt

from spades.engine.rules import Side
from spades.engine.scoring import HandScore
from spades.engine.table import Table

BAG = 7.5  # in points, on average
_POINTS_A_HAND = 55
_SWING = 55  # the lead that makes a side e times as likely to win, with one hand to play
_HANDS_TO_A_PENALTY = 5  # with fewer left, only a side that is near the bag limit need fear it
_SECOND_SET = 0.1  # the chance of one, for a side that bids with care


def match_chance(table: Table, result: HandScore, side: Side) -> float:
    """Roughly the chance of winning the match after this result."""
    if result.winner is not None:
        return float(result.winner == side)
    rules, top = table.rules, max([score.score for score in result.sides])
    hands = max(rules.target - top, 0) / _POINTS_A_HAND + 0.5
    if rules.hands:
        hands = min(hands, max(rules.hands - table.number, 1))
    power, swing = max(_HANDS_TO_A_PENALTY / hands, 1.0), _SWING * sqrt(hands)
    odds = []
    for score in result.sides:
        penalty = rules.bag_limit_points * (score.bags / rules.bag_limit) ** power
        odds.append(exp((score.score - top + penalty) / swing))
    chance = odds[side] / fsum(odds)
    if rules.two_sets:
        sets = result.sets
        chance += _SECOND_SET * ((1 - side in sets) * (1 - chance) - (side in sets) * chance)
    return chance


def lead(result: HandScore, side: Side) -> float:
    """Points ahead of the average rival, less the bags that carry over."""
    bag = BAG if result.winner is None else 0.0
    points = [score.score - bag * score.bags for score in result.sides]
    return points.pop(side) - fsum(points) / len(points)
