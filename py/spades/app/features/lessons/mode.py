"""The mode that takes the learner through a lesson. It plays the other seats from a script."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from typing import NamedTuple

from spades.app.features.lessons.course import COURSE
from spades.app.features.lessons.script import (
    Exercise,
    LessonScript,
    Others,
    Step,
    Task,
    Tell,
    moves_of,
)
from spades.app.play.change import Cause
from spades.app.play.game import Game
from spades.app.play.mode import Mode
from spades.app.play.roster import OWNER, Roster, company_member
from spades.app.play.session import Session
from spades.bots import Advice
from spades.engine.cards import HAND_SIZE
from spades.engine.errors import IllegalMoveError
from spades.engine.moves import Bid, Move, Play
from spades.engine.seats import SEATS

_ROSTER = Roster((OWNER, *(company_member(s, "easy")._replace(mover="script") for s in SEATS[1:])))
READ_FIRST = "Press Next to go on."
LESSON_OVER = "This lesson is over."


class Place(NamedTuple):
    """An exercise, by its lesson's index in the course and its own index in that lesson."""

    lesson: int
    exercise: int = 0

    @property
    def label(self) -> str:
        return f"{COURSE[self.lesson].id}/{self.exercise + 1}"


PLACES = {
    place.label: place
    for number, lesson in enumerate(COURSE)
    for place in (Place(number, exercise) for exercise in range(len(lesson.exercises)))
}


class Moment(NamedTuple):
    """The point that the learner has reached in an exercise."""

    place: Place
    turn: int  # moves since the exercise began
    heard: int  # sentences read since the last move

    @property
    def lesson(self) -> LessonScript:
        return COURSE[self.place.lesson]

    @property
    def exercise(self) -> Exercise:
        return self.lesson.exercises[self.place.exercise]

    @property
    def steps(self) -> list[Step]:
        """The sentences at this position, and then the move that leaves it."""
        return self.exercise.turns[self.turn]

    @property
    def step(self) -> Step:
        return self.steps[min(self.heard, len(self.steps) - 1)]

    @property
    def text(self) -> str:
        """What Dottie is saying. Her last sentence stays up while the others play."""
        turns = self.exercise.turns
        so_far = [step for steps in turns[: self.turn] for step in steps]
        so_far += turns[self.turn][: self.heard + 1]
        return next(step.text for step in reversed(so_far) if not isinstance(step, Others))

    @property
    def ends_exercise(self) -> bool:
        turns = self.exercise.turns
        return self.turn == len(turns) - 1 and self.heard >= len(turns[-1]) - 1

    @property
    def ends_lesson(self) -> bool:
        return self.ends_exercise and self.place.exercise == len(self.lesson.exercises) - 1


@dataclass(frozen=True)
class Lesson(Mode):
    """The point in the script follows from the moves made, so Undo and Replay work as usual."""

    id = "lesson"
    name = "the lesson"
    aids = ("hint", "undo", "details")
    saving = "never"
    shows_each_trick = True

    place: Place
    heard: int = 0  # sentences read since the last move

    def moment(self, game: Game) -> Moment:
        return Moment(self.place, len(game.hand.moves) - game.first_move, self.heard)

    def objection(self, game: Game, move: Move) -> str | None:
        """Why the learner may not make this move now."""
        moment = self.moment(game)
        step = moment.step
        if isinstance(step, Tell):
            return _not_now(moment)
        if isinstance(step, Task) and move not in moves_of(step.right):
            return step.fault_of(move) or _broken_rule(game, move) or step.otherwise
        return None

    def is_objection(self, game: Game, message: str) -> bool:
        moves: list[Move] = [*map(Play, game.cards), *map(Bid, range(HAND_SIZE + 1))]
        return any(self.objection(game, move) == message for move in moves)

    def plaque_for(self, table_name: str) -> str:
        return "Lesson"

    def check_move(self, game: Game, move: Move) -> None:
        if (objection := self.objection(game, move)) is not None:
            raise IllegalMoveError(objection)

    def supplied_move(self, game: Game) -> Move | None:
        step = self.moment(game).steps[-1]
        return moves_of(step.moves)[0] if isinstance(step, Others) else None

    def is_held(self, game: Game) -> bool:
        return isinstance(self.moment(game).step, Tell)

    def tells_latest(self, game: Game) -> bool:
        return not self.moment(game).turn

    def advice(self, game: Game) -> Generator[None, None, Advice]:
        """Hint gives the lesson's own answer, since a bot's advice might contradict it."""
        yield from ()
        moment = self.moment(game)
        if not isinstance(moment.step, Task):
            raise IllegalMoveError(_not_now(moment))
        return Advice(moves_of(moment.step.right)[0], "")

    def following(self, game: Game, cause: Cause) -> "Lesson":
        if cause == "undo":  # straight back to the task, without its sentences
            return replace(self, heard=len(self.moment(game).steps) - 1)
        return replace(self, heard=0) if cause in ("move", "deal") else self


def lesson_game(place: Place) -> Game:
    match = COURSE[place.lesson].exercises[place.exercise].opening()
    return Game(match, _ROSTER, Lesson(place), len(match.hand.moves))


def moment_of(game: Game | None) -> Moment | None:
    return game.mode.moment(game) if game and isinstance(game.mode, Lesson) else None


def go_on(session: Session) -> None:
    """Move the lesson past the sentence that is showing."""
    moment = moment_of(session.game)
    if moment is None or not isinstance(moment.step, Tell) or moment.ends_lesson:
        return
    if moment.ends_exercise:
        lesson, exercise = moment.place
        session.open_side_game(lesson_game(Place(lesson, exercise + 1)))
    else:
        session.change_mode(heard=moment.heard + 1)


def _not_now(moment: Moment) -> str:
    return LESSON_OVER if moment.ends_lesson else READ_FIRST


def _broken_rule(game: Game, move: Move) -> str | None:
    try:
        game.after(move)
    except IllegalMoveError as error:
        return str(error)
    return None
