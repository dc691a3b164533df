"""The running totals for one choice, and the verdict that they allow."""

from dataclasses import dataclass, field
from math import inf, sqrt
from typing import Literal

from spades.app.review.outcomes import Figures, Outcome

# "trade": the move that scores fewer points wins the match more often.
Verdict = Literal["mistake", "better", "trade", "even", "open"]

FEWEST_DEALS = 12
# Three standard errors, not two, since a hand has many choices and each is looked at many times.
_ERRORS = 3
# Scores swing rarely and hard, so the error allows for one swing that no deal has shown yet.
_UNSEEN_SWING = 100
_LEAST_GAP = 1  # points
_EVEN_WITHIN = 5
_GAME_EDGE = 0.04  # two more games won in a hundred


@dataclass
class Tally:
    deals: int = 0
    gaps: float = 0  # the player's points less Expert's, summed over the deals
    squares: float = 0
    points: Figures = field(default_factory=dict)  # the same gaps, part by part
    played: Figures = field(default_factory=dict)  # the events after the player's move
    advised: Figures = field(default_factory=dict)

    def add(self, played: Outcome, advised: Outcome) -> None:
        gap = sum(played.points.values()) - sum(advised.points.values())
        self.deals += 1
        self.gaps += gap
        self.squares += gap * gap
        _add(self.points, played.points)
        _add(self.points, advised.points, -1)
        _add(self.played, played.events)
        _add(self.advised, advised.events)

    @property
    def gap(self) -> float:
        """What the player's move gains over Expert's in an average deal. A loss is negative."""
        return self.gaps / self.deals if self.deals else 0

    @property
    def margin(self) -> float:
        if self.deals < FEWEST_DEALS:
            return inf
        scatter = self.squares - self.gaps * self.gap + _UNSEEN_SWING**2
        return _ERRORS * sqrt(scatter / self.deals / (self.deals - 1))

    @property
    def verdict(self) -> Verdict:
        size = abs(self.gap)
        if size - self.margin < _LEAST_GAP:
            return "even" if size + self.margin < _EVEN_WITHIN else "open"
        games = (self.played["game"] - self.advised["game"]) / self.deals
        if games * self.gap < 0 and abs(games) > _GAME_EDGE:
            return "trade"
        return "mistake" if self.gap < 0 else "better"


def _add(totals: Figures, figures: Figures, sign: int = 1) -> None:
    for name, value in figures.items():
        totals[name] = totals.get(name, 0) + sign * value
