"""Teach me: the list of lessons, and Dottie's part in the one on the table."""

from htpy import Node, b, button, li, ol, p, small, span

from spades.app.features.lessons.course import COURSE
from spades.app.features.lessons.script import Task, Tell, moves_of
from spades.app.features.lessons.tutor import READ_FIRST, Moment, Place, Tutor
from spades.app.pacing.picture import Picture
from spades.bots import Advice
from spades.engine.seats import DOTTIE
from spades.ui.browser.dom import by_id, find_id, focus, markup, set_attributes
from spades.ui.browser.element import Element
from spades.ui.core.coach import Speech
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import icon, plain_button, portrait
from spades.ui.input.decisions import suggestion

_WELCOME = "Six lessons with Dottie, about two minutes each. Skip or repeat any of them."


class Classroom:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._tutor = Tutor(page.session, page.presenter)
        self._usual_hint = page.actions["hint"]

    def started(self) -> None:
        # Last of the listeners, so that a screen reader hears of a card before her word on it.
        self._page.drawn.connect(self._draw)
        if not self._page.sheets.top:
            self._tutor.resume()

    def open_list(self) -> None:
        self._page.sheets.open(Sheet("Teach me", self._list, self._list_buttons))

    def start(self, lesson: int) -> None:
        self._page.sheets.close()
        self._tutor.start(Place(lesson))
        self._page.coach.take_focus()

    def go_on(self) -> None:
        self._tutor.go_on()

    def leave(self) -> None:
        self._page.sheets.close()
        if self._tutor.moment:
            self._page.session.leave_side_game()

    def graduate(self) -> None:
        """To a real match, unless a game is waiting already."""
        self.leave()
        self._page.session.start_match()

    def hint(self, pressed: Element) -> None:
        """The lesson's own answer, which a bot's might contradict."""
        page, moment = self._page, self._tutor.moment
        if moment is None:
            self._usual_hint(pressed)
        elif isinstance(step := moment.step, Task) and page.game:
            move = moves_of(step.right)[0]
            words = f"{suggestion(move, page.game.hand.table)}."
            page.say(words, hint=Advice(move, words))
            if marked := by_id("stage").querySelector("button.is-hinted"):
                focus(marked)
        elif isinstance(step, Tell) and not moment.ends_lesson:
            page.say(READ_FIRST)

    def _list(self) -> Node:
        finished, moment = self._tutor.progress.finished, self._tutor.moment

        def entry(number: int) -> Node:
            lesson, is_open = COURSE[number], moment is not None and moment.place.lesson == number
            state = "Playing" if is_open else "Done" * (lesson.id in finished)
            classes = {"is-done": lesson.id in finished}
            return li[
                button(class_=classes, data_action="lesson", data_value=number)[
                    b[number + 1], " ", span[lesson.title], state and [" ", small[state]]
                ]
            ]

        return [
            p(".prose.lessons__welcome")[portrait(DOTTIE), _WELCOME],
            ol(".lessons")[map(entry, range(len(COURSE)))],
        ]

    def _list_buttons(self) -> Node:
        moment = self._tutor.moment
        if moment is None:
            number = self._tutor.suggested
            return _lesson_button(f"Start lesson {number + 1}", number, strong=True)
        leave = plain_button(self._page.session.way_back or "Leave the lessons", "lesson-leave")
        following = moment.place.lesson + 1
        if following < len(COURSE):
            name = "Next lesson" if moment.ends_lesson else "Skip this lesson"
            return [leave, _lesson_button(name, following, strong=True)]
        return [leave, not self._page.session.way_back and self._graduation()]

    def _graduation(self) -> Node:
        name = self._page.session.way_back or "Play a match"
        return plain_button(name, "lesson-graduate", strong=True)

    def _draw(self, picture: Picture) -> None:
        moment = self._tutor.moment
        if moment is None and not find_id("tool-lessons"):
            return
        if not find_id("tool-lessons"):
            tool = button("#tool-lessons.tool", data_action="teach-me")[icon("book"), "Lessons"]
            by_id("tool-undo").insertAdjacentHTML("beforebegin", markup(tool))
        if moment is None:
            by_id("tool-lessons").remove()
        is_telling = moment is not None and isinstance(moment.step, Tell)
        set_attributes(by_id("stage"), {"data-telling": is_telling})
        self._page.coach.show("lesson", moment and self._speech(moment, picture.cues.message))

    def _speech(self, moment: Moment, message: str) -> Speech:
        number = moment.place.lesson
        title, note = f"Lesson {number + 1}", moment.lesson.title
        if not isinstance(moment.step, Tell):
            is_correction = bool(message) and message == self._tutor.objection
            return Speech(message or moment.text, title, note, is_correction=is_correction)
        # Its value tells the gate that a double press has met a new button.
        value = f"{moment.place.label}/{moment.turn}/{moment.heard}"
        buttons: Node = plain_button("Next", "lesson-next", strong=True, data_value=value)
        if moment.ends_lesson:
            is_last = number + 1 == len(COURSE)
            onward = _lesson_button("Next lesson", number + 1, strong=True)
            buttons = [self._graduation() if is_last else onward, _lesson_button("Repeat", number)]
        # The sentence stays, since it has yet to be read.
        if message:
            return Speech(moment.text, message, "", buttons, is_correction=True)
        return Speech(moment.text, title, note, buttons)


def _lesson_button(name: str, number: int, strong: bool = False) -> Node:
    return plain_button(name, "lesson", strong=strong, data_value=str(number))


def install(page: Page) -> None:
    classroom = Classroom(page)
    page.started.connect(classroom.started)
    page.actions |= {
        "teach-me": lambda _: classroom.open_list(),
        "lesson": lambda pressed: classroom.start(int(pressed.dataset.value)),
        "lesson-next": lambda _: classroom.go_on(),
        "lesson-leave": lambda _: classroom.leave(),
        "lesson-graduate": lambda _: classroom.graduate(),
        "hint": classroom.hint,
    }
