"""Dense layers with hand-written gradients. At this size a framework's overhead would dominate."""

import numpy as np

from spades.kernel.rows import ONE
from training.jit import Array, vectorized

ZERO = np.float32(0)


class Dense:
    """The bias is the last row of `weights`, so that the optimiser treats the layer as a whole."""

    def __init__(self, rng: np.random.Generator, inputs: int, outputs: int, gain: float = 1.0):
        self.weights = rng.normal(0, gain / inputs**0.5, (inputs + 1, outputs)).astype("f4")
        self.weights[-1] = 0
        self.gradient = np.zeros_like(self.weights)

    def product(self, x: Array) -> Array:
        self.x = x
        product: Array = x @ self.weights[:-1]
        return product

    def linear(self, x: Array) -> Array:
        y = self.product(x)
        y += self.weights[-1]
        return y

    def relu(self, x: Array) -> Array:
        self.y = self.product(x)
        shift_and_rectify(self.y, self.weights[-1])
        return self.y

    def learn(self, slope: Array) -> None:
        """`slope` is the loss's gradient at the last linear output."""
        self.gradient[:-1] += self.x.T @ slope
        add_rows(self.gradient[-1], slope)

    def back(self, slope: Array) -> Array:
        self.learn(slope)
        result: Array = slope @ self.weights[:-1].T
        return result

    def back_relu(self, slope: Array) -> Array:
        gate(slope, self.y)
        return self.back(slope)


@vectorized
def shift_and_rectify(y: Array, bias: Array) -> None:
    for i in range(y.shape[0]):
        for j in range(y.shape[1]):
            y[i, j] = max(y[i, j] + bias[j], ZERO)


@vectorized
def gate(slope: Array, y: Array) -> None:
    for i in range(y.shape[0]):
        for j in range(y.shape[1]):
            slope[i, j] = slope[i, j] if y[i, j] > 0 else ZERO


@vectorized
def add_rows(total: Array, rows: Array) -> None:
    for i in range(rows.shape[0]):
        for j in range(rows.shape[1]):
            total[j] += rows[i, j]


@vectorized
def widen(rows: Array, picked: Array, start: int, out: Array, at: int, width: int) -> None:
    """Copies `width` columns of the picked byte rows into floats."""
    for i in range(len(picked)):
        source, target = rows[picked[i], start : start + width], out[i, at : at + width]
        for j in range(width):
            target[j] = np.float32(source[j]) * np.float32(1 / ONE)


@vectorized
def pool(trump: Array, sides: Array, joined: Array) -> None:
    width = trump.shape[1]
    for i in range(len(trump)):
        row, rest = joined[i], joined[i, width:]
        for j in range(width):
            row[j] = trump[i, j]
        for j in range(width):
            rest[j] = sides[3 * i, j] + sides[3 * i + 1, j] + sides[3 * i + 2, j]


@vectorized
def unpool(slope: Array, trump: Array, sides: Array) -> None:
    """Turns the suits' activations into their gradients, in place."""
    width = trump.shape[1]
    for i in range(len(trump)):
        row, rest = slope[i], slope[i, width:]
        for j in range(width):
            trump[i, j] = row[j] if trump[i, j] > 0 else ZERO
        for k in range(3 * i, 3 * i + 3):
            for j in range(width):
                sides[k, j] = rest[j] if sides[k, j] > 0 else ZERO


@vectorized
def mix(options: Array, states: Array, owners: Array, bias: Array) -> None:
    for i in range(len(options)):
        state = states[owners[i]]
        for j in range(len(bias)):
            options[i, j] = max(options[i, j] + state[j] + bias[j], ZERO)


@vectorized
def unmix(slope: Array, owners: Array, states: Array) -> None:
    for i in range(len(slope)):
        state = states[owners[i]]
        for j in range(slope.shape[1]):
            state[j] += slope[i, j]
