"""How the table feels in play with Master in every seat: taps, long tasks, moves and rest."""

import json

from playwright.sync_api import Page

from spades.app.play.lineup import LINEUP, Levels, Lineup
from tooling.bench.records import records_of
from tooling.bench.rig import Rig, Row, percentile
from tooling.driver import play_until, run_python

STRONGEST = LINEUP.write(Lineup(levels=Levels("master", "master")))
TAPS = 100
QUIET_MS = 250
# The game draws and animates as it always does, but its pauses are a tenth as long.
HURRY = "{ const wait = setTimeout; setTimeout = (call, ms) => wait(call, ms / 10); }"
# From the touch leaving the glass to the end of the first frame that has the card elsewhere.
TIME_TAPS = """window.taps = [];
addEventListener("pointerup", ({ target, timeStamp }) => {
    const card = target.closest("#hand [data-card]");
    const check = () => {
        const { x, y } = card.firstElementChild.getBoundingClientRect();
        if (Math.hypot(x - resting.x, y - resting.y) < 10) return requestAnimationFrame(check);
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => taps.push(performance.now() - timeStamp);
        port2.postMessage(null);
    };
    if (card) requestAnimationFrame(check);
}, true);"""
# Waits for the card to come to rest, and gives the point to touch.
AIM = """async (card) => {
    await Promise.allSettled(card.getAnimations({ subtree: true }).map((one) => one.finished));
    window.resting = card.firstElementChild.getBoundingClientRect();
    return [resting.x + 20, resting.y + 25];
}"""
WATCH_TASKS = """() => {
    window.longTasks = [];
    const note = (list) => longTasks.push(...list.getEntries().map((task) => task.duration));
    new PerformanceObserver(note).observe({ type: "longtask" });
}"""
# Notes every timer and frame that has been asked for and has neither run nor been canceled.
WATCH_TIMERS = """window.pending = new Set();
window.fired = 0;
for (const [set, clear] of [
    ["setTimeout", "clearTimeout"],
    ["setInterval", "clearInterval"],
    ["requestAnimationFrame", "cancelAnimationFrame"],
]) {
    const [realSet, realClear] = [window[set], window[clear]];
    window[set] = (call, ms) => {
        const id = realSet((...args) => {
            fired += 1;
            if (set !== "setInterval") pending.delete(set + id);
            call(...args);
        }, ms);
        pending.add(set + id);
        return id;
    };
    window[clear] = (id) => { pending.delete(set + id); realClear(id); };
}"""
HIDE = """() => {
    Object.defineProperties(document, {
        hidden: { value: true },
        visibilityState: { value: "hidden" },
    });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# Each move of Expert's that was a choice, in ten hands, timed in the page's own Python.
TIME_MOVES = """
import json, time
from spades.bots import choose
from spades.engine.match import Match
from spades.engine.rules import Rules

times = []
for number in range(10):
    hand = Match.start(Rules(), f"moves {number}").hand
    while hand.turn is not None:
        view, began = hand.view(hand.turn), time.perf_counter()
        move = choose("expert", view)
        times += [1000 * (time.perf_counter() - began)] * (len(view.legal_moves()) > 1)
        hand = hand.after(move)
json.dumps(times)
"""
LEGAL_CARD = '#hand [data-card]:not([aria-disabled="true"])'


def taps(rig: Rig) -> list[Row]:
    with rig.game(script=HURRY + TIME_TAPS, lineup=STRONGEST) as page:
        devtools = rig.profile.new_cdp_session(page)
        for count in range(1, TAPS + 1):
            play_until(page, "play")
            point = page.locator(LEGAL_CARD).last.evaluate(AIM)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            # Playwright keeps out of the page meanwhile: `Locator.tap` and polling both run in it.
            page.wait_for_timeout(QUIET_MS)
            page.touchscreen.tap(*point)
            page.wait_for_timeout(QUIET_MS)
            page.wait_for_function("(count) => taps.length >= count", arg=count, polling=50)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        times = page.evaluate("taps")
    slow = percentile(times, 0.95)
    result = f"{slow:.0f} ms (median {percentile(times, 0.5):.0f} ms, {TAPS} taps)"
    measure = "tap until the card moves, 95th percentile, CPU throttled 4×"
    return [Row(measure, result, "under 100 ms", slow < 100)]


def long_tasks(rig: Rig) -> list[Row]:
    with rig.game(script=HURRY, lineup=STRONGEST, **records_of(1000)) as page:
        page.evaluate(WATCH_TASKS)
        play_until(page, "over")
        hands = page.locator(".score-sheet tbody tr").count()
        tasks = page.evaluate("longTasks")
    longest = f", the longest {max(tasks):.0f} ms" if tasks else ""
    result = f"{len(tasks)} in {hands} hands{longest}"
    return [Row("main-thread tasks over 50 ms in a match", result, "none", not tasks)]


def moves(rig: Rig) -> list[Row]:
    with rig.game() as page:
        times = json.loads(run_python(page, TIME_MOVES))
    slow = percentile(times, 0.95)
    result = f"{slow:.1f} ms (median {percentile(times, 0.5):.1f} ms, {len(times)} moves)"
    return [Row("Expert’s move, 95th percentile", result, "under 20 ms", slow < 20)]


def rest(rig: Rig) -> list[Row]:
    with rig.game(script=WATCH_TIMERS, lineup=STRONGEST) as page:
        play_until(page, "play")
        waiting = _activity(page)
        play_until(page, "wait")
        page.evaluate(HIDE)
        hidden = _activity(page)
    return [
        Row(
            state,
            f"{timers} timers, {animations} animations",
            "no timers, no frames",
            not timers and not animations,
        )
        for state, (timers, animations) in (("waiting for the player", waiting), ("hidden", hidden))
    ]


def _activity(page: Page) -> tuple[int, int]:
    """Once the last move has played out: timers and frames in two seconds, and animations."""
    page.wait_for_timeout(3000)
    page.evaluate("fired = 0")
    page.wait_for_timeout(2000)
    running = "document.getAnimations().filter((one) => one.playState === 'running').length"
    return page.evaluate("fired + pending.size"), page.evaluate(running)
