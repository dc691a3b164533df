"""One's record in live matches: in all, and beside and against each name.

A table may finish in a tab that isn't the one that writes. So its result waits in the table's own
store, until the tab that writes adds it to the record.
"""

from typing import Annotated, NamedTuple

from spades.app.features.live.table.snapshot import Snapshot
from spades.app.play.typed_names import player_name
from spades.app.storage.codec import Count, latest
from spades.app.storage.store import Store
from spades.app.storage.stored import Stored
from spades.engine.seats import SEATS

NAMES_KEPT = 100
_IDS_KEPT = 20
_Name = Annotated[str, player_name]


class MatchResult(NamedTuple):
    id: str  # of its last deal
    is_won: bool
    partners: tuple[_Name, ...]  # people only
    opponents: tuple[_Name, ...]


class Wins(NamedTuple):
    won: Count = 0
    played: Count = 0

    def after(self, is_won: bool) -> "Wins":
        return Wins(self.won + is_won, self.played + 1)


class Acquaintance(NamedTuple):
    name: _Name
    beside: Wins = Wins()
    against: Wins = Wins()


class LiveRecord(NamedTuple):
    matches: Wins = Wins()
    people: Annotated[tuple[Acquaintance, ...], latest(NAMES_KEPT)] = ()  # the last seen is last
    counted: Annotated[tuple[str, ...], latest(_IDS_KEPT)] = ()

    def with_result(self, result: MatchResult) -> "LiveRecord":
        if result.id in self.counted:
            return self
        people = {each.name.casefold(): each for each in self.people}
        for role, names in (("beside", result.partners), ("against", result.opponents)):
            for key, name in {name.casefold(): name for name in names}.items():
                known = people.pop(key, Acquaintance(name))
                wins = getattr(known, role).after(result.is_won)
                people[key] = known._replace(name=name, **{role: wins})
        return LiveRecord(
            self.matches.after(result.is_won),
            tuple(people.values())[-NAMES_KEPT:],
            (*self.counted, result.id)[-_IDS_KEPT:],
        )

    def erased(self) -> "LiveRecord":
        """A match that is still on the table must not be counted again."""
        return LiveRecord(counted=self.counted)


LIVE_RECORD = Stored(
    "live-record",
    LiveRecord,
    LiveRecord(),
    "live matches",
    lambda record: f"{record.matches.played} played",
)
UNCOUNTED: Stored[tuple[MatchResult, ...]] = Stored(
    "live-results", tuple[MatchResult, ...], (), "live results"
)


def result_of(snapshot: Snapshot) -> MatchResult | None:
    """A match counts for those who played its last hand."""
    seats, rules = snapshot.hand_seats, snapshot.rules
    if snapshot.winner is None or rules is None or snapshot.me not in seats:
        return None
    side = rules.side_of(seats.index(snapshot.me))
    others = {seat: one.name for seat in SEATS if (one := seats[seat]) and one != snapshot.me}
    return MatchResult(
        snapshot.score_sheet[-1].deal,
        snapshot.winner == side,
        tuple(name for seat, name in others.items() if seat in rules.sides[side]),
        tuple(name for seat, name in others.items() if seat not in rules.sides[side]),
    )


def note_result(table_store: Store, result: MatchResult) -> None:
    table_store.forget_changed(UNCOUNTED)
    table_store.change(UNCOUNTED, lambda waiting: tuple(dict.fromkeys((*waiting, result))))


def count_results(table_store: Store, store: Store) -> None:
    if store.is_resting:
        return
    table_store.forget_changed(UNCOUNTED)
    for result in table_store.get(UNCOUNTED):
        store.set(LIVE_RECORD, store.get(LIVE_RECORD).with_result(result))
    if not store.failure:
        table_store.change(UNCOUNTED, lambda _: ())
