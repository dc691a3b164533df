"""Writes the policies in the form that `spades.bots.expert.network` reads."""

import struct
import zlib
from collections.abc import Iterable

import numpy as np

from spades.bots.expert.network import MAGIC, WEIGHT_BITS, WEIGHT_ZERO
from training.networks import Policy


def weights_file(policies: Iterable[Policy]) -> bytes:
    """Each layer is its shape, its weights' low bytes, then their high bytes, which pack well."""
    parts = []
    for policy in policies:
        for layer in policy.layers:
            stored = np.rint(layer.weights * 2**WEIGHT_BITS) + WEIGHT_ZERO
            if not ((stored >= 0) & (stored < 2**16)).all():
                raise ValueError("A weight is too large to export: the training has diverged.")
            high, low = np.divmod(stored.astype(int), 256)
            parts += [struct.pack("<HH", *stored.shape)]
            parts += [plane.astype("u1").tobytes() for plane in (low, high)]
    return MAGIC + zlib.compress(b"".join(parts), 9)
