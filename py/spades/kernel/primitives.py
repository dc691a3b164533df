"""The steps that the compiler replaces with its own instructions (`tooling/wasm/primitives`).

These are what they mean. The vector instructions need sizes in multiples of `LANES`.
"""

from copy import copy
from dataclasses import fields

from spades.kernel.state import FullState

LANES = 16
LARGEST_LAYER = 1 << 16  # weights: `multiply` keeps their places in 16 bits
WEIGHT_BITS = 9  # after the binary point


def copy_table(source: FullState, target: FullState) -> None:
    for field in fields(FullState):
        setattr(target, field.name, copy(getattr(source, field.name)))


def multiply(
    weights: list[int],
    start: int,
    inputs: int,
    outputs: int,
    row: list[int],
    at: int,
    scale: int,
    base: list[int],
    sums: list[int],
) -> None:
    """`sums = base + scale * row[at:] @ weights[start:]`."""
    lit = [(k * outputs, row[at + k]) for k in range(inputs) if row[at + k]]
    for k in range(outputs):
        total = sum(weights[start + place + k] * value for place, value in lit)
        sums[k] = base[k] + scale * total


def take_change(row: list[int], last: list[int], count: int, change: list[int]) -> None:
    for k in range(count):
        change[k], last[k] = row[k] - last[k], row[k]


def dot(weights: list[int], start: int, row: list[int], count: int) -> int:
    return sum(weights[start + k] * row[k] for k in range(count))


def rectify(sums: list[int], count: int, row: list[int], at: int, kept: int) -> None:
    """Writes the activations at `row[at:]`, adding them to what is there if `kept` is 1."""
    for k in range(count):
        row[at + k] = kept * row[at + k] + (max(sums[k], 0) >> WEIGHT_BITS)
