"""What is chosen before the first deal: the rules, and how well the computer players play."""

from typing import Annotated, NamedTuple

from spades.app.storage.stored import Stored
from spades.bots import LEVELS
from spades.engine.errors import NewerVersionError, quoted
from spades.engine.rules import Rules


def known_level(level: str) -> str:
    if level not in LEVELS:
        raise NewerVersionError(f"The level {quoted(level)}")
    return level


Level = Annotated[str, known_level]


class Levels(NamedTuple):
    opponents: Level = "standard"
    partner: Level = "standard"


class Lineup(NamedTuple):
    rules: Rules = Rules()
    levels: Levels = Levels(partner="expert")  # nobody wants to lose by a partner's mistake


LINEUP = Stored("lineup", Lineup, Lineup(), "choice of game", lambda _: "Saved")
