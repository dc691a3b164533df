"""What the learner has done so far."""

from collections.abc import Callable
from typing import NamedTuple

from spades.app.storage.store import Store
from spades.engine.records import Record, read_field, read_list


class LessonProgress(NamedTuple):
    finished: tuple[str, ...] = ()  # the lessons' ids
    place: str = ""  # the exercise on the table, which a reload starts again
    has_covered: bool = False  # the word on covering Dottie's nil has been given


def read_lessons(record: object) -> LessonProgress:
    return LessonProgress(
        read_list(record, "finished", str),
        read_field(record, "place", str),
        read_field(record, "has_covered", bool),
    )


def lessons_record(progress: LessonProgress) -> Record:
    return {**progress._asdict(), "finished": list(progress.finished)}


def stored_progress(store: Store) -> LessonProgress | None:
    return store.read("lessons", read_lessons)


def change_progress(store: Store, change: Callable[[LessonProgress], LessonProgress]) -> None:
    """From what is stored now, so that two tabs add to each other's."""
    before = stored_progress(store) or LessonProgress()
    if (after := change(before)) != before:
        store.write("lessons", lessons_record(after))
