"""Where taps, clicks and keys enter the page. One that `app.presses` refuses goes no further."""

from spades.app.pacing.presses import Control, Gate, Point, Press
from spades.ui.browser.dom import Event, center_of, document, listen, swallow, window
from spades.ui.browser.element import Element
from spades.ui.core.page import Page
from spades.ui.input.pointer import card_under_finger

_CONTROLS = "[data-action], [role=option], a, button, input, summary"
_NAMING = ("data-action", "data-value", "name", "aria-label")
_PRESSING_KEYS = ("Enter", " ")


class Entrance:
    def __init__(self, page: Page) -> None:
        self._sheets = page.sheets
        is_scripted = window.URLSearchParams.new(window.location.search).get("speed") == "off"
        self._gate = Gate(self._control_at, is_scripted)

    def clicked(self, event: Event) -> None:
        # A click without a pointer is a script's, or comes of a key that was admitted.
        if event.detail:
            self._judge_pointer(event)

    def mouse_pressed(self, event: Event) -> None:
        """Before its click comes, a second half would select text or move the focus."""
        if event.detail > 1 and self._gate.would_refuse(self._press(event)):
            event.preventDefault()

    def finger_lifted(self, event: Event) -> None:
        if card_under_finger(event):
            self._judge_pointer(event)

    def key_pressed(self, event: Event) -> None:
        key = getattr(event, "key", "")
        if key not in _PRESSING_KEYS:
            self._gate.forget()
            return
        element = event.target.closest(_CONTROLS)
        if event.repeat:
            if element:  # A held Enter would play card after card.
                swallow(event)
        elif not self._gate.admits(Press(event.timeStamp, key, self._describe(element))):
            swallow(event)

    def _judge_pointer(self, event: Event) -> None:
        if not self._gate.admits(self._press(event)):
            swallow(event)

    def _press(self, event: Event) -> Press:
        element, point = event.target.closest(_CONTROLS), (event.clientX, event.clientY)
        is_centered = bool(element) and _is_at_center(element, point)
        return Press(event.timeStamp, point, self._describe(element), is_centered)

    def _control_at(self, point: Point) -> Control:
        found = document.elementFromPoint(*point)
        return self._describe(found and found.closest(_CONTROLS))

    def _describe(self, element: Element) -> Control:
        """By what it says and does, and on which sheet, since a repaint replaces the element."""
        sheet = self._sheets.top.title if self._sheets.top else ""
        if not element:
            return Control(sheet)
        read = element.getAttribute
        name = (sheet, *map(read, _NAMING), element.textContent)
        is_checked = read("type") == "checkbox" and element.checked
        return Control(str(name), str((read("aria-pressed"), read("aria-expanded"), is_checked)))


def _is_at_center(element: Element, point: Point) -> bool:
    """To the pixel, which is all that a click reports."""
    x, y = center_of(element)
    return abs(point[0] - x) <= 1 and abs(point[1] - y) <= 1


def install(page: Page) -> None:
    entrance = Entrance(page)
    # Captured at the window, ahead of every other listener and of what the browser would do.
    listen(window, "click", entrance.clicked, capture=True)
    listen(window, "mousedown", entrance.mouse_pressed, capture=True)
    listen(window, "pointerup", entrance.finger_lifted, capture=True)
    listen(window, "keydown", entrance.key_pressed, capture=True)
