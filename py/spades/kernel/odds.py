"""The trained odds: a side's chance of winning the match, from the standing between two hands."""
# ruff: noqa: RUF009 (these calls make fields)

from dataclasses import dataclass

from spades.kernel.features import HOUSE_WIDTH, game_inputs, house_inputs
from spades.kernel.primitives import WEIGHT_BITS
from spades.kernel.rows import ONE
from spades.kernel.scoring import score_of, settled, was_set, winner
from spades.kernel.stakes import goal, load, log_odds
from spades.kernel.state import FullState, zeros
from spades.kernel.turns import start_hand

RULES_WIDTH, SCORES_WIDTH = 13 + HOUSE_WIDTH, 29
STANDING_WIDTH = RULES_WIDTH + SCORES_WIDTH
FIRST_WIDTH, SECOND_WIDTH = 48, 32
SECOND_START = (STANDING_WIDTH + 1) * FIRST_WIDTH
LAST_START = SECOND_START + (FIRST_WIDTH + 1) * SECOND_WIDTH
EXPERT_SEAT, ROUGH_SEAT, MIMIC_SEAT = range(3)  # the kinds of player that it was trained on


@dataclass(slots=True)
class Oddsmaker:
    # The caller fills in these two. Each layer's weights go input by input, the bias last.
    seats: list[int] = zeros(4)
    weights: list[int] = zeros(LAST_START + SECOND_WIDTH + 1)

    rules: list[int] = zeros(RULES_WIDTH)
    scores: list[float] = zeros(SCORES_WIDTH, "d")
    row: list[float] = zeros(STANDING_WIDTH, "d")
    sums: list[float] = zeros(FIRST_WIDTH, "d")
    after: list[int] = zeros(12)  # each seat's score, bags and set


def describe_standing(t: FullState, seat: int, row: list[float]) -> None:
    """The last entry is the rough log-odds, to which the network adds its correction."""
    rules = t.rules
    row[0] = (seat - t.dealer) % 2
    leader = (seat + 1) % 4
    for step in range(2, 4 if rules.cutthroat else 0):
        if t.scores[(seat + step) % 4] > t.scores[leader]:
            leader = (seat + step) % 4
    at = 1
    for side in (seat, leader):
        short, bags = goal(t) - t.scores[side], load(t, t.bags[side])
        for reach in (20, 60, 120, 250):
            row[at] = max(1 - short / reach, 0)
            at += 1
        row[at] = min(short / 300, 4)
        row[at + 1] = max(1 - (t.scores[side] - rules.losing_score) / 200, 0)
        row[at + 2], row[at + 3] = bags / 6, max(bags - 6, 0) / 3
        row[at + 4] = min(max(t.scores[side] / 300, -2), 2)
        at += 5
    lowest = min(t.scores[0], t.scores[1], t.scores[2], t.scores[3])
    total = t.scores[0] + t.scores[1] + t.scores[2] + t.scores[3]
    row[at] = rules.cutthroat * (t.scores[seat] - total / 4) / 200
    row[at + 1] = rules.cutthroat * max(1 - (lowest - rules.losing_score) / 300, 0)
    for step in range(4):
        player = t.players[(seat + step) % 4]
        row[at + 2 + step % 2] += player == ROUGH_SEAT
        row[at + 4 + step % 2] += player == MIMIC_SEAT
    odds = log_odds(t, t.scores[seat], t.bags[seat], t.scores[leader], t.bags[leader])
    row[at + 6] = min(max((t.scores[seat] - t.scores[leader]) / 100, -2), 2)
    row[-1] = min(max(odds / (2 if rules.always_blind else 1), -5), 5) / 2


def apply_layer(o: Oddsmaker, start: int, inputs: int, outputs: int) -> None:
    """From `row` to `sums`, which then become the next `row`."""
    for k in range(outputs):
        o.sums[k] = o.weights[start + inputs * outputs + k]
    for place in range(inputs):
        value = o.row[place]
        for k in range(outputs if value else 0):
            o.sums[k] += value * o.weights[start + place * outputs + k]
    for k in range(outputs):
        o.sums[k] /= 1 << WEIGHT_BITS
        o.row[k] = max(o.sums[k], 0.0)


def strength(o: Oddsmaker, t: FullState, seat: int) -> float:
    for k in range(RULES_WIDTH):
        o.rules[k] = 0
    for k in range(SCORES_WIDTH):
        o.scores[k] = 0.0
    house_inputs(t, seat, o.rules, game_inputs(t, o.rules, 0))
    describe_standing(t, seat, o.scores)
    for k in range(STANDING_WIDTH):
        o.row[k] = o.rules[k] / ONE if k < RULES_WIDTH else o.scores[k - RULES_WIDTH]
    apply_layer(o, 0, STANDING_WIDTH, FIRST_WIDTH)
    apply_layer(o, SECOND_START, FIRST_WIDTH, SECOND_WIDTH)
    apply_layer(o, LAST_START, SECOND_WIDTH, 1)
    power = 1 + (o.sums[0] + o.scores[SCORES_WIDTH - 1]) / 4096
    for _ in range(12):  # the exponential, by squaring
        power *= power
    return power


def match_chance(o: Oddsmaker, t: FullState, seat: int) -> float:
    """The seat's chance after a finished hand. The table is left ready for the next one."""
    sides = 4 if t.rules.cutthroat else 2
    leader = winner(t)
    if leader >= 0:
        return 1.0 if leader == seat % sides else 0.0
    for other in range(4):
        standing, bags = settled(t, other)
        o.after[other], o.after[4 + other] = score_of(standing), bags
        o.after[8 + other] = was_set(t, other) * t.rules.two_sets
    for other in range(4):
        t.scores[other], t.bags[other] = o.after[other], o.after[4 + other]
        t.sets[other], t.players[other] = o.after[8 + other], o.seats[other]
    t.dealer, t.number = (t.dealer + 1) & 3, t.number + 1
    start_hand(t)
    own = total = strength(o, t, seat)
    for step in range(1, sides):
        total += strength(o, t, (seat + step) & 3)
    return own / total
