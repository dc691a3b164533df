"""How fast the review is in the page, against the released version on the same hands."""

from statistics import median
from typing import NamedTuple

from spades.app.game import Game, game_record
from spades.app.kinds import OPENED
from spades.app.lineup import Levels
from spades.engine.hand import Hand
from spades.engine.match import Match
from tooling.bench import released
from tooling.bench.blunders import BLUNDERS, planted
from tooling.bench.response import WATCH_TASKS
from tooling.bench.rig import Rig, Row

TIMED_HANDS = 4
PLAYOUTS_BY_TEN_SECONDS = 10_000  # what `reviewer` allows a review, so the page must reach it
# From the click until the headline gives a verdict, and the moves played out by ten seconds.
# The released version counts deals, and plays two moves out on each.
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
    const effort = text("review-effort");
    const count = parseInt(effort.replaceAll(",", "")) || 0;
    return [(await verdict) / 1000, count * (/deals/.test(effort) ? 2 : 1)];
}"""


class Timing(NamedTuple):
    seconds: float
    playouts: int
    tasks: list[float]


def measure(rig: Rig) -> list[Row]:
    old_rig = rig._replace(site=rig.host.publish(released.site(), "/released/"))
    with old_rig.game():
        pass  # its first visit
    cases = planted(dict(list(BLUNDERS.items())[-TIMED_HANDS:]), 1, "timed")
    pairs = [(_time(old_rig, case.hand), _time(rig, case.hand)) for case in cases]
    old, new = zip(*pairs, strict=True)
    before, now = (median(timing.seconds for timing in side) for side in (old, new))
    few, many = (median(timing.playouts for timing in side) for side in (old, new))
    tasks = [task for timing in new for task in timing.tasks]
    return [
        Row(
            f"Review, until the first verdicts, median of {TIMED_HANDS} hands",
            f"{now:.2f} s, against the released {before:.2f} s: {now / before:.2f}",
            "a fifth",
            now <= before / 5,
        ),
        Row(
            "moves played out in the first 10 s, median",
            f"{many:,.0f}, against the released {few:,.0f}: {many / max(few, 1):.1f} ×",
            f"15 ×, and {PLAYOUTS_BY_TEN_SECONDS:,}",
            many >= max(15 * few, PLAYOUTS_BY_TEN_SECONDS),
        ),
        Row(
            "main-thread tasks over 50 ms in those reviews",
            f"{len(tasks)}, the longest {max(tasks):.0f} ms" if tasks else "0",
            "none",
            not tasks,
        ),
    ]


def _time(rig: Rig, hand: Hand) -> Timing:
    with rig.game(asides=[game_record(Game(Match(None, (hand,)), Levels(), OPENED))]) as page:
        page.wait_for_timeout(1000)  # as a player reads the summary
        page.evaluate(WATCH_TASKS)
        seconds, playouts = page.evaluate(TIME_REVIEW)
        return Timing(seconds, playouts, page.evaluate("longTasks"))
