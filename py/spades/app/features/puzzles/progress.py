"""Which of the mined puzzles the player has solved, and which missed."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from spades.app.features.statistics.fields import read_date
from spades.app.storage.store import Store
from spades.engine.records import read_field, read_list


class Progress(NamedTuple):
    """By id. Ids that this version's puzzles lack are kept."""

    solved: frozenset[str]
    missed: Mapping[str, date]  # when last, for those not solved since

    def can_solve(self, puzzle_id: str, today: date) -> bool:
        """Not on the day that the player was shown the answer."""
        return puzzle_id not in self.solved and self.missed.get(puzzle_id) != today

    def with_answer(self, puzzle_id: str, is_right: bool, today: date) -> "Progress":
        if not self.can_solve(puzzle_id, today):
            return self
        others = {other: day for other, day in self.missed.items() if other != puzzle_id}
        if is_right:
            return Progress(self.solved | {puzzle_id}, others)
        return Progress(self.solved, others | {puzzle_id: today})


def stored_progress(store: Store) -> Progress:
    return store.read("puzzles", read_progress) or Progress(frozenset(), {})


def save_progress(store: Store, progress: Progress) -> None:
    missed = {puzzle_id: day.isoformat() for puzzle_id, day in progress.missed.items()}
    store.write("puzzles", {"solved": sorted(progress.solved), "missed": missed})


def read_progress(record: object) -> Progress:
    missed = read_field(record, "missed", dict)
    solved = frozenset(read_list(record, "solved", str))
    return Progress(solved, {puzzle_id: read_date(missed, puzzle_id) for puzzle_id in missed})
