"""Whether the game gets heavier the longer it is played."""

from statistics import median

from playwright.sync_api import Page

from spades.app.play.lineup import LINEUP, Levels, Lineup
from tooling.bench.records import records_of
from tooling.bench.rig import Rig, Row
from tooling.driver import play_until, run_python

EARLY_HAND, LATE_HAND = 20, 200
QUICKEST = LINEUP.write(Lineup(levels=Levels("easy", "easy")))
# How much of WebAssembly's memory Python has claimed. The memory itself grows only in big steps.
PYTHON_HEAP = "import gc, pyodide_js; gc.collect(); pyodide_js._module._sbrk(0)"
# One hand through a session of its own, which saves as the page's does but draws nothing.
TIME_MOVES = """
import datetime, time
from spades.app.features.statistics.recorder import HandRecorder
from spades.app.play.session import Session
from spades.app.storage.store import Store
from spades.ui.browser.storage import LocalStorage

session = Session(Store(LocalStorage()))
HandRecorder(session, datetime.date.today)
session.load()
session.end_match()
session.start_match()
spent = moves = 0
while session.game.phase != "summary":
    hand = session.game.hand
    move = hand.view(hand.turn).legal_moves()[-1]
    began = time.perf_counter()
    session.step(move)
    spent += time.perf_counter() - began
    moves += 1
1000 * spent / moves
"""


def memory(rig: Rig) -> list[Row]:
    with rig.game("?speed=off", lineup=QUICKEST) as page:
        play_until(page, "bid", times=EARLY_HAND)
        early = _footprint(rig, page)
        play_until(page, "bid", times=LATE_HAND - EARLY_HAND)
        late = _footprint(rig, page)
    return [
        Row(
            f"{name}, hand {LATE_HAND} against hand {EARLY_HAND}",
            f"{late[name]:g} against {early[name]:g}: {late[name] / early[name] - 1:+.1%}",
            "within 10%",
            late[name] <= early[name] * 1.1,
        )
        for name in early
    ]


def _footprint(rig: Rig, page: Page) -> dict[str, float]:
    # The first screen is always the same, whereas the cards of one hand can have far more pips.
    play_until(page, "start")
    devtools = rig.profile.new_cdp_session(page)
    # Each language frees what the other has let go of, so it takes a few rounds.
    for _ in range(3):
        python_heap = run_python(page, PYTHON_HEAP)
        devtools.send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(200)
    javascript_heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
    return {
        "memory in MB": round((python_heap + javascript_heap) / 1e6, 1),
        "DOM nodes": devtools.send("Memory.getDOMCounters")["nodes"],
    }


def saving(rig: Rig) -> list[Row]:
    times = []
    for hands in (10, 10_000):
        with rig.game("?speed=off", **records_of(hands)) as page:
            times.append(median(run_python(page, TIME_MOVES) for _ in range(7)))
    few, many = times
    measure = "time to save a move, 10,000 hands in the statistics against 10"
    result = f"{many:.2f} ms against {few:.2f} ms: {many / few:.2f} ×"
    return [Row(measure, result, "within 2 ×", many <= 2 * few)]
