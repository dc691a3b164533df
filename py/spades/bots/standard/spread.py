"""From an estimate of tricks to the chance of each count."""

from math import exp, fsum

Chances = list[tuple[float, int]]

_REACH = 3.2  # in widths: a count further off than this is too unlikely to price


def spread(expected: float, width: float, least: int, most: int) -> Chances:
    """A bell curve, cut off at the counts that are certain and possible."""
    middle = min(max(expected, least), most)
    counts = [n for n in range(least, most + 1) if abs(n - middle) <= max(_REACH * width, 1)]
    weights = [exp(-(((count - middle) / width) ** 2) / 2) for count in counts]
    total = fsum(weights)
    return [(weight / total, count) for weight, count in zip(weights, counts, strict=True)]
