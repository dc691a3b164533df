"""What the learner has done so far."""

from typing import NamedTuple

from spades.app.features.lessons.course import COURSE
from spades.app.features.lessons.mode import PLACES, lesson_game, moment_of
from spades.app.play.change import Change
from spades.app.play.session import Session
from spades.app.storage.store import Store
from spades.app.storage.stored import Stored


class LessonProgress(NamedTuple):
    finished: tuple[str, ...] = ()  # the lessons' ids
    place: str = ""  # the exercise on the table, which a reload starts again
    has_covered: bool = False  # whether covering Dottie's nil has been explained

    @property
    def suggested(self) -> int:
        """The index of the first unfinished lesson, or 0 if all are finished."""
        return next((i for i, lesson in enumerate(COURSE) if lesson.id not in self.finished), 0)


LESSONS = Stored(
    "lessons", LessonProgress, LessonProgress(), "lessons", lambda it: f"{len(it.finished)} done"
)


def note_progress(store: Store, change: Change) -> None:
    moment = moment_of(change.after)
    if moment and moment.ends_lesson:
        finished = tuple(dict.fromkeys((*store.get(LESSONS).finished, moment.lesson.id)))
        store.change(LESSONS, lambda progress: progress._replace(finished=finished, place=""))
    elif change.is_jump and change.cause != "load":
        label = moment.place.label if moment else ""
        store.change(LESSONS, lambda progress: progress._replace(place=label))


def resume(session: Session) -> None:
    """Start again the exercise that was on the table when the page closed."""
    if place := PLACES.get(session.store.get(LESSONS).place):
        session.open_side_game(lesson_game(place))
