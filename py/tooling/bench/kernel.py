"""The compiled kernel in the page, against interpreted Expert in the same run."""

import json
from statistics import mean

from tooling.bench.rig import Rig, Row, percentile
from tooling.driver import run_python

LOAD_KERNEL = """
import asyncio
from spades.bots.kernel_check import kernel_check

async def load():
    for _ in kernel_check.passes():
        await asyncio.sleep(0.01)
    assert not kernel_check.fault, kernel_check.fault
load()
"""
# Expert and the kernel take turns on each deal, so that a slow spell slows both. Expert's
# count of the last tricks is left out: the kernel's playouts have none, and it would flatter them.
TIME_HANDS = """
import json, time
from spades.bots import expert, master
from spades.bots.thinking import think
from spades.engine.match import Match
from spades.engine.rules import Rules
from spades.kernel import jobs, reading, turns

def timed(work):
    began = time.perf_counter()
    result = work()
    return 1000 * (time.perf_counter() - began), result

def by_expert(hand):
    while hand.turn is not None:
        hand = hand.after(expert.load().choose(hand.view(hand.turn)))

def by_kernel(hand, repeats=100):
    table = reading.read_opening(hand.view(0))
    table.hands = [reading.mask(hand.rules.pack, cards) for cards in hand.held]
    turns.start_hand(table)
    with master.machine().workspace() as workspace:
        workspace.write("guess.now", table)
        def work():
            for _ in range(repeats):
                workspace.run(jobs.START_TRIAL)
                workspace.run(jobs.PLAY_OUT)
        return timed(work)[0] / repeats

def step(thinking):
    try:
        next(thinking)
    except StopIteration as finished:
        return finished.value

def by_master(hand):
    while hand.turn is not None:
        view = hand.view(hand.turn)
        thinking, move, spent = think("master", view), None, 0
        while move is None:
            took, move = timed(lambda: step(thinking))
            times["slices"].append(took)
            spent += took
        times["moves"] += [spent] * (len(view.legal_moves()) > 1)
        hand = hand.after(move)

times = {"expert": [], "kernel": [], "moves": [], "slices": []}
for number in range(12):
    hand = Match.start(Rules(), f"kernel {number}").hand
    by_master(hand)
    times["expert"].append(timed(lambda: by_expert(hand))[0])
    times["kernel"].append(by_kernel(hand))
json.dumps(times)
"""


def measure(rig: Rig) -> list[Row]:
    with rig.game() as page:
        run_python(page, LOAD_KERNEL)
        times = json.loads(run_python(page, TIME_HANDS))
    expert, kernel = mean(times["expert"]), mean(times["kernel"])
    slow, longest = percentile(times["moves"], 0.95), max(times["slices"])
    return [
        Row(
            "a hand played out by the kernel, against interpreted Expert",
            f"{expert / kernel:.0f} × as fast ({kernel:.2f} ms against {expert:.0f} ms)",
            "150 × or more",
            expert >= 150 * kernel,
        ),
        Row(
            "Master’s move, 95th percentile, against Expert’s whole hand",
            f"{slow / expert:.1f} × ({slow:.0f} ms, {len(times['moves'])} moves)",
            "at most 6 ×",
            slow <= 6 * expert,
        ),
        Row(
            "Master’s longest slice, loading the module included",
            f"{longest:.0f} ms (median {percentile(times['slices'], 0.5):.1f} ms)",
            "at most 50 ms",
            longest <= 50,
        ),
    ]
