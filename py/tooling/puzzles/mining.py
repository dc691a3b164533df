"""Fills each theme's share from self-play. A log holds what is found, so a run can be resumed."""

import time
from collections import Counter
from pathlib import Path

from spades.app.features.puzzles.library import Entry, Library, library_text, read_library
from spades.app.features.puzzles.themes import THEMES
from spades.app.play.roster import YOU
from spades.engine.cards import Cards
from tooling.puzzles import labels
from tooling.puzzles.finding import find
from tooling.puzzles.labels import Slot
from tooling.puzzles.self_play import SEAMS, decisions

_MOST_A_THEME = 40
_MOST_A_GRADE = 20  # in one theme
_MOST_AN_IDEA = 12  # in one theme
_MOST_ALIKE = 9  # in theme, grade and idea


class Mine:
    def __init__(self, log: Path, shipped: Library = (), seed: str = "") -> None:
        """Adds to the puzzles that are shipped, since players have progress in those.

        A line of the log is the number of a hand, and the library's line for what it gave.
        """
        self.hands = 0
        self._seed = f"puzzles{seed}"
        self._deals: set[tuple[Cards, ...]] = set()
        self.finds: list[Entry] = []
        self._log = log
        self._taken: Counter[Slot] = Counter()
        for entry in shipped:
            self._take(entry, is_shipped=True)
        for line in log.read_text(encoding="utf-8").splitlines() if log.exists() else ():
            number, text = line.split(" ", 1)
            self.hands = int(number)
            self._take(read_library(text)[0])

    def dig(self, seconds: float) -> None:
        """For so much processor time, or until the themes are full."""
        end, has_room = time.process_time() + seconds, self._has_room
        while time.process_time() < end and any(has_room(Slot(theme)) for theme in THEMES):
            self.hands += 1
            seam = SEAMS[self.hands % len(SEAMS)]
            if any(has_room(Slot(theme)) for theme in seam.themes):
                hand = decisions(seam, f"{self._seed}:{self.hands}")
                # One from a hand, or its play-out would give the others away.
                if found := next(filter(None, (find(*step, has_room) for step in hand)), None):
                    self._take(found)
                    with self._log.open("a", encoding="utf-8") as log:
                        log.write(f"{self.hands} {library_text((found,))}")

    def _take(self, entry: Entry, is_shipped: bool = False) -> None:
        """A logged find is passed over if the ideas or the shares have changed against it."""
        mined = entry.mined()
        puzzle = mined.puzzle()
        view, rival = puzzle.position.view(YOU), puzzle.tempting
        slot = labels.slot(view, puzzle.best, rival, mined.stake)
        deal = tuple(sorted(puzzle.position.deal.hands))  # the same from any seat
        if slot and (is_shipped or (self._has_room(slot) and deal not in self._deals)):
            self._deals.add(deal)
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
