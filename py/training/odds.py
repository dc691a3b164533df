"""Each side's chance of winning the match, learned from the scores between hands."""

import numpy as np

from spades.kernel.features import HOUSE_WIDTH, game_inputs, house_inputs
from spades.kernel.rows import ONE
from spades.kernel.stakes import goal, load, log_odds, unit
from spades.kernel.state import FullState
from spades.kernel.turns import start_hand
from training.jit import Array, compiled, helper
from training.layers import Dense
from training.seating import MIMIC, ROUGH

RULES_WIDTH, SCORES_WIDTH = 13 + HOUSE_WIDTH, 29
STANDING_WIDTH = RULES_WIDTH + SCORES_WIDTH


@helper
def describe_standing(t: FullState, seat: int, row: Array) -> None:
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
        row[at + 2 + step % 2] += player == ROUGH
        row[at + 4 + step % 2] += player == MIMIC
    odds = log_odds(t, t.scores[seat], t.bags[seat], t.scores[leader], t.bags[leader])
    row[at + 6] = min(max((t.scores[seat] - t.scores[leader]) / 100, -2), 2)
    row[-1] = min(max(odds / (2 if rules.always_blind else 1), -5), 5) / 2


@compiled
def describe_standings(tables: Array, rules: Array, scores: Array, units: Array) -> None:
    for i in range(len(tables)):
        t = tables[i]
        start_hand(t)
        for seat in range(4):
            house_inputs(t, seat, rules[i, seat], game_inputs(t, rules[i, seat], 0))
            describe_standing(t, seat, scores[i, seat])
            units[i, seat] = unit(t, seat)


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
    """Before a hand: the odds' inputs for each seat, and the scale of its rewards."""
    rules = np.zeros((len(tables), 4, RULES_WIDTH), "i1")
    scores, units = np.zeros((len(tables), 4, SCORES_WIDTH), "f4"), np.zeros((len(tables), 4))
    describe_standings(tables.copy(), rules, scores, units)
    return np.concatenate([rules.astype("f4") / ONE, scores], 2), units
