"""`spades.kernel.network` for the interpreter, so that Expert needs no compiled code.

A vector is one big integer with a 32-bit lane for each entry. Adding `input * column` for each
non-zero input then does a whole layer inside the interpreter's own arithmetic.
"""

import struct
import zlib
from collections.abc import Iterator, Sequence
from itertools import compress
from operator import mul

from spades.kernel.features import SUIT_WIDTH
from spades.kernel.network import ACTIVATION_ONE, FROM_ROW, WEIGHT_ZERO
from spades.kernel.primitives import WEIGHT_BITS

MAGIC = b"Expert 2"


class Layer:
    def __init__(self, outputs: int, lanes: bytearray) -> None:
        """`lanes` has a column of stored weights for each input, and then the biases."""
        self._format = struct.Struct(f"<{outputs}I")
        ones, size = int.from_bytes(b"\1\0\0\0" * outputs, "little"), self._format.size
        zero = WEIGHT_ZERO * ones
        *self._columns, bias = (
            int.from_bytes(lanes[at : at + size], "little") - zero
            for at in range(0, len(lanes), size)
        )
        self._signs = ones << 31
        self.bias = bias * ACTIVATION_ONE

    def product(self, inputs: Sequence[int], start: int = 0) -> int:
        columns = self._columns[start:] if start else self._columns
        return sum(map(mul, compress(inputs, inputs), compress(columns, inputs)))

    def rectify(self, total: int) -> int:
        """Adds the bias, zeroes the negative lanes, and scales the rest down to activations."""
        total += self.bias + self._signs
        positive = total & self._signs
        return (total >> WEIGHT_BITS) & ((positive >> WEIGHT_BITS) - (positive >> 31))

    def unpack(self, vector: int) -> tuple[int, ...]:
        return self._format.unpack(vector.to_bytes(self._format.size, "little"))


class PackedPolicy:
    """Reads the position once, then scores each option against it."""

    def __init__(self, layers: Iterator[Layer]) -> None:
        self._trump, self._side, self._trunk, self._state = (next(layers) for _ in range(4))
        self._option, self._head, self._score = (next(layers) for _ in range(3))

    def logits(self, state: Sequence[int], options: Sequence[Sequence[int]]) -> list[int]:
        trump, side, trunk = self._trump, self._side, self._trunk
        option, head = self._option, self._head
        spades = trump.rectify(trump.product(state) * FROM_ROW)
        others = sum(
            side.rectify(side.product(state[suit * SUIT_WIDTH :]) * FROM_ROW) for suit in (1, 2, 3)
        )
        suits = trump.unpack(spades) + side.unpack(others)
        table = trunk.product(state[4 * SUIT_WIDTH :], len(suits)) * FROM_ROW
        summary = trunk.unpack(trunk.rectify(trunk.product(suits) + table))
        shared = self._state.product(summary) + self._state.bias
        logits = []
        for row in options:
            mixed = option.unpack(option.rectify(option.product(row) * FROM_ROW + shared))
            logits.append(self._score.product(head.unpack(head.rectify(head.product(mixed)))))
        return logits


def stored_layers(data: bytes) -> bytes:
    """From a file that `training.export` wrote."""
    if not data.startswith(MAGIC):
        raise ValueError("These are not weights for this version of Expert.")
    return zlib.decompress(data[len(MAGIC) :])


def read_policies(data: bytes) -> tuple[PackedPolicy, PackedPolicy]:
    """The bidder and the player."""
    layers = _layers(stored_layers(data))
    return PackedPolicy(layers), PackedPolicy(layers)


def _layers(data: bytes) -> Iterator[Layer]:
    at = 0
    while at < len(data):
        columns, outputs = struct.unpack_from("<HH", data, at)
        at, count = at + 4, columns * outputs
        lanes = bytearray(4 * count)
        lanes[0::4], lanes[1::4] = data[at : at + count], data[at + count : at + 2 * count]
        at += 2 * count
        yield Layer(outputs, lanes)
