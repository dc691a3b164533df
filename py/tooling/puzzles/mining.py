"""Fills each theme's share from self-play. A log holds what is found, so a run can be resumed."""

import json
import time
from collections.abc import Collection
from pathlib import Path

from spades.app.puzzles.puzzle import DIFFICULTIES, puzzle_record, read_puzzle
from spades.app.puzzles.themes import THEMES
from tooling.puzzles.finding import Find, find
from tooling.puzzles.labels import Slot
from tooling.puzzles.self_play import SEAMS, positions

_SEED = "puzzles"
_MOST_A_GRADE = 20  # of one theme and difficulty
_MOST_ALIKE = 7  # that also share an idea


class Mine:
    def __init__(self, log: Path) -> None:
        """Each line of the log is a puzzle, with the number of the hand that it came from."""
        self._log = log
        lines = log.read_text(encoding="utf-8").splitlines() if log.exists() else []
        entries = list(map(json.loads, lines))
        self.hands = max((number for number, _, _ in entries), default=0)
        self.finds = [Find(read_puzzle(record), Slot(*slot)) for _, record, slot in entries]

    def dig(self, seconds: float, themes: Collection[str] = THEMES) -> None:
        """For so much processor time, or until the themes are full."""

        def has_room(slot: Slot) -> bool:
            return slot.theme in themes and self._has_room(slot)

        end = time.process_time() + seconds
        while time.process_time() < end and any(has_room(Slot(theme)) for theme in themes):
            self.hands += 1
            seam = SEAMS[self.hands % len(SEAMS)]
            if any(has_room(Slot(theme)) for theme in seam.themes):
                hand = positions(seam, f"{_SEED}:{self.hands}")
                decisions = zip(hand, hand[-1].moves, strict=False)
                finds = (find(position, move, has_room) for position, move in decisions)
                # One from a hand, or its play-out would give the others away.
                if found := next(filter(None, finds), None):
                    self._keep(found)

    def _keep(self, found: Find) -> None:
        self.finds.append(found)
        with self._log.open("a", encoding="utf-8") as log:
            print(json.dumps([self.hands, puzzle_record(found.puzzle), found.slot]), file=log)

    def _has_room(self, slot: Slot) -> bool:
        taken = [other for _, other in self.finds if other.theme == slot.theme]
        if slot.difficulty is None:
            return len(taken) < _MOST_A_GRADE * len(DIFFICULTIES)
        taken = [other for other in taken if other.difficulty == slot.difficulty]
        return len(taken) < _MOST_A_GRADE and taken.count(slot) < _MOST_ALIKE
