"""A level's move as a generator, which the page runs a slice at a time."""

from collections.abc import Generator, Sequence

from spades.bots import Advice, choose, explain, master
from spades.bots.kernel_check import kernel_check
from spades.bots.names import COMPANY, Name
from spades.engine.moves import Move
from spades.engine.view import View


def think(level: str, view: View) -> Generator[None, None, Move]:
    """The same move as `choose`, however it is sliced. It may be dropped at any yield.

    Expert stands in for Master on a device that can't run the kernel.
    """
    if level == "master" and view.ask is not None:
        if (yield from kernel_check.passes()):
            return (yield from master.think(view))
        level = "expert"
    return choose(level, view)


def think_advice(
    level: str, view: View, names: Sequence[Name] = COMPANY
) -> Generator[None, None, Advice]:
    move = yield from think(level, view)
    return Advice(move, explain(view, move, names))
