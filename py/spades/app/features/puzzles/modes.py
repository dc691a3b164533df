"""The modes for solving a puzzle, and for watching its answer played out."""

from dataclasses import dataclass, field
from typing import NamedTuple

from spades.app.features.puzzles.library import Entry, Mined, Selection
from spades.app.features.puzzles.mistakes import Mistake
from spades.app.features.puzzles.puzzle import Puzzle
from spades.app.features.watch.mode import Watch, watched_roster
from spades.app.play.game import Game, Phase
from spades.app.play.lineup import Levels
from spades.app.play.mode import Mode
from spades.app.play.roster import Roster
from spades.engine.errors import IllegalMoveError
from spades.engine.match import Match
from spades.engine.moves import Move


class Attempt(NamedTuple):
    """A puzzle on the table, with where it came from and the player's answer."""

    puzzle: Puzzle
    source: Entry | Mistake
    mined: Mined | None = None  # this and the next are None for Your mistakes
    selection: Selection | None = None
    counts: bool = True  # false if it is already solved, or was missed today
    answer: Move | None = None


@dataclass(frozen=True)
class Solving(Mode):
    """The table stops after the player's first move."""

    id = "puzzle"
    name = "the puzzle"
    plaque = "Puzzle"
    aids = ("played",)
    saving = "never"
    shows_each_trick = True

    attempt: Attempt = field(hash=False)

    def following(self, game: Game, cause: str) -> Mode:
        answers = game.hand.moves[game.first_move :]
        return Solving(self.attempt._replace(answer=answers[0])) if answers else self

    def phase(self, game: Game) -> Phase | None:
        return "wait" if self.is_held(game) else None

    def is_held(self, game: Game) -> bool:
        return self.attempt.answer is not None

    def check_move(self, game: Game, move: Move) -> None:
        if self.is_held(game):
            raise IllegalMoveError("A puzzle takes one answer.")


@dataclass(frozen=True, kw_only=True)
class PlayOut(Watch):
    """The hand from the best move on, with every card face up."""

    id = "play-out"
    name = "the play-out"
    plaque = "Play-out"

    attempt: Attempt = field(hash=False)
    first_reason: str

    @property
    def opening_lines(self) -> tuple[str, ...]:
        return "Here is how the cards lay.", self.first_reason

    def supplied_move(self, game: Game) -> Move | None:
        """A mined puzzle supplies every move. A mistake supplies one, and Expert plays on."""
        place = len(game.hand.moves)
        if mined := self.attempt.mined:
            return next(iter(mined.play_out.moves[place:]), None)
        return self.attempt.puzzle.best if place == game.first_move else None


def puzzle_game(attempt: Attempt) -> Game:
    hand = attempt.puzzle.position
    roster = Roster.solo(hand.rules, Levels("expert", "expert"))
    return Game(Match(None, (hand,)), roster, Solving(attempt), len(hand.moves))


def play_out_game(attempt: Attempt, first_reason: str) -> Game:
    game, mode = puzzle_game(attempt), PlayOut(attempt=attempt, first_reason=first_reason)
    return game._replace(roster=watched_roster(game.hand.rules), mode=mode)


def attempt_in(game: Game | None) -> Attempt | None:
    """The game's attempt, if the game is a puzzle."""
    return game.mode.attempt if game and isinstance(game.mode, Solving) else None
