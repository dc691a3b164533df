"""Fills each theme's share from self-play. A log holds what is found, so a run can be resumed."""

import time
from collections import Counter
from pathlib import Path

from spades.app.features.puzzles.library import Entry, library_text, read_library
from spades.app.features.puzzles.themes import THEMES
from spades.app.play.roster import YOU
from tooling.puzzles import labels
from tooling.puzzles.finding import find
from tooling.puzzles.labels import Slot
from tooling.puzzles.self_play import SEAMS, decisions

_SEED = "puzzles"
_MOST_A_THEME = 40
_MOST_A_GRADE = 20  # in one theme
_MOST_AN_IDEA = 12  # in one theme
_MOST_ALIKE = 9  # in theme, grade and idea


class Mine:
    def __init__(self, log: Path) -> None:
        """A line of the log is the number of a hand, and the library's line for what it gave."""
        self.hands = 0
        self.finds: list[Entry] = []
        self._log = log
        self._taken: Counter[Slot] = Counter()
        for line in log.read_text(encoding="utf-8").splitlines() if log.exists() else ():
            number, text = line.split(" ", 1)
            self.hands = int(number)
            self._take(*read_library(text))

    def dig(self, seconds: float) -> None:
        """For so much processor time, or until the themes are full."""
        end, has_room = time.process_time() + seconds, self._has_room
        while time.process_time() < end and any(has_room(Slot(theme)) for theme in THEMES):
            self.hands += 1
            seam = SEAMS[self.hands % len(SEAMS)]
            if any(has_room(Slot(theme)) for theme in seam.themes):
                hand = decisions(seam, f"{_SEED}:{self.hands}")
                # One from a hand, or its play-out would give the others away.
                if found := next(filter(None, (find(*step, has_room) for step in hand)), None):
                    self._take(found)
                    with self._log.open("a", encoding="utf-8") as log:
                        log.write(f"{self.hands} {library_text((found,))}")

    def _take(self, entry: Entry) -> None:
        """A logged find is passed over if the ideas or the shares have changed against it."""
        mined = entry.mined()
        puzzle = mined.puzzle()
        view, rival = puzzle.position.view(YOU), puzzle.tempting
        slot = labels.slot(view, puzzle.best, rival, mined.stake)
        if slot and self._has_room(slot):
            self.finds.append(entry._replace(theme=slot.theme, difficulty=slot.difficulty or 0))
            self._taken.update(_shares(slot).keys())

    def _has_room(self, slot: Slot) -> bool:
        return all(self._taken[share] < most for share, most in _shares(slot).items())


def _shares(slot: Slot) -> dict[Slot, int]:
    theme, grade, idea = slot
    return {
        slot: _MOST_ALIKE,
        Slot(theme, None, idea): _MOST_AN_IDEA,
        Slot(theme, grade): _MOST_A_GRADE,
        Slot(theme): _MOST_A_THEME,
    }
