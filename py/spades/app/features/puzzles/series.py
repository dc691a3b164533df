"""Puts puzzles on the table one after another, and records the first answer to each."""

from collections.abc import Callable
from datetime import date

from spades.app.features.puzzles.library import Entry, Library, Selection
from spades.app.features.puzzles.mistakes import MISTAKES, Mistake
from spades.app.features.puzzles.modes import Attempt, PlayOut, attempt_in, puzzle_game
from spades.app.features.puzzles.progress import PROGRESS
from spades.app.features.puzzles.puzzle import read_puzzle
from spades.app.play.change import Change
from spades.app.play.session import Session
from spades.engine.errors import SpadesError


class PuzzleSeries:
    def __init__(self, session: Session, today: Callable[[], date]) -> None:
        self.library: Library = ()
        self.store, self.today = session.store, today
        self._session = session
        self._last_opened: Entry | None = None
        session.changed.connect(self._follow)

    def due_mistakes(self) -> list[Mistake]:
        today = self.today()
        return [m for m in self.store.get(MISTAKES).waiting if not m.days_to_wait(today)]

    def open_next(self, selection: Selection) -> None:
        """Open the next puzzle: an untried one, or else one missed before today, or else any."""
        entries, last = selection.of(self.library), self._last_opened
        progress, today = self.store.get(PROGRESS), self.today()
        start = entries.index(last) + 1 if last in entries else 0
        entry = self._last_opened = min(
            entries[start:] + entries[:start],
            key=lambda e: 2 if not progress.can_solve(e.id, today) else e.id in progress.missed,
        )
        mined, counts = entry.mined(), progress.can_solve(entry.id, today)
        self._open(Attempt(mined.puzzle(), entry, mined, selection, counts))

    def open_mistake(self, mistake: Mistake) -> None:
        """Open a mistake. A damaged one is postponed, and raises `SpadesError`."""
        try:
            puzzle = read_puzzle(mistake.puzzle)
        except SpadesError:
            self._record(mistake, is_right=False)
            raise
        self._open(Attempt(puzzle, mistake))

    def _open(self, attempt: Attempt) -> None:
        if (top := self._session.game) and isinstance(top.mode, PlayOut):
            self._session.leave_side_game()
        self._session.open_side_game(puzzle_game(attempt))

    def _follow(self, change: Change) -> None:
        if change.move and (attempt := attempt_in(change.after)) and attempt.answer:
            self._record(attempt.source, attempt.puzzle.is_right(attempt.answer))

    def _record(self, source: Entry | Mistake, is_right: bool) -> None:
        answer = source.id, is_right, self.today()
        if isinstance(source, Mistake):
            self.store.change(MISTAKES, lambda mistakes: mistakes.with_answer(*answer))
        else:
            self.store.change(PROGRESS, lambda progress: progress.with_answer(*answer))
