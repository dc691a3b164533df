"""The statistic that shows why a puzzle's best move gains over another."""

from typing import NamedTuple

from spades.app.features.review.outcomes import Outcome, Stake, stake_between
from spades.app.features.review.verdicts import rounded
from spades.bots.names import COMPANY
from spades.engine.cards import HAND_SIZE
from spades.engine.view import View

NIL, CONTRACT, BAGS, TRICKS = KINDS = "nil", "contract", "bags", "tricks"
# How a stake is measured. A rate is the percent of deals in which a bid is made, or else tenths
# of a bag or trick. The penalty is the percent of deals in which the bags reach their limit.
RATE, POINTS, PENALTY = "rate", "points", "penalty"
_CLEARLY_SAFER = 0.1  # share of deals. Below this, a bid gains by its size and not by its safety


class Figure(NamedTuple):
    """A measure of one part of the score, after the better move and after the worse."""

    stake: Stake
    measure: str
    better: int | None  # None for a nil that this move doesn't bid
    worse: int | None

    def words(self, view: View) -> str:
        """The end of a sentence about the better move."""
        (kind, _), measure, better, worse = self
        owner = self.stake.owner(view, COMPANY)
        if better is None:
            return f"that nil would hold in only {worse}% of deals."
        if worse is None:
            return f"your nil holds in {better}% of deals."
        if measure == POINTS:
            scores = f"scores {better} points on average, against {worse}"
            return f"{owner} {kind} {scores.replace('-', '−')}."
        if measure == PENALTY:
            return f"{owner} bags reach the penalty in {better}% of deals, against {worse}%."
        if kind in (BAGS, TRICKS):
            noun = "extra tricks" if kind == BAGS and not view.rules.bag_penalty else kind
            return f"{owner} {noun} come to {better / 10} a deal, against {worse / 10}."
        verb = "holds" if kind == NIL else "is made"
        return f"{owner} {kind} {verb} in {better}% of deals, against {worse}%."


def figure_between(view: View, ahead: Outcome, behind: Outcome) -> Figure:
    """The stake that gains most, in whichever measure accounts for the gain."""
    stake, both = stake_between(ahead, behind), (ahead, behind)
    rates = [outcome.events.get(stake.part, 0) for outcome in both]
    if stake.kind == BAGS:
        penalties = [outcome.events[f"penalty {stake.whose}"] for outcome in both]
        swing = (penalties[0] - penalties[1]) * view.rules.bag_limit_points * _weight(view, stake)
        if swing >= stake.gain(ahead, behind) / 2:
            return Figure(stake, PENALTY, *(round(100 * share) for share in penalties))
    if stake.kind in (BAGS, TRICKS):
        return Figure(stake, RATE, *(round(10 * count) for count in rates))
    if stake.kind == NIL:
        shares = [outcome.events.get(f"nil bid {stake.whose}", 0) for outcome in both]
        if stake.whose == view.seat or view.table.bids[stake.whose] is not None:
            held = (round(100 * r) if s else None for r, s in zip(rates, shares, strict=True))
            return Figure(stake, RATE, *held)
    elif view.ask == "play" or _gains_by_safety(view, stake, rates[0] - rates[1], *both):
        return Figure(stake, RATE, *(round(100 * share) for share in rates))
    points = (outcome.points.get(stake.part, 0) / _weight(view, stake) for outcome in both)
    return Figure(stake, POINTS, *map(rounded, points))


def _gains_by_safety(view: View, stake: Stake, gap: float, ahead: Outcome, behind: Outcome) -> bool:
    """Whether being made more often, by this gap, can account for half of what a bid gains."""
    safer = gap / _weight(view, stake)
    widest_swing = 2 * HAND_SIZE * view.rules.trick_points  # from a contract made to one set
    return safer >= _CLEARLY_SAFER and safer * widest_swing >= stake.gain(ahead, behind) / 2


def _weight(view: View, stake: Stake) -> float:
    """What one of the stake's points counts for in an `Outcome`."""
    side = view.rules.side_of(stake.whose) if stake.kind == NIL else stake.whose
    return 1 if side == view.side else -1 / (len(view.rules.sides) - 1)
