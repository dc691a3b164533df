"""The grade that a move's losses earn: in points, and in the chance of winning the match."""

from bisect import bisect_right
from typing import Literal, NamedTuple

from spades.app.features.review.samples import Gap
from spades.app.words import counted
from spades.engine.moves import Move

Grade = Literal["best", "fine", "slip", "mistake", "blunder"]
FAULTS: tuple[Grade, ...] = ("slip", "mistake", "blunder")

# A loss is clear once it is this much beyond its margin, which allows for the models' own errors.
LEAST_POINTS, LEAST_CHANCE = 3, 0.02
# Where a mistake begins, and a blunder.
_POINTS_STEPS, _CHANCE_STEPS = (20, 50), (0.1, 0.25)
POINTS_A_MATCH = _POINTS_STEPS[1] / _CHANCE_STEPS[1]  # to rank the two kinds of loss together
BLUNDER_POINTS = _POINTS_STEPS[1]
# One order's deals may all be much alike, so it takes two to find a fault.
FEWEST_DEALS, AMPLE_DEALS = 32, 512


class Verdict(NamedTuple):
    """What a move loses against the best. One of the losses may be a gain."""

    move: Move
    better: Move  # the best move, which may be this one
    points_lost: Gap
    chance_lost: Gap
    deals: int

    @property
    def points(self) -> float:
        return self.points_lost.mean

    @property
    def margin(self) -> float:
        return self.points_lost.margin

    @property
    def chance(self) -> float:
        return self.chance_lost.mean

    @property
    def grade(self) -> Grade:
        rank = max(self._points_rank, self._chance_rank) * (self.deals >= FEWEST_DEALS)
        return FAULTS[rank - 1] if rank else "best" if self.move == self.better else "fine"

    @property
    def is_fault(self) -> bool:
        return self.grade in FAULTS

    @property
    def is_about_the_match(self) -> bool:
        """Whether the chance says more than the points do."""
        return self._chance_rank > self._points_rank

    @property
    def cost(self) -> Gap:
        """The greater loss, in points."""
        chance = Gap(*(POINTS_A_MATCH * part for part in self.chance_lost))
        return max(self.points_lost, chance)

    @property
    def is_open(self) -> bool:
        """It looks like a fault, but more deals are needed to say so."""
        return not self.is_fault and self.cost.mean > 2 * LEAST_POINTS and self.deals < AMPLE_DEALS

    @property
    def is_clear_blunder(self) -> bool:
        return self.grade == "blunder" and self.cost.least >= BLUNDER_POINTS / 2

    @property
    def _points_rank(self) -> int:
        # Losing points is no fault if it raises the chance of winning the match. Until there are
        # ample deals it is enough that it seems to; after that, the gain must be clear.
        gain = self.chance_lost.most if self.deals >= AMPLE_DEALS else self.chance_lost.mean
        if self.points_lost.least < LEAST_POINTS or gain <= -LEAST_CHANCE:
            return 0
        return 1 + bisect_right(_POINTS_STEPS, self.points)

    @property
    def _chance_rank(self) -> int:
        if self.chance_lost.least < LEAST_CHANCE:
            return 0
        return 1 + bisect_right(_CHANCE_STEPS, self.chance)


def rounded(amount: float) -> int:
    """Round to 1, or to 5 for large amounts, since no price is known more finely."""
    return round(amount) if abs(amount) < 20 else 5 * round(amount / 5)


def cost_in_words(verdict: Verdict) -> str:
    if verdict.is_about_the_match:
        return f"about {rounded(100 * verdict.chance)}% in your chance to win"
    return f"about {counted(rounded(verdict.points), 'point')}"
