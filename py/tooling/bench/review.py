"""How fast the review is in the page."""

from statistics import median
from typing import NamedTuple

from spades.app.features.review.practice import Practice
from spades.app.play.game import Game
from spades.app.play.lineup import Levels
from spades.app.play.roster import Roster
from spades.app.play.session import SIDE_GAMES
from spades.engine.hand import Hand
from spades.engine.match import Match
from tooling.bench.blunders import BLUNDERS, planted
from tooling.bench.response import WATCH_TASKS
from tooling.bench.rig import Rig, Row

TIMED_HANDS = 4
SECONDS_TO_VERDICTS = 0.54
PLAYOUTS_WANTED = 30_000  # in the first ten seconds
PLAYOUTS_BY_TEN_SECONDS = 10_000  # what `reviewer` allows a review: a slower device's share
# From the click until the headline gives a verdict, and the moves played out by ten seconds.
TIME_REVIEW = r"""async () => {
    const text = (id) => document.getElementById(id)?.textContent ?? "";
    const start = performance.now();
    const wait = (until) => new Promise((done) => setTimeout(done, until - performance.now()));
    const verdict = new Promise((done) => {
        const observer = new MutationObserver(() => {
            if (!/mistake|blunder|slip/.test(text("review-headline"))) return;
            observer.disconnect();
            done(performance.now() - start);
        });
        observer.observe(document.getElementById("sheet"), { childList: true, subtree: true });
    });
    document.querySelector("[data-action=review]").click();
    await wait(start + 10000);
    const playouts = parseInt(text("review-effort").replaceAll(",", "")) || 0;
    return [(await verdict) / 1000, playouts];
}"""


class Timing(NamedTuple):
    seconds: float
    playouts: int
    tasks: list[float]


def measure(rig: Rig) -> list[Row]:
    cases = planted(dict(list(BLUNDERS.items())[-TIMED_HANDS:]), 1, "timed")
    timings = [_time(rig, case.hand) for case in cases]
    seconds = median(timing.seconds for timing in timings)
    playouts = median(timing.playouts for timing in timings)
    tasks = [task for timing in timings for task in timing.tasks]
    return [
        Row(
            f"Review, until the first verdicts, median of {TIMED_HANDS} hands",
            f"{seconds:.2f} s",
            f"{SECONDS_TO_VERDICTS} s",
            seconds <= SECONDS_TO_VERDICTS,
        ),
        Row(
            "moves played out in the first 10 s, median",
            f"{playouts:,.0f}",
            f"{PLAYOUTS_WANTED:,}",
            playouts >= PLAYOUTS_WANTED,
        ),
        Row(
            "main-thread tasks over 50 ms in those reviews",
            f"{len(tasks)}, the longest {max(tasks):.0f} ms" if tasks else "0",
            "none",
            not tasks,
        ),
    ]


def _time(rig: Rig, hand: Hand) -> Timing:
    game = Game(Match(None, (hand,)), Roster.solo(hand.rules, Levels()), Practice())
    with rig.game(asides=SIDE_GAMES.write((game,))) as page:
        page.wait_for_timeout(1000)  # as a player reads the summary
        page.evaluate(WATCH_TASKS)
        seconds, playouts = page.evaluate(TIME_REVIEW)
        return Timing(seconds, playouts, page.evaluate("longTasks"))
