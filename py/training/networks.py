"""The policies, which score each option, and the critic, which values a table."""

import numpy as np

from spades.kernel import features
from spades.kernel.options import OPTION_WIDTH
from training import oracle
from training.jit import Array
from training.layers import Dense, gate, mix, pool, unmix, unpool, widen

# For each seat from the mover: its reward, the tricks it will yet win, and whether its bid is made.
FORECASTS = 12


class Body:
    """Reads spades with one layer and the side suits with another, whose three results it adds."""

    def __init__(self, rng: np.random.Generator, suit: int, table: int, per_suit: int, width: int):
        self.suit, self.table, self.per_suit = suit, table, per_suit
        self.trump = Dense(rng, suit, per_suit, 1.4)
        self.side = Dense(rng, suit, per_suit, 0.8)
        self.trunk = Dense(rng, 2 * per_suit + table, width, 1.4)
        self.layers = [self.trump, self.side, self.trunk]

    def forward(self, rows: Array, picked: Array) -> Array:
        count, suit, pooled = len(picked), self.suit, 2 * self.per_suit
        trump, sides = np.empty((count, suit), "f4"), np.empty((count, 3 * suit), "f4")
        joined = np.empty((count, pooled + self.table), "f4")
        widen(rows, picked, 0, trump, 0, suit)
        widen(rows, picked, suit, sides, 0, 3 * suit)
        widen(rows, picked, 4 * suit, joined, pooled, self.table)
        pool(self.trump.relu(trump), self.side.relu(sides.reshape(-1, suit)), joined)
        return self.trunk.relu(joined)

    def backward(self, slope: Array) -> None:
        gate(slope, self.trunk.y)
        self.trunk.learn(slope)
        unpool(slope @ self.trunk.weights[: 2 * self.per_suit].T, self.trump.y, self.side.y)
        self.trump.learn(self.trump.y)
        self.side.learn(self.side.y)


class Policy:
    """`spades.bots.expert.network` is this, in integers."""

    def __init__(self, rng: np.random.Generator, per_suit: int, trunk: int, mixed: int, head: int):
        self.body = Body(rng, features.SUIT_WIDTH, features.TABLE_WIDTH, per_suit, trunk)
        self.state = Dense(rng, trunk, mixed)
        self.option = Dense(rng, OPTION_WIDTH, mixed, 2.0)
        self.head = Dense(rng, mixed, head, 1.4)
        self.score = Dense(rng, head, 1, 0.1)
        self.layers = [*self.body.layers, self.state, self.option, self.head, self.score]

    def forward(
        self, rows: Array, picked: Array, option_rows: Array, options: Array, owners: Array
    ) -> Array:
        """A logit for each of `options`; `owners` gives the place of its state in `picked`."""
        self.owners = owners
        states = self.state.product(self.body.forward(rows, picked))
        inputs = np.empty((len(options), OPTION_WIDTH), "f4")
        widen(option_rows, options, 0, inputs, 0, OPTION_WIDTH)
        self.mixed = self.option.product(inputs)
        mix(self.mixed, states, owners, self.option.weights[-1] + self.state.weights[-1])
        return self.score.linear(self.head.relu(self.mixed)).ravel()

    def backward(self, slope: Array) -> None:
        self.score.learn(slope[:, None])
        slope = self.head.back_relu(slope[:, None] * self.score.weights[:-1, 0])
        gate(slope, self.mixed)
        self.option.learn(slope)
        states = np.zeros((len(self.state.x), slope.shape[1]), "f4")
        unmix(slope, self.owners, states)
        self.body.backward(self.state.back(states))


class Critic:
    def __init__(self, rng: np.random.Generator):
        self.body = Body(rng, oracle.SUIT_WIDTH, oracle.TABLE_WIDTH, 64, 144)
        self.hidden = Dense(rng, 144, 80, 1.4)
        self.out = Dense(rng, 80, FORECASTS, 0.1)
        self.layers = [*self.body.layers, self.hidden, self.out]

    def forward(self, rows: Array, picked: Array) -> Array:
        return self.out.linear(self.hidden.relu(self.body.forward(rows, picked)))

    def backward(self, slope: Array) -> None:
        self.body.backward(self.hidden.back_relu(self.out.back(slope)))
