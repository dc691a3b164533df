"""What is chosen before the first deal: the rules, and how well the others play."""

from typing import NamedTuple

from spades.app.play.roster import YOU
from spades.bots import LEVELS
from spades.engine.errors import NewerVersionError, quoted
from spades.engine.records import Record, read_field
from spades.engine.rules import Rules
from spades.engine.seats import Seat


class Levels(NamedTuple):
    opponents: str = "standard"
    partner: str = "standard"

    def of(self, rules: Rules, seat: Seat) -> str:
        return self.partner if rules.side_of(seat) == rules.side_of(YOU) else self.opponents


class Lineup(NamedTuple):
    rules: Rules = Rules()
    levels: Levels = Levels(partner="expert")  # nobody wants to lose by a partner's mistake


def read_levels(record: object) -> Levels:
    levels = Levels(*(read_field(record, name, str) for name in Levels._fields))
    for level in levels:
        if level not in LEVELS:
            raise NewerVersionError(f"The level {quoted(level)}")
    return levels


def lineup_record(lineup: Lineup) -> Record:
    return {"rules": lineup.rules.options(), "levels": lineup.levels._asdict()}


def read_lineup(record: object) -> Lineup:
    rules = Rules.from_record(read_field(record, "rules", dict))
    return Lineup(rules, read_levels(read_field(record, "levels", dict)))
