"""Plays moves out to the end of the hand, on a deal that fits what one seat knows.

The kernel is given a `View` and nothing else, so hindsight can't enter.
"""

from collections.abc import Iterable

from spades.app.lineup import Levels
from spades.bots.master import machine
from spades.engine.moves import BLIND, Move
from spades.engine.seats import SEATS
from spades.engine.table import Table
from spades.engine.view import View
from spades.kernel import jobs
from spades.kernel.inference import PERCENT
from spades.kernel.machine import Workspace
from spades.kernel.reading import as_options

# Each deal starts a chain of its own, so that deals are independent.
_CHAIN_STEPS = 40
_MIMICKED = ("easy", "standard")


def play_out(view: View, moves: Iterable[Move], levels: Levels, seed: int) -> list[Table]:
    """For each move, the final bids and tricks. Expert plays on for the viewer."""
    seated = [None if seat == view.seat else levels.of(view.rules, seat) for seat in SEATS]
    erratic = sum(1 << seat for seat in SEATS if seated[seat] == "easy")
    ends = []
    with machine().workspace() as workspace:
        workspace.begin(view, [PERCENT * (level not in _MIMICKED) for level in seated], seed)
        workspace.run(jobs.STIR, _CHAIN_STEPS)
        for move in moves:
            workspace.run(jobs.START_TRIAL)
            for option in as_options(view.rules.pack, move):
                workspace.run(jobs.MOVE, option)
            workspace.run(jobs.PLAY_OUT, erratic)
            ends.append(_ending(view.table, workspace))
    return ends


def _ending(table: Table, workspace: Workspace) -> Table:
    bids, blind, six, won = (
        workspace.read(f"trial.{name}", len(SEATS)) for name in ("bids", "blind", "six", "won")
    )
    if not table.bids_itself:
        table = table._replace(bids=tuple(BLIND if blind[s] else bids[s] for s in SEATS))
    return table._replace(won=tuple(won), six=six.index(1) if any(six) else None)
