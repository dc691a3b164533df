"""The networks as files: policies as `spades.bots.expert.network` reads them, and the rest."""

import io
import struct
import zlib
from collections.abc import Iterable, Sequence

import numpy as np

from spades.bots.expert.network import MAGIC, stored_layers
from spades.kernel.network import WEIGHT_ZERO
from spades.kernel.primitives import WEIGHT_BITS
from training.layers import Dense
from training.networks import Policy


def weights_file(policies: Iterable[Policy], step: int = 1) -> bytes:
    """Each layer is its shape, its weights' low bytes, then their high bytes, which pack well.

    Weights are rounded to multiples of `step`: a coarser one makes a smaller download.
    """
    return _packed((layer.weights for policy in policies for layer in policy.layers), step)


def odds_file(layers: Sequence[Dense]) -> bytes:
    """For the kernel. Rounded as in `judges_file`, so that the one can be made from the other."""
    return _packed((layer.weights.astype("f2").astype("f4") for layer in layers), 1)


def _packed(layers: Iterable[np.typing.NDArray[np.float32]], step: int) -> bytes:
    parts = []
    for weights in layers:
        stored = np.rint(weights * 2**WEIGHT_BITS / step) * step + WEIGHT_ZERO
        if not ((stored >= 0) & (stored < 2**16)).all():
            raise ValueError("A weight is too large to export: the training has diverged.")
        high, low = np.divmod(stored.astype(int), 256)
        parts += [struct.pack("<HH", *stored.shape)]
        parts += [plane.astype("u1").tobytes() for plane in (low, high)]
    return MAGIC + zlib.compress(b"".join(parts), 9)


def load_weights(data: bytes, policies: Iterable[Policy]) -> None:
    """A layer that has gained inputs at its end gives them no weight."""
    stream = io.BytesIO(stored_layers(data))
    for policy in policies:
        for layer in policy.layers:
            rows, columns = struct.unpack("<HH", stream.read(4))
            low, high = np.frombuffer(stream.read(2 * rows * columns), "u1").reshape(2, rows, -1)
            weights = (256 * high.astype(int) + low - WEIGHT_ZERO) / 2**WEIGHT_BITS
            _fill(layer, weights.astype("f4"))


def judges_file(layers: Sequence[Dense]) -> bytes:
    """The critic's and the odds' layers, in half precision."""
    stream = io.BytesIO()
    np.savez_compressed(stream, *(layer.weights.astype("f2") for layer in layers))
    return stream.getvalue()


def load_judges(data: bytes, layers: Sequence[Dense]) -> None:
    for layer, weights in zip(layers, np.load(io.BytesIO(data)).values(), strict=True):
        _fill(layer, weights)


def _fill(layer: Dense, weights: np.typing.NDArray[np.float32]) -> None:
    layer.weights[:] = 0
    layer.weights[: len(weights) - 1], layer.weights[-1] = weights[:-1], weights[-1]
