"""What a device stores of a table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from spades.app.features.live.dealing.score_sheet import tally
from spades.app.features.live.link import LiveLink
from spades.app.features.live.network.messages import Remark, TurnedAway
from spades.app.features.live.seats.people import Person
from spades.app.features.live.seats.plan import SeatingPlan
from spades.app.features.live.seats.seating import SeatingRecord
from spades.app.features.live.shapes import Hex
from spades.app.features.live.table.sitting import SittingRecord
from spades.app.storage.codec import Count
from spades.app.storage.stored import Stored


class Keys(NamedTuple):
    """The right to a seat and to its cards, which must never be backed up or shown."""

    link: LiveLink
    private_key: Hex


@dataclass(frozen=True)
class TableRecord:
    """Only what everyone at the table has seen."""

    me: Person
    lobby: SeatingPlan | None = None
    sitting: SittingRecord | None = None
    seating: SeatingRecord = SeatingRecord()  # noqa: RUF009 (it is frozen)
    turned_away: TurnedAway = ()
    remark: Remark | None = None
    has_left: bool = False
    roll_call: Count = 0
    serial: Count = 0


class SavedTable(NamedTuple):
    keys: Keys
    table: TableRecord

    @property
    def others(self) -> tuple[Person, ...]:
        record = self.table
        plan = record.sitting.plan if record.sitting else record.lobby
        people = plan.people if plan else {}
        return tuple(person for key, person in people.items() if key != record.me.key)

    @property
    def is_unfinished(self) -> bool:
        sitting = self.table.sitting
        if sitting is None or sitting.is_playing:
            return True
        return not tally(sitting.score_sheet, sitting.plan.rules).is_over

    def checked(self) -> "SavedTable":
        if sitting := self.table.sitting:
            tally(sitting.score_sheet, sitting.plan.rules)
        return self


Save = Callable[[SavedTable], object]

# With no `describe`, it stays out of backups.
SAVED_TABLE: Stored[SavedTable | None] = Stored("live-table", SavedTable | None, None, "live table")
