"""Teach me: the list of lessons, Dottie's part in them, and her help in a first match."""

from htpy import Node, b, button, li, ol, p, small, span

from spades.app.features.lessons import first_match
from spades.app.features.lessons.course import COURSE
from spades.app.features.lessons.mode import Lesson, Place, go_on, lesson_game, moment_of
from spades.app.features.lessons.progress import LESSONS, note_progress, resume
from spades.app.features.lessons.script import Tell
from spades.app.pacing.picture import Picture
from spades.app.play.game import Game
from spades.engine.cards import parse_cards
from spades.ui.browser.dom import by_id, set_attributes
from spades.ui.core.actions import Action
from spades.ui.core.coach import Speech
from spades.ui.core.controls import Control, offer
from spades.ui.core.memo import when_changed
from spades.ui.core.page import Page, Section
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import plain_button, portrait

_LIST, _START, _NEXT = Action("teach-me"), Action("lesson"), Action("lesson-next")
_LEAVE, _FINISH = Action("lesson-leave"), Action("lesson-graduate")
_WELCOME = "Six lessons with Dottie, about two minutes each. Skip or repeat any of them."
_ON_COVERING = Speech(
    "Cover me: lead high, and if my card is winning, beat it. One trick breaks my nil.",
    "Dottie has bid nil",
)

offer(
    Control("first screen", 10, _LIST, "Teach me", "cap"),
    Control("Learn", 10, _LIST, "Teach me", "cap"),
    Control("toolbar", 20, _LIST, "Lessons", "book", lambda picture: moment_of(picture.game)),
)


class LessonControls:
    def __init__(self, page: Page) -> None:
        self._page, self._store = page, page.session.store

    def started(self) -> None:
        # Connected late, so that a screen reader announces a card before Dottie's comment on it.
        self._page.drawn.connect(self._draw)
        if not self._page.sheets.top:
            resume(self._page.session)
        self._draw(self._page.picture)

    def open_list(self) -> None:
        self._page.sheets.open(Sheet("Teach me", self._list, self._list_buttons))

    def start(self, lesson: int) -> None:
        self._page.sheets.close()
        self._page.session.open_side_game(lesson_game(Place(lesson)))
        self._page.coach.take_focus()

    def go_on(self) -> None:
        page = self._page
        go_on(page.session)
        # A new exercise is dealt with no cues, and its deal must not be cut short.
        if (moment := moment_of(page.game)) and moment.heard:
            step = moment.step
            raised = parse_cards(step.raised.split()) if isinstance(step, Tell) else ()
            page.presenter.show(page.picture.cues._replace(message="", chosen=raised))

    def leave(self) -> None:
        self._page.sheets.close()
        if moment_of(self._page.game):
            self._page.session.leave_side_game()

    def finish_course(self) -> None:
        """Leave the lessons, and deal a match unless a game is already waiting."""
        self.leave()
        self._page.session.start_match()

    def count_note(self) -> Node:
        return self._page.game and first_match.count_note(self._store, self._page.game)

    def _list(self) -> Node:
        finished, moment = self._store.get(LESSONS).finished, moment_of(self._page.game)

        def entry(number: int) -> Node:
            lesson, is_open = COURSE[number], moment is not None and moment.place.lesson == number
            state = "Playing" if is_open else "Done" * (lesson.id in finished)
            classes = {"is-done": lesson.id in finished}
            return li[
                button(class_=classes, data_action=_START, data_value=number)[
                    b[number + 1], " ", span[lesson.title], state and [" ", small[state]]
                ]
            ]

        return [
            p(".prose.lessons__welcome")[portrait("dottie"), _WELCOME],
            ol(".lessons")[map(entry, range(len(COURSE)))],
        ]

    def _list_buttons(self) -> Node:
        moment = moment_of(self._page.game)
        if moment is None:
            number = self._store.get(LESSONS).suggested
            return _lesson_button(f"Start lesson {number + 1}", number, strong=True)
        leave = plain_button(self._page.session.way_back or "Leave the lessons", _LEAVE)
        following = moment.place.lesson + 1
        if following < len(COURSE):
            name = "Next lesson" if moment.ends_lesson else "Skip this lesson"
            return [leave, _lesson_button(name, following, strong=True)]
        return [leave, not self._page.session.way_back and self._finish_button()]

    def _finish_button(self) -> Node:
        name = self._page.session.way_back or "Play a match"
        return plain_button(name, _FINISH, strong=True)

    def _draw(self, picture: Picture) -> None:
        game, coach, speech = picture.game, self._page.coach, None
        if game and isinstance(game.mode, Lesson):
            speech = self._speech(game, game.mode, picture.cues.message)
        _mark_telling(picture.layout, bool(speech and speech.buttons))
        coach.show("lesson", speech)
        is_due = first_match.should_explain_covering(self._store, game)
        coach.show("nil", _ON_COVERING if is_due else None)

    def _speech(self, game: Game, lesson: Lesson, message: str) -> Speech:
        moment = lesson.moment(game)
        number = moment.place.lesson
        title, note = f"Lesson {number + 1}", moment.lesson.title
        if not isinstance(moment.step, Tell):
            is_correction = bool(message) and lesson.is_objection(game, message)
            return Speech(message or moment.text, title, note, is_correction=is_correction)
        # The value changes with each sentence, so that the gate can refuse half of a double press.
        value = f"{moment.place.label}/{moment.turn}/{moment.heard}"
        buttons: Node = plain_button("Next", _NEXT, strong=True, data_value=value)
        if moment.ends_lesson:
            onward = _lesson_button("Next lesson", number + 1, strong=True)
            first = self._finish_button() if number + 1 == len(COURSE) else onward
            buttons = [first, _lesson_button("Repeat", number)]
        # An objection goes in the title, since the sentence has not been read yet.
        if message:
            return Speech(moment.text, message, "", buttons, is_correction=True)
        return Speech(moment.text, title, note, buttons)


@when_changed
def _mark_telling(is_telling: bool) -> None:
    set_attributes(by_id("stage"), {"data-telling": is_telling})


def _lesson_button(name: str, number: int, strong: bool = False) -> Node:
    return plain_button(name, _START, strong=strong, data_value=str(number))


def install(page: Page) -> None:
    controls, store = LessonControls(page), page.session.store
    page.started.connect(controls.started)
    page.session.changed.connect(lambda change: note_progress(store, change))
    page.session.changed.connect(lambda change: first_match.note_covering(store, change))
    page.add(Section("bid note", 10, controls.count_note))
    page.handle(
        {
            _LIST: lambda _: controls.open_list(),
            _START: lambda pressed: controls.start(int(pressed.dataset.value)),
            _NEXT: lambda _: controls.go_on(),
            _LEAVE: lambda _: controls.leave(),
            _FINISH: lambda _: controls.finish_course(),
        }
    )
