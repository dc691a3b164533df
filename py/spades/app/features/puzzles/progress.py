"""Which of the mined puzzles the player has solved, and which missed."""

from collections.abc import Mapping
from datetime import date
from typing import Annotated, NamedTuple

from spades.app.storage.codec import Codec, codec_for
from spades.app.storage.stored import Stored

_ID_SET = Codec(lambda ids: frozenset(codec_for(tuple[str, ...]).read(ids)), sorted)


class Progress(NamedTuple):
    """Puzzles by id. An id is kept even if this version has no such puzzle."""

    solved: Annotated[frozenset[str], _ID_SET] = frozenset()
    missed: Mapping[str, date] = {}  # the date of the last miss, for those not solved since

    def can_solve(self, puzzle_id: str, today: date) -> bool:
        """Whether an answer counts: not once it is solved, nor on the day that it was missed."""
        return puzzle_id not in self.solved and self.missed.get(puzzle_id) != today

    def with_answer(self, puzzle_id: str, is_right: bool, today: date) -> "Progress":
        if not self.can_solve(puzzle_id, today):
            return self
        others = {other: day for other, day in self.missed.items() if other != puzzle_id}
        if is_right:
            return Progress(self.solved | {puzzle_id}, others)
        return Progress(self.solved, others | {puzzle_id: today})


PROGRESS = Stored("puzzles", Progress, Progress(), "puzzles", lambda p: f"{len(p.solved)} solved")
