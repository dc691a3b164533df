"""Each side's chance of winning the match, learned from the scores between hands."""

import numpy as np

from spades.kernel.features import game_inputs, house_inputs
from spades.kernel.odds import (
    FIRST_WIDTH,
    RULES_WIDTH,
    SCORES_WIDTH,
    SECOND_WIDTH,
    STANDING_WIDTH,
    describe_standing,
)
from spades.kernel.rows import ONE
from spades.kernel.stakes import unit
from spades.kernel.turns import start_hand
from training.jit import Array, compiled
from training.layers import Dense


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
        self.layers = [
            Dense(rng, STANDING_WIDTH, FIRST_WIDTH),
            Dense(rng, FIRST_WIDTH, SECOND_WIDTH),
            Dense(rng, SECOND_WIDTH, 1, 0.0),
        ]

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
