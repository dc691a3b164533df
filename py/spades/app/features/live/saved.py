"""What a device stores of a table: `{"format": 1, "keys": …, "table": …}`.

`keys` is the right to a seat and to its cards, and must never be backed up or shown. `table`
holds only what everyone at the table has seen.
"""

import json
from dataclasses import dataclass
from typing import Any

from spades.app.features.live.game import GameRecord
from spades.app.features.live.link import Link
from spades.app.features.live.messages import Remark, TurnedAway
from spades.app.features.live.people import Person
from spades.app.features.live.roster import Roster
from spades.app.features.live.seating import SeatingRecord
from spades.app.features.live.shapes import Count, Hex, read, to_json
from spades.engine.errors import NewerVersionError
from spades.engine.records import read_field

FORMAT = 1


@dataclass(frozen=True)
class Keys:
    link: Link
    private_key: Hex


@dataclass(frozen=True)
class TableRecord:
    me: Person
    lobby: Roster | None = None
    game: GameRecord | None = None
    seating: SeatingRecord = SeatingRecord()  # noqa: RUF009 (it is frozen)
    turned_away: TurnedAway = ()
    remark: Remark | None = None
    has_left: bool = False
    roll_call: Count = 0
    serial: Count = 0


def saved_value(keys: Keys, table: TableRecord) -> dict[str, Any]:
    value: dict[str, Any] = json.loads(to_json({"format": FORMAT, "keys": keys, "table": table}))
    return value


def read_saved(value: object) -> tuple[Keys, TableRecord]:
    """Raises `SpadesError`. It touches no network, so the first screen can offer a return."""
    if read_field(value, "format", int) > FORMAT:
        raise NewerVersionError("This table")
    keys, table = read_field(value, "keys", dict), read_field(value, "table", dict)
    return read(Keys, keys), read(TableRecord, table)
