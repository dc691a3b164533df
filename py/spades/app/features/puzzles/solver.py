"""Puts puzzles on the table one after another, and records the first answer to each."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from spades.app.features.puzzles.library import Entry, Library, Mined
from spades.app.features.puzzles.mistakes import Mistake, save_mistakes, stored_mistakes
from spades.app.features.puzzles.progress import save_progress, stored_progress
from spades.app.features.puzzles.puzzle import Puzzle, read_puzzle
from spades.app.kinds import PLAY_OUT, PUZZLE
from spades.app.pacing.presenter import Presenter
from spades.app.play.change import Change
from spades.app.play.game import Game
from spades.app.play.lineup import Levels
from spades.app.play.session import Session
from spades.app.storage.store import parsed
from spades.engine.errors import IllegalMoveError, SpadesError
from spades.engine.match import Match
from spades.engine.moves import Move

_EXPERTS = Levels("expert", "expert")


class Selection(NamedTuple):
    """Of the library. None stands for any."""

    theme: str | None = None
    difficulty: int | None = None

    def of(self, library: Library) -> Library:
        return tuple(
            entry
            for entry in library
            if self.theme in (None, entry.theme) and self.difficulty in (None, entry.difficulty)
        )


class Attempt(NamedTuple):
    puzzle: Puzzle
    source: Entry | Mistake
    mined: Mined | None = None  # this and the next are None for Your mistakes
    selection: Selection | None = None
    counts: bool = True  # not if it is solved already, or was missed today
    answer: Move | None = None


class Solver:
    def __init__(self, session: Session, presenter: Presenter, today: Callable[[], date]) -> None:
        self.library: Library = ()
        self.store, self.today = session.store, today
        self._session, self._presenter = session, presenter
        self.last_attempt: Attempt | None = None
        session.changed.connect(self._follow)
        session.vetoes.append(self._refuse_a_second_answer)
        presenter.scripts.append(self._played_out)

    @property
    def attempt(self) -> Attempt | None:
        """The one on the table, with its answer if it has had one."""
        game, attempt = self._session.game, self.last_attempt
        if not (game and attempt and game.kind.takes_one_move):
            return None
        return attempt._replace(answer=game.hand.moves[-1] if game.is_answered else None)

    def due_mistakes(self) -> list[Mistake]:
        today = self.today()
        return [m for m in stored_mistakes(self.store).waiting if not m.days_to_wait(today)]

    def open_next(self, selection: Selection) -> None:
        """New ones first, then those missed on an earlier day, then all of them round again."""
        entries = selection.of(self.library)
        progress, today = stored_progress(self.store), self.today()
        last = self.last_attempt and self.last_attempt.source
        start = entries.index(last) + 1 if last in entries else 0
        entry = min(
            entries[start:] + entries[:start],
            key=lambda e: 2 if not progress.can_solve(e.id, today) else e.id in progress.missed,
        )
        mined, counts = entry.mined(), progress.can_solve(entry.id, today)
        self._open(Attempt(mined.puzzle(), entry, mined, selection, counts))

    def open_mistake(self, mistake: Mistake) -> None:
        """One that can't be replayed raises `SpadesError`, and makes way for the others."""
        try:
            puzzle = parsed(mistake.puzzle, read_puzzle)
        except SpadesError:
            self._record_mistake(mistake, is_right=False)
            raise
        self._open(Attempt(puzzle, mistake))

    def play_out(self, reason: str) -> None:
        """The hand from the best move on, with every card face up."""
        if (attempt := self.attempt) and attempt.answer:
            hand = attempt.puzzle.position
            game = Game(Match(None, (hand,)), _EXPERTS, PLAY_OUT, reason, len(hand.moves))
            self._session.open_side_game(game)

    def _played_out(self, game: Game) -> Move | None:
        """A mined puzzle has its every move. After a mistake's first, Experts play on."""
        attempt, place = self.last_attempt, len(game.hand.moves)
        if game.kind != PLAY_OUT or not attempt or attempt.puzzle.position.deal != game.hand.deal:
            return None
        if attempt.mined:
            return next(iter(attempt.mined.play_out.moves[place:]), None)
        return attempt.puzzle.best if place == game.first_move else None

    def _open(self, attempt: Attempt) -> None:
        while (top := self._session.game) and top.kind == PLAY_OUT:
            self._session.leave_side_game()
        self.last_attempt, hand = attempt, attempt.puzzle.position
        game = Game(Match(None, (hand,)), _EXPERTS, PUZZLE, first_move=len(hand.moves))
        self._session.open_side_game(game)

    def _follow(self, change: Change) -> None:
        if (attempt := self.attempt) and change.move and attempt.answer:
            self._record(attempt, attempt.puzzle.is_right(attempt.answer))
        self._presenter.hold("puzzle", bool(change.after and change.after.is_answered))

    def _record(self, attempt: Attempt, is_right: bool) -> None:
        source = attempt.source
        if isinstance(source, Mistake):
            self._record_mistake(source, is_right)
        else:
            progress = stored_progress(self.store)
            save_progress(self.store, progress.with_answer(source.id, is_right, self.today()))

    def _record_mistake(self, mistake: Mistake, is_right: bool) -> None:
        mistakes = stored_mistakes(self.store)
        save_mistakes(self.store, mistakes.with_answer(mistake.id, is_right, self.today()))

    def _refuse_a_second_answer(self, game: Game, _: Move) -> None:
        if game.is_answered:
            raise IllegalMoveError("A puzzle takes one answer.")
