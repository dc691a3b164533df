"""Takes the learner through a lesson: it plays the other seats, and refuses a wrong move."""

from typing import NamedTuple

from spades.app.features.lessons.course import COURSE
from spades.app.features.lessons.progress import LessonProgress, change_progress, stored_progress
from spades.app.features.lessons.script import Exercise, Lesson, Others, Step, Task, Tell, moves_of
from spades.app.kinds import LESSON
from spades.app.pacing.presenter import Presenter
from spades.app.play.change import Change
from spades.app.play.game import Game
from spades.app.play.lineup import Levels
from spades.app.play.session import Session
from spades.engine.cards import parse_cards
from spades.engine.errors import IllegalMoveError
from spades.engine.moves import Move

READ_FIRST = "Press Next to go on."
LESSON_OVER = "This lesson is over."


class Place(NamedTuple):
    lesson: int
    exercise: int = 0

    @property
    def label(self) -> str:
        return f"{COURSE[self.lesson].id}/{self.exercise + 1}"


_PLACES = {
    place.label: place
    for number, lesson in enumerate(COURSE)
    for place in (Place(number, exercise) for exercise in range(len(lesson.exercises)))
}


class Moment(NamedTuple):
    """Where a lesson stands."""

    place: Place
    turn: int  # moves since the exercise began
    heard: int  # sentences read since the last of them

    @property
    def lesson(self) -> Lesson:
        return COURSE[self.place.lesson]

    @property
    def exercise(self) -> Exercise:
        return self.lesson.exercises[self.place.exercise]

    @property
    def step(self) -> Step:
        steps = self.exercise.turns[self.turn]
        return steps[min(self.heard, len(steps) - 1)]

    @property
    def text(self) -> str:
        """While the others play, the last sentence stands."""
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


class Tutor:
    """The position says where a lesson stands, so Undo and Replay need no help from here."""

    def __init__(self, session: Session, presenter: Presenter) -> None:
        self.objection = ""  # to the last move refused
        self._session, self._presenter = session, presenter
        self._heard = 0
        session.changed.connect(self._follow, is_first=True)  # the presenter may draw at once
        session.vetoes.append(self._judge)
        presenter.scripts.append(self._reply)

    @property
    def moment(self) -> Moment | None:
        return self._moment_of(self._session.game)

    @property
    def progress(self) -> LessonProgress:
        return stored_progress(self._session.store) or LessonProgress()

    @property
    def suggested(self) -> int:
        """The first lesson not finished, or else the first of all."""
        finished = self.progress.finished
        return next((i for i, lesson in enumerate(COURSE) if lesson.id not in finished), 0)

    def start(self, place: Place) -> None:
        match = COURSE[place.lesson].exercises[place.exercise].opening()
        game = Game(match, Levels("easy", "easy"), LESSON, place.label, len(match.hand.moves))
        self._session.open_side_game(game)

    def resume(self) -> None:
        """Start again the exercise that was on the table when the page closed."""
        if place := _PLACES.get(self.progress.place):
            self.start(place)

    def go_on(self) -> None:
        """Past the sentence that is showing."""
        moment = self.moment
        if moment is None or not isinstance(moment.step, Tell) or moment.ends_lesson:
            return
        if moment.ends_exercise:
            self.start(moment.place._replace(exercise=moment.place.exercise + 1))
            return
        self._heard += 1
        step = self._settle()
        raised = parse_cards(step.raised.split()) if isinstance(step, Tell) else ()
        presenter = self._presenter
        presenter.show(presenter.picture.cues._replace(message="", chosen=raised))
        if not isinstance(step, Tell):
            presenter.gather()

    def _moment_of(self, game: Game | None) -> Moment | None:
        if game is None or not game.kind.is_scripted:
            return None
        return Moment(_PLACES[game.label], len(game.hand.moves) - game.first_move, self._heard)

    def _follow(self, change: Change) -> None:
        if moment := self._moment_of(change.after):
            if change.cause == "undo":
                self._heard = len(moment.exercise.turns[moment.turn]) - 1
            elif change.cause in ("move", "deal", "open"):
                self._heard = 0
        if change.is_jump and change.cause != "load":
            label = moment.place.label if moment else ""
            change_progress(self._session.store, lambda done: done._replace(place=label))
        self._settle()

    def _settle(self) -> Step | None:
        moment = self.moment
        self._presenter.hold("lesson", moment is not None and isinstance(moment.step, Tell))
        if moment and moment.ends_lesson:
            change_progress(self._session.store, lambda done: _finishing(done, moment.lesson))
        return moment.step if moment else None

    def _reply(self, game: Game) -> Move | None:
        moment = self._moment_of(game)
        step = moment.exercise.turns[moment.turn][-1] if moment else None
        return moves_of(step.moves)[0] if isinstance(step, Others) else None

    def _judge(self, game: Game, move: Move) -> None:
        moment = self._moment_of(game)
        if moment is None:
            return
        step = moment.step
        if isinstance(step, Tell):
            raise IllegalMoveError(LESSON_OVER if moment.ends_lesson else READ_FIRST)
        if isinstance(step, Task) and move not in moves_of(step.right):
            self.objection = step.fault_of(move) or _broken_rule(game, move) or step.otherwise
            raise IllegalMoveError(self.objection)


def _broken_rule(game: Game, move: Move) -> str | None:
    try:
        game.after(move)
    except IllegalMoveError as error:
        return str(error)
    return None


def _finishing(progress: LessonProgress, lesson: Lesson) -> LessonProgress:
    return LessonProgress(
        tuple(dict.fromkeys((*progress.finished, lesson.id))), "", progress.has_covered
    )
