"""How one move fared on each deal, and how sure a gap between two moves is."""

from collections.abc import Sequence
from math import dist, sqrt
from typing import NamedTuple

# Deals that follow each other are alike, so the error is also worked out from runs of this many,
# and from stretches of so many runs.
RUN, _STRETCH = 8, 4
_LEAST_LIKENESS = 1.5  # a few runs may agree by luck, so the variance is at least so many times
# Three standard errors, not two, since a hand has many moves and each is looked at many times.
_ERRORS = 3
# Results swing rarely and hard, so the error allows for one swing that no deal has shown yet.
_UNSEEN_POINTS, _UNSEEN_CHANCE = 250, 0.3


class Gap(NamedTuple):
    mean: float
    margin: float

    @property
    def least(self) -> float:
        return self.mean - self.margin

    @property
    def most(self) -> float:
        return self.mean + self.margin


class Series:
    """A number for each deal."""

    def __init__(self, unseen_swing: float) -> None:
        self._unseen_swing = unseen_swing
        self._deals: list[float] = []
        self._runs: list[float] = []

    def extend(self, values: Sequence[float]) -> None:
        self._deals += values
        self._runs += [sum(values[at : at + RUN]) / RUN for at in range(0, len(values), RUN)]

    @property
    def mean(self) -> float:
        return sum(self._runs) / len(self._runs)

    def over(self, other: "Series") -> Gap:
        """How far this series is above the other, on the deals that both have had."""
        runs = min(len(self._runs), len(other._runs))
        mean = (sum(self._runs[:runs]) - sum(other._runs[:runs])) / runs

        def variance(ours: list[float], theirs: list[float], count: int) -> float:
            ours, theirs = ours[:count], theirs[:count]
            scatter = dist(ours, theirs) ** 2 - (sum(ours) - sum(theirs)) ** 2 / count
            return max(scatter, 0) / count / (count - 1)

        deals = runs * RUN
        apart = _LEAST_LIKENESS * variance(self._deals, other._deals, deals)
        seen = max(apart, variance(self._runs, other._runs, runs))
        if (count := runs // _STRETCH) > 3:
            seen = max(seen, variance(self._stretches(count), other._stretches(count), count))
        return Gap(mean, _ERRORS * sqrt(seen + (self._unseen_swing / deals) ** 2))

    def _stretches(self, count: int) -> list[float]:
        starts = range(0, count * _STRETCH, _STRETCH)
        return [sum(self._runs[at : at + _STRETCH]) / _STRETCH for at in starts]


class Sample:
    def __init__(self) -> None:
        self.points = Series(_UNSEEN_POINTS)  # gained in the side's lead
        self.chances = Series(_UNSEEN_CHANCE)  # of winning the match
        self.endings: list[int] = []  # as `outcomes.ended` reads them

    def extend(
        self, points: Sequence[float], chances: Sequence[float], endings: Sequence[int]
    ) -> None:
        self.points.extend(points)
        self.chances.extend(chances)
        self.endings += endings
