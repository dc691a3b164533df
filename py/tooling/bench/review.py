"""The review: how soon it gives verdicts in the page, and whether they are right."""

from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median
from typing import NamedTuple

from spades.app.game import Game, game_record
from spades.app.kinds import OPENED
from spades.app.lineup import Levels
from spades.app.review.orders import fill
from spades.app.review.pricing import Pricing
from spades.app.review.slices import finish
from spades.app.review.study import Study
from spades.app.review.verdicts import Verdict
from spades.cli.arena.intervals import share
from spades.engine.match import Match
from tooling.bench.blunders import BLUNDERS, SLIPS, Planted, planted
from tooling.bench.response import WATCH_TASKS
from tooling.bench.rig import Rig, Row

SEED = "review"
HANDS_A_KIND = 10
DEALS_A_HAND = 200  # for all its choices together: about what a review has after ten seconds
PLAYOUTS_A_HAND = 6000
RECHECK = 20
TIMED_HANDS = 5
# From the click until every differing choice has a price, and the deals done by ten seconds.
TIME_REVIEW = """async () => {
    const start = performance.now();
    const until = async (isDone) => {
        while (!isDone()) await new Promise((resolve) => setTimeout(resolve, 50));
        return performance.now() - start;
    };
    const text = (id) => document.getElementById(id).textContent;
    document.querySelector("[data-action=review]").click();
    const priced = await until(() => /clear mistake/.test(text("review-headline")));
    await until(() => performance.now() - start > 10000);
    return [priced / 1000, parseInt(text("review-effort").replace(",", ""))];
}"""


def speed(rig: Rig) -> list[Row]:
    seconds, deals, tasks = [], [], []
    for case in planted(dict(list(BLUNDERS.items())[:TIMED_HANDS]), 1, SEED):
        game = Game(Match(None, (case.hand,)), Levels(), OPENED)
        with rig.game(asides=[game_record(game)]) as page:
            page.evaluate(WATCH_TASKS)
            priced, done = page.evaluate(TIME_REVIEW)
            seconds.append(priced)
            deals.append(done)
            tasks += page.evaluate("longTasks")
    first = f"{median(seconds):.1f} s (the slowest of {len(seconds)} hands: {max(seconds):.1f} s)"
    longest = f", the longest {max(tasks):.0f} ms" if tasks else ""
    return [
        Row("Review, until the first verdicts", first, "under 10 s", max(seconds) < 10),
        Row(
            "deals simulated by 10 s, median",
            f"{median(deals):.0f}",
            f"{DEALS_A_HAND} or more",
            median(deals) >= DEALS_A_HAND,
        ),
        Row(
            "main-thread tasks over 50 ms in those reviews",
            f"{len(tasks)}{longest}",
            "none",
            not tasks,
        ),
    ]


class _Flag(NamedTuple):
    place: int
    rechecked: Verdict


def accuracy(_rig: Rig) -> list[Row]:
    blunders = list(planted(BLUNDERS, HANDS_A_KIND, SEED))
    slips = list(planted(SLIPS, HANDS_A_KIND, f"{SEED} slips"))
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        reviews = list(pool.map(_review, blunders + slips))
    hits = [
        any(flag.place == case.place for flag in flags)
        for case, flags in zip(blunders + slips, reviews, strict=True)
    ]
    caught = hits[: len(blunders)]
    flags = [flag for found in reviews for flag in found]
    overturned = [not flag.rechecked.is_fault for flag in flags]
    flipped = [flag.rechecked.grade == "best" for flag in flags]
    found: defaultdict[str, list[bool]] = defaultdict(list)
    for case, hit in zip(blunders + slips, hits, strict=True):
        found[case.kind].append(hit)
    return [
        Row(
            "planted blunders flagged",
            _rate(caught),
            "90% or more",
            sum(caught) >= 0.9 * len(caught),
        ),
        *(Row(f"… {kind}", _rate(found[kind]), "none set", True) for kind in BLUNDERS),
        *(Row(f"slips flagged: {kind}", _rate(found[kind]), "none set", True) for kind in SLIPS),
        Row(
            f"flags not confirmed by {RECHECK}× fresh deals",
            _rate(overturned),
            "under 2%",
            sum(overturned) < 0.02 * len(flags),
        ),
        Row("flags whose gap changed sign in that run", _rate(flipped), "none set", True),
    ]


def _review(case: Planted) -> list[_Flag]:
    """The choices that a whole review flags, not knowing which one was planted."""
    study = Study(case.hand, Levels())
    for _ in study.work:
        if study.playouts >= PLAYOUTS_A_HAND:
            break
    return [_Flag(place, _again(study.pricings[place])) for place in study.faults]


def _again(flag: Pricing) -> Verdict:
    pricing = Pricing(flag.choice, Levels(), "other deals")
    while pricing.deals < RECHECK * flag.deals:
        order = pricing.order()
        pricing.add(order, finish(fill(order)))
    return pricing.verdicts[flag.choice.played]


def _rate(results: Sequence[bool]) -> str:
    rate, low, high = share(results)
    return f"{sum(results)} of {len(results)}, {rate:.1%} (95%: {low:.1%} to {high:.1%})"
