"""Sheets: the panels that open over the table, all in one dialog."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, cast

from htpy import Node, button, div, footer, h2, header, p

from spades.app.signal import Signal
from spades.ui.browser.dom import Event, by_id, document, focus, inside, listen, paint
from spades.ui.browser.element import Dialog, Element
from spades.ui.browser.timer import Timer
from spades.ui.core import actions
from spades.ui.core.actions import ANSWER, Action
from spades.ui.core.sheet_history import SheetHistory
from spades.ui.core.widgets import icon, plain_button

_SUSPENDED_FOR = 5000  # milliseconds: a busy page may hear the second Escape long after its press


class Answer(NamedTuple):
    """A button at the foot of a sheet, and what pressing it does."""

    name: str
    then: Callable[[], object]
    strong: bool = False


class Sheet(NamedTuple):
    """Markup that is given as a function is built again at each `Sheets.refresh`."""

    title: str
    body: Node
    buttons: Node = None  # they stay put while the body scrolls
    is_wide: bool = False
    on_close: Callable[[], object] = lambda: None
    answers: tuple[Answer, ...] = ()


class _Suspended(NamedTuple):
    """Sheets that Escape has shut, with what the dialog forgets when it closes."""

    time: float
    stack: list[Sheet]
    focused: Element
    scrolled: float


def sheet_frame() -> Node:
    """What the dialog always holds. It is never repainted, so a tap on it is never lost."""

    def corner(name: str, symbol: str, action: Action, element_id: str | None = None) -> Node:
        return button(
            ".sheet__tool", id=element_id, data_action=action, aria_label=name, title=name
        )[icon(symbol)]

    return [
        header(".sheet__head")[
            corner("Back", "back", actions.SHEET_BACK, "sheet-back"),
            h2("#sheet-title", tabindex="-1"),
            corner("Intermission", "curtain", actions.INTERMISSION),
            corner("Close", "close", actions.SHEET_CLOSE),
        ],
        div(
            "#sheet-body.playbill__body", tabindex="0", role="group", aria_labelledby="sheet-title"
        ),
        footer("#sheet-buttons.playbill__actions"),
    ]


class Sheets:
    def __init__(self, is_covered: Callable[[], bool]) -> None:
        self.changed: Signal[[]] = Signal()
        self._is_covered = is_covered  # under the cover, the browser's Back closes no sheet
        self._stack: list[Sheet] = []
        self._left_at: list[float] = []  # how far each sheet beneath the top one was scrolled
        self._suspended: _Suspended | None = None
        self._suspension = Timer()
        self._history = SheetHistory(self._went_back)
        listen(_dialog(), "close", self._closed_by_browser)

    @property
    def top(self) -> Sheet | None:
        return self._stack[-1] if self._stack else None

    def open(self, sheet: Sheet) -> None:
        self._drop_suspended()
        if self._stack:
            self._left_at[len(self._stack) - 1 :] = [by_id("sheet-body").scrollTop]
        self._stack.append(sheet)
        self._show()

    def replace(self, sheet: Sheet) -> None:
        """Show another sheet in place of the one on top."""
        self._drop_suspended()
        self._pop()
        self._stack.append(sheet)
        self._show()

    def back(self) -> None:
        self._go_up_to(max(len(self._stack) - 1, 0))

    def close(self) -> None:
        self._go_up_to(0)

    def closing(self, then: Callable[[], object]) -> Callable[[], None]:
        """A function that closes every sheet, and then does this."""

        def close_and_go_on() -> None:
            self.close()
            then()

        return close_and_go_on

    def suspend(self, now: float) -> None:
        """Close, but keep everything for a moment: this Escape may be the first of two."""
        scrolled = by_id("sheet-body").scrollTop
        self._suspended = _Suspended(now, self._stack, document.activeElement, scrolled)
        self._stack = []
        self._suspension.start(_SUSPENDED_FOR, self._drop_suspended)
        _dialog().close()
        self._tell_of_change()

    def resume(self, since: float) -> None:
        """Reopen what was suspended at that time or later, just as it was."""
        if (suspended := self._suspended) and suspended.time >= since:
            self._suspended, self._stack = None, suspended.stack
            self._suspension.cancel()
            _dialog().showModal()
            focus(suspended.focused)
            by_id("sheet-body").scrollTop = suspended.scrolled
            self._tell_of_change()

    def refresh(self) -> None:
        if sheet := self.top:
            paint(by_id("sheet-body"), sheet.body)
            paint(by_id("sheet-buttons"), sheet.buttons)

    def ask(self, title: str, body: Node, *answers: Answer) -> None:
        """Open a sheet whose buttons need no actions of their own."""
        buttons = [plain_button(a.name, ANSWER, strong=a.strong, value=a.name) for a in answers]
        self.open(Sheet(title, body, buttons, answers=answers))

    def answer(self, name: str) -> None:
        for answer in self.top.answers if self.top else ():
            if answer.name == name:
                answer.then()

    def confirm(self, question: str, text: Node, yes: str, then: Callable[[], object]) -> None:
        """Ask first. The button named `yes` goes back a sheet and calls `then`."""

        def agree() -> None:
            self.back()
            then()

        body = p(".prose")[text] if isinstance(text, str) else text
        self.ask(question, body, Answer("Cancel", self.back), Answer(yes, agree, strong=True))

    def _go_up_to(self, depth: int) -> None:
        self._drop_suspended()
        while len(self._stack) > depth:
            self._pop()
        self._show(self._left_at[depth - 1] if depth else 0)

    def _drop_suspended(self) -> None:
        suspended, self._suspended = self._suspended, None
        if suspended:
            self._suspension.cancel()
            for sheet in reversed(suspended.stack):
                sheet.on_close()
            _empty_dialog()

    def _pop(self) -> None:
        if self._stack:
            self._stack.pop().on_close()

    def _show(self, scrolled: float = 0) -> None:
        dialog, body, title = _dialog(), by_id("sheet-body"), by_id("sheet-title")
        if sheet := self.top:
            title.textContent = sheet.title
            by_id("sheet-back").hidden = len(self._stack) == 1
            dialog.classList.toggle("sheet--wide", sheet.is_wide)
            self.refresh()
            if not dialog.open:
                dialog.showModal()
            body.scrollTop = scrolled
            focus(title)
        else:
            dialog.close()
            _empty_dialog()
        self._tell_of_change()

    def _tell_of_change(self) -> None:
        self._history.match(len(self._stack))
        self.changed.emit()

    def _went_back(self, depth: int) -> None:
        if depth < len(self._stack) and not self._is_covered():
            self._go_up_to(depth)
        else:
            self._history.match(len(self._stack))

    def _closed_by_browser(self, _: Event) -> None:
        """Android's Back closes the dialog itself, and leaves the history alone."""
        if self._stack and not _dialog().open:
            if self._is_covered():
                self._show(by_id("sheet-body").scrollTop)
            else:
                self.back()


@contextmanager
def holding_still(selector: str) -> Iterator[None]:
    """Scroll the sheet so that this part stays where it is, whatever is drawn above it."""
    body = by_id("sheet-body")
    top = inside(body, selector).getBoundingClientRect().top
    yield
    body.scrollTop += inside(body, selector).getBoundingClientRect().top - top


def _dialog() -> Dialog:
    return cast(Dialog, by_id("sheet"))


def _empty_dialog() -> None:
    paint(by_id("sheet-body"), None)
    paint(by_id("sheet-buttons"), None)
