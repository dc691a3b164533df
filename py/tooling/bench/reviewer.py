"""Whether the review's verdicts are right: planted errors found, and flags that stand."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from multiprocessing import get_context
from typing import NamedTuple

from spades.app.features.review.choices import Choice
from spades.app.features.review.orders import BATCH, fill
from spades.app.features.review.pricing import Pricing
from spades.app.features.review.second_look import second_look
from spades.app.features.review.slices import finish
from spades.app.features.review.study import Study
from spades.app.features.review.verdicts import Verdict
from spades.app.play.lineup import Levels
from spades.app.play.roster import YOU, Roster
from spades.cli.arena.intervals import share
from spades.engine.moves import Move
from spades.engine.rules import Rules
from tooling.bench.blunders import BLUNDERS, SLIPS, Planted, planted
from tooling.bench.review import PLAYOUTS_BY_TEN_SECONDS
from tooling.bench.rig import Rig, Row

SEED = "measured"
BLUNDERS_A_KIND = 18  # at level scores, and as many again in a last hand
COSTLY_SLIPS, SLIP_POINTS = 60, 10
TRUE_MARGIN = 3  # points: a slip's true cost is known so well, unless it is plainly off the line
RECHECK, FEWEST_FLAGS = 20, 300
_ORDER = 8 * BATCH
_ROSTER = Roster.solo(Rules(), Levels())


class Reviewed(NamedTuple):
    kind: str
    is_flagged: bool  # the planted error
    is_warned_of: bool
    stood: list[bool]  # each of the hand's flags, in the long run


def measure(_rig: Rig) -> list[Row]:
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        level, last, slips = (
            list(reviews)
            for reviews in [
                pool.map(review, cases)
                for cases in (blunders(SEED, False), blunders(SEED, True), costly_slips(SEED))
            ]
        )
    return rows(level, last, slips)


def rows(level: list[Reviewed], last: list[Reviewed], slips: list[Reviewed]) -> list[Row]:
    def flagged(name: str, reviews: Sequence[Reviewed], least: float = 0) -> Row:
        hits = [found.is_flagged for found in reviews]
        target = f"{least:.0%}" if least else "none set"
        return Row(name, _rate(hits), target, sum(hits) >= least * len(hits))

    both = level + last
    overturned = [not stood for found in both + slips for stood in found.stood]
    return [
        flagged("planted blunders flagged", both, 0.97),
        flagged("… at level scores", level),
        flagged("… in a match’s last hand", last),
        *(flagged(f"… {kind}", [r for r in both if r.kind == kind]) for kind in BLUNDERS),
        Row("… stopped by Warn me", _rate([r.is_warned_of for r in both]), "none set", True),
        flagged(f"planted slips flagged, of those that cost {SLIP_POINTS} or more", slips, 0.8),
        Row(
            f"flags overturned by a run {RECHECK} times as long",
            _rate(overturned),
            f"under 2% of at least {FEWEST_FLAGS}",
            len(overturned) >= FEWEST_FLAGS and sum(overturned) < 0.02 * len(overturned),
        ),
    ]


def blunders(seed: str, is_last_hand: bool) -> Iterator[Planted]:
    return planted(BLUNDERS, BLUNDERS_A_KIND, f"{seed}:{is_last_hand}", is_last_hand)


def costly_slips(seed: str) -> Iterator[Planted]:
    return islice(filter(_is_costly, planted(SLIPS, 10**6, f"{seed}:slips")), COSTLY_SLIPS)


def _choice(case: Planted) -> Choice:
    return Choice(case.hand.rewound(case.place).view(YOU), case.hand.moves[case.place])


def _is_costly(case: Planted) -> bool:
    """By a long run on deals that the review won't have."""
    choice = _choice(case)
    pricing = Pricing(choice, _ROSTER, "truth")
    while not pricing.is_done:
        order = pricing.order(_ORDER)
        pricing.add(order, finish(fill(order)))
        lost = pricing.verdicts[choice.played].points_lost
        if lost.margin < TRUE_MARGIN or not lost.least < SLIP_POINTS < lost.most:
            break
    return bool(pricing.verdict and pricing.verdict.points >= SLIP_POINTS)


def review(case: Planted) -> Reviewed:
    """The whole hand, by a review that isn't told which move was planted.

    A blunder's is stopped once it shows that flag, which is then checked at its youngest. A slip's
    runs its whole course, so that the slightest flags are checked too.
    """
    study = Study(case.hand, _ROSTER)
    for _ in study.work:
        is_shown = case.kind in BLUNDERS and study.is_priced and case.place in study.faults
        if is_shown or study.playouts >= PLAYOUTS_BY_TEN_SECONDS:
            break
    stood = {
        place: long_run(study.pricings[place].choice, flag.better, RECHECK * flag.deals).is_fault
        for place, flag in study.faults.items()
    }
    warning = finish(second_look(_choice(case), _ROSTER))
    return Reviewed(case.kind, stood.get(case.place, False), bool(warning), list(stood.values()))


def long_run(choice: Choice, better: Move, deals: int) -> Verdict:
    """The move played against the one that was called better, on fresh deals."""
    pricing = Pricing(choice, _ROSTER, "long run", among=(choice.played, better))
    while pricing.deals < deals:
        order = pricing.order(min(_ORDER, deals - pricing.deals))
        pricing.add(order, finish(fill(order)))
    return pricing.verdicts[choice.played]


def _rate(results: Sequence[bool]) -> str:
    rate, low, high = share(results)
    return f"{sum(results)} of {len(results)}, {rate:.1%} (95%: {low:.1%} to {high:.1%})"
