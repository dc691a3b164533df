"""Who sits at the arena's table: our own levels, and outside programs."""

import re
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from typing import NamedTuple

from spades.bots import LEVELS, choose
from spades.cli.arena.outside import PREFIX, Program
from spades.engine.errors import SpadesError, quoted
from spades.engine.moves import Move
from spades.engine.view import View

Team = tuple[str, str]

# A plus sign inside a command, as in `g++`, joins nothing.
_JOIN = re.compile(rf"\+\s*(?={PREFIX}|(?:{'|'.join(LEVELS)})\s*$)", re.IGNORECASE)


class Player(NamedTuple):
    name: str
    choose: Callable[[View], Move]
    clock: Callable[[], float] = time.process_time


def read_team(text: str) -> Team:
    """Two partners' names, from `standard` or `easy+cmd:./bot`."""
    is_command = text.strip().lower().startswith(PREFIX)
    first, *rest = _JOIN.split(text) if is_command or _JOIN.search(text) else text.split("+")
    if len(rest) > 1:
        raise SpadesError(f"A side has two players, and {quoted(text)} names {len(rest) + 1}.")
    return _read_name(first), _read_name(rest[0] if rest else first)


def _read_name(text: str) -> str:
    name = text.strip()
    if name.lower().startswith(PREFIX):
        return PREFIX + name[len(PREFIX) :]
    if name.lower() not in LEVELS:
        choices = ", ".join(LEVELS)
        raise SpadesError(f"There is no player {quoted(name)}: choose {choices} or cmd:COMMAND.")
    return name.lower()


def seat_team(team: Team, timeout: float, stack: ExitStack) -> tuple[Player, ...]:
    """Starts the team's players, which last as long as `stack`. Like partners share a process."""
    players = {}
    for name in dict.fromkeys(team):
        if name in LEVELS:
            players[name] = Player(name, partial(choose, name))
        else:
            program = stack.enter_context(closing(Program(name, timeout)))
            players[name] = Player(name, program.choose, time.perf_counter)
    return tuple(players[name] for name in team)
