"""95% intervals. The two matches of a pair share their deals, so a pair is one observation."""

import math
from collections.abc import Sequence
from typing import NamedTuple

_Z = 1.959964
_STUDENT = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


class Estimate(NamedTuple):
    value: float
    low: float | None  # None when one pair can't show the spread
    high: float | None


def ratio(totals: Sequence[float], counts: Sequence[int]) -> Estimate:
    """The mean of something that each pair has a total and a count of, such as points a hand."""
    mean = math.fsum(totals) / sum(counts)
    if len(totals) < 2:
        return Estimate(mean, None, None)
    margin = _student(len(totals) - 1) * math.sqrt(_variance(totals, counts, mean))
    return Estimate(mean, mean - margin, mean + margin)


def share(shares: Sequence[float]) -> Estimate:
    """The mean of each pair's share of wins: Wilson's interval at the effective sample size."""
    pairs = len(shares)
    mean = math.fsum(shares) / pairs
    variance = _variance(shares, [1] * pairs, mean) if pairs > 1 else 0.0
    # A run with no spread at all, such as a clean sweep, still isn't certain.
    size = mean * (1 - mean) / variance if variance else pairs
    critical = _student(pairs - 1) if variance else _Z
    pull = critical**2 / size
    center = (mean + pull / 2) / (1 + pull)
    margin = math.sqrt(pull * mean * (1 - mean) + pull**2 / 4) / (1 + pull)
    return Estimate(mean, max(center - margin, 0.0), min(center + margin, 1.0))


def _variance(totals: Sequence[float], counts: Sequence[int], mean: float) -> float:
    residuals = math.fsum((t - mean * n) ** 2 for t, n in zip(totals, counts, strict=True))
    return residuals * len(totals) / (len(totals) - 1) / sum(counts) ** 2


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t: its series in 1/n is good to 0.01 from five up."""
    return _STUDENT.get(freedom, _Z + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3)
