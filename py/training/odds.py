"""Each side's chance of winning the match, learned from the scores between hands."""

import numpy as np

from spades.bots.expert.position import DOUBLE_NIL
from spades.bots.expert.stakes import LOSING_SCORE, log_odds, unit
from training.jit import Array, helper, kernel
from training.layers import Dense
from training.table import MIMIC, ROUGH, Table

STANDING_WIDTH = 40


@helper
def describe_standing(t: Table, seat: int, row: Array) -> None:
    """The last entry is the rough log-odds, to which the network adds its correction."""
    row[t.variation] = 1
    row[9], row[10], row[11], row[12] = t.cutthroat, t.harbor, 1 - t.penalty, t.blind_nil
    row[13] = (seat - t.dealer) % 2
    leader = (seat + 1) % 4
    for step in range(2, 4 if t.cutthroat else 0):
        if t.scores[(seat + step) % 4] > t.scores[leader]:
            leader = (seat + step) % 4
    at = 14
    for side in (seat, leader):
        short, bags = t.target - t.scores[side], t.bags[side]
        for reach in (20, 60, 120, 250):
            row[at] = max(1 - short / reach, 0)
            at += 1
        row[at], row[at + 1] = short / 300, max(1 - (t.scores[side] - LOSING_SCORE) / 200, 0)
        row[at + 2], row[at + 3], row[at + 4] = bags / 6, max(bags - 6, 0) / 3, t.scores[side] / 300
        at += 5
    lowest = min(t.scores[0], t.scores[1], t.scores[2], t.scores[3])
    total = t.scores[0] + t.scores[1] + t.scores[2] + t.scores[3]
    row[at] = t.cutthroat * (t.scores[seat] - total / 4) / 200
    row[at + 1] = t.cutthroat * max(1 - (lowest - LOSING_SCORE) / 300, 0)
    for step in range(4):
        player = t.stranger[(seat + step) % 4]
        row[at + 2 + step % 2] += player == ROUGH
        row[at + 4 + step % 2] += player == MIMIC
    odds = log_odds(t, t.scores[seat], t.bags[seat], t.scores[leader], t.bags[leader])
    row[-1] = min(max(odds / (2 if t.variation == DOUBLE_NIL else 1), -5), 5) / 2


@kernel
def describe_standings(tables: Array, rows: Array, units: Array) -> None:
    for i in range(len(tables)):
        for seat in range(4):
            describe_standing(tables[i], seat, rows[i, seat])
            units[i, seat] = unit(tables[i], seat)


class Odds:
    def __init__(self, rng: np.random.Generator):
        self.layers = [Dense(rng, STANDING_WIDTH, 48), Dense(rng, 48, 32), Dense(rng, 32, 1, 0.0)]

    def forward(self, rows: Array, sides: Array) -> Array:
        """`rows` has one standing for each seat of each table; `sides` is 2 or 4 for each table."""
        first, second, last = self.layers
        flat = rows.reshape(-1, STANDING_WIDTH)
        strength = np.exp(last.linear(second.relu(first.relu(flat)))[:, 0] + flat[:, -1])
        strength = strength.reshape(-1, 4)
        chances: Array = strength / strength.sum(1, keepdims=True) * (4 / sides[:, None])
        return chances

    def backward(self, slope: Array) -> None:
        first, second, last = self.layers
        first.back_relu(second.back_relu(last.back(slope.reshape(-1, 1).astype("f4"))))


def standings(tables: Array) -> tuple[Array, Array]:
    rows, units = np.zeros((len(tables), 4, STANDING_WIDTH), "f4"), np.zeros((len(tables), 4))
    describe_standings(tables, rows, units)
    return rows, units
