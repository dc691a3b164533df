"""The computer players. Each is a deterministic function of one seat's `View`."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from spades.bots import easy, expert, master, standard
from spades.bots.names import COMPANY, Name
from spades.bots.reasons import explain, narrate
from spades.engine.errors import SpadesError, quoted
from spades.engine.moves import Move
from spades.engine.view import View

__all__ = ["LEVELS", "Advice", "Name", "advise", "choose", "explain", "narrate"]

_PLAYERS: dict[str, Callable[[View], Move]] = {
    "easy": easy.choose,
    "standard": standard.choose,
    "expert": expert.choose,
    "master": master.choose,
}
LEVELS = tuple(_PLAYERS)  # weakest first


class Advice(NamedTuple):
    move: Move
    reason: str


def choose(level: str, view: View) -> Move:
    """The move that a player of this level makes."""
    if level not in _PLAYERS:
        raise SpadesError(f"There is no level {quoted(level)}: choose {', '.join(LEVELS)}.")
    if view.ask is None:
        raise SpadesError("It isn’t this seat’s turn.")
    return _PLAYERS[level](view)


def advise(level: str, view: View, names: Sequence[Name] = COMPANY) -> Advice:
    """The same move as `choose`, with a one-line reason."""
    move = choose(level, view)
    return Advice(move, explain(view, move, names))
