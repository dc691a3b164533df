"""SOAP (Vyas et al., 2024): Adam, run in the eigenbasis of each layer's gradient covariances."""

import numpy as np

from training.jit import Array, vectorized
from training.layers import Dense

MOMENTUM = 0.9
MEMORY = 0.99
WEIGHT_DECAY = 0.05
STATISTICS_EVERY = 4
BASIS_EVERY = 60
WARM_UP = 50


class Soap:
    def __init__(self, layer: Dense):
        self.layer, self.steps = layer, 0
        self.mean, self.square = np.zeros_like(layer.weights), np.zeros_like(layer.weights)
        self.covariances = [np.zeros((size, size), "f4") for size in layer.weights.shape]
        self.left, self.right = (np.eye(size, dtype="f4") for size in layer.weights.shape)

    def step(self, rate: float) -> None:
        gradient = self.layer.gradient
        if self.steps % STATISTICS_EVERY == 0:
            for covariance, side in zip(self.covariances, (gradient, gradient.T), strict=True):
                covariance *= 0.97
                covariance += side @ side.T
        if self.steps % (BASIS_EVERY if self.steps > 5 * BASIS_EVERY else 10) == 0:
            self.turn_basis()
        self.steps += 1
        rate *= min(self.steps / WARM_UP, 1)
        update = self.left.T @ gradient @ self.right
        size = rate * (1 - MEMORY**self.steps) ** 0.5 / (1 - MOMENTUM**self.steps)
        adam(update.ravel(), self.mean.ravel(), self.square.ravel(), np.float32(size))
        self.layer.weights *= 1 - rate * WEIGHT_DECAY
        self.layer.weights -= self.left @ update @ self.right.T
        gradient.fill(0)

    def turn_basis(self) -> None:
        mean = self.left @ self.mean @ self.right.T
        self.left, self.right = self.refined(0, self.left), self.refined(1, self.right)
        self.mean = self.left.T @ mean @ self.right

    def refined(self, axis: int, basis: Array) -> Array:
        """One step of power iteration, which keeps each direction next to its own statistics."""
        covariance = self.covariances[axis].astype("f8")
        covariance += np.eye(len(basis)) * (1e-7 * covariance.trace() / len(basis) + 1e-30)
        if self.steps == 0:
            return np.ascontiguousarray(np.linalg.eigh(covariance)[1][:, ::-1], "f4")
        image = covariance @ basis
        order = np.argsort(-(basis * image).sum(0))
        self.square = np.ascontiguousarray(self.square.take(order, axis))
        turned = np.linalg.qr(image[:, order])[0]
        turned[np.abs(turned) < 1e-9] = 0  # their products would be subnormal, which is slow
        return np.ascontiguousarray(turned, "f4")


@vectorized
def adam(gradient: Array, mean: Array, square: Array, size: np.float32) -> None:
    """Replaces the gradient with the update."""
    for i in range(len(gradient)):
        value = gradient[i] + np.float32(1e-12)
        mean[i] += np.float32(1 - MOMENTUM) * (value - mean[i])
        square[i] += np.float32(1 - MEMORY) * (value * value - square[i])
        gradient[i] = size * mean[i] / (np.sqrt(square[i]) + np.float32(1e-8))
