"""Has the kernel play moves out, on deals that fit what one seat knows.

It is given a `View` and nothing else, so hindsight can't enter.
"""

from collections.abc import Generator
from typing import NamedTuple

from spades.app.features.review.outcomes import bag_debt
from spades.app.play.roster import Roster
from spades.bots.kernel_check import kernel_check
from spades.bots.master import machine, odds_weights
from spades.engine.moves import Move
from spades.engine.seats import SEATS
from spades.engine.view import View
from spades.kernel import jobs
from spades.kernel.inference import PERCENT
from spades.kernel.odds import EXPERT_SEAT, MIMIC_SEAT, ROUGH_SEAT
from spades.kernel.reading import as_options
from spades.kernel.trials import FINENESS, MOST_BAGS

BATCH = 16  # deals: an order is for a whole number of batches
_FIRST_STEPS = 60  # of the Markov chain that draws the deals, before an order's first deal
_SLICE_PASSES = 500
# Master plays out as Expert does, since its own search rests on Expert's networks.
_STYLES = {"easy": ROUGH_SEAT, "standard": MIMIC_SEAT}


class Order(NamedTuple):
    view: View
    roster: Roster
    moves: tuple[Move, ...]
    seed: int
    deals: int


# For each move of an order: its points, chances and endings, deal by deal.
Results = list[tuple[list[float], list[float], list[int]]]


def fill(order: Order) -> Generator[None, None, Results]:
    """Play an order out, with Expert going on for the viewer. It yields every few milliseconds."""
    if not (yield from kernel_check.passes()):
        raise RuntimeError("This device can’t run the kernel.") from kernel_check.fault
    view, roster, moves, seed, deals = order
    styles = [_STYLES.get(player.level, EXPERT_SEAT) for player in roster.players]
    styles[view.seat] = EXPERT_SEAT
    beginners = sum(1 << seat for seat in SEATS if styles[seat] == ROUGH_SEAT)
    masks = [sum(1 << option for option in as_options(view.rules.pack, move)) for move in moves]
    debts = [round(FINENESS * bag_debt(view.table, bags)) for bags in range(MOST_BAGS)]
    count, wait = len(moves), _FIRST_STEPS
    # Between deals: more where playouts cost much, and late in the hand, where steps cost little.
    steps = 3 + min(count, 12) + 6 * (view.table.tricks_left <= 5)
    points: list[float] = []
    chances: list[float] = []
    endings: list[int] = []
    with machine().workspace() as workspace:
        yield
        experts = [PERCENT * (style == EXPERT_SEAT) for style in styles]
        if not workspace.begin(view, experts, seed, beginners):
            raise AssertionError("No deal fits a hand that was really played.")
        workspace.write("trials.steps", steps, count, masks)
        workspace.write("trials.debts", debts)
        workspace.write("trials.oddsmaker", styles, odds_weights())
        for _ in range(deals // BATCH):
            size = BATCH * count
            workspace.write("trials.done", 0, size, wait)
            while workspace.run(jobs.TRY_MOVES, _SLICE_PASSES):
                yield
            points += [parts / FINENESS for parts in workspace.read("trials.points", size)]
            chances += [parts / FINENESS for parts in workspace.read("trials.chances", size)]
            endings += workspace.read("trials.endings", size)
            wait = steps
            yield
    return [(points[k::count], chances[k::count], endings[k::count]) for k in range(count)]
