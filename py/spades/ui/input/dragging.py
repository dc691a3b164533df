"""Dragging or flicking a card onto the cloth, by finger or mouse."""

from typing import NamedTuple

from spades.app.pacing.gesture import Gesture
from spades.engine.cards import parse_card
from spades.ui.browser.dom import Event, by_id, find_id, listen, set_attributes, swallow, window
from spades.ui.browser.element import Element
from spades.ui.core.page import Page
from spades.ui.input.decisions import drop_card

_CLICK_FOLLOWS_WITHIN = 50  # milliseconds


class _Drag(NamedTuple):
    pointer: int
    card: Element
    gesture: Gesture


class Dragging:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._press: Event = None  # not looked into until it moves, so that a tap pays nothing
        self._drag: _Drag | None = None
        self._dropped_at = float("-inf")

    def pressed(self, event: Event) -> None:
        if self._drag is None:
            self._press = event

    def moved(self, event: Event) -> None:
        if self._press is not None:
            self._drag, self._press = _begun(self._press), None
        if (drag := self._drag) is None or event.pointerId != drag.pointer:
            return
        if not (event.buttons and drag.card.isConnected):  # let go unheard, or played by itself
            self.put_back()
            return
        drag.gesture.go_to(event.timeStamp, (event.clientX, event.clientY))
        x, y = drag.gesture.shift
        drag.card.firstElementChild.style.setProperty("transform", f"translate({x}px, {y}px)")
        if not drag.gesture.is_tap:
            drag.card.toggleAttribute("data-dragged", True)
            answer = "over" if drag.gesture.is_over_cloth else "near"
            _mark_slot(answer if drag.card.matches(".is-legal") else None)

    def released(self, event: Event) -> None:
        page, drag, self._press = self._page, self._drag, None
        if drag is None or event.pointerId != drag.pointer:
            return
        drag.gesture.go_to(event.timeStamp, (event.clientX, event.clientY))
        if not drag.gesture.is_tap:
            swallow(event)
            self._dropped_at, page.is_using_keys = event.timeStamp, False
            is_at_table = drag.card.isConnected and not (page.is_covered or page.sheets.top)
            if drag.gesture.plays and is_at_table:
                drop_card(page, parse_card(drag.card.dataset.card))
        self.put_back()

    def clicked(self, event: Event) -> None:
        """The card is still under the mouse as it is let go, which the browser calls a click."""
        if event.detail and event.timeStamp - self._dropped_at < _CLICK_FOLLOWS_WITHIN:
            swallow(event)

    def put_back(self, _: Event = None) -> None:
        """A card that has been played flies on from where it is."""
        drag, self._drag, self._press = self._drag, None, None
        if drag is not None:
            _mark_slot(None)
            if not (face := drag.card.firstElementChild).matches(".is-playing"):
                drag.card.removeAttribute("data-dragged")
                face.removeAttribute("style")


def _begun(press: Event) -> _Drag | None:
    card = press.button == 0 and press.target.closest("#hand [data-card]")
    if not card or card.firstElementChild.matches(".is-playing"):
        return None
    cloth_edge = by_id("hand").getBoundingClientRect().top
    gesture = Gesture(press.timeStamp, (press.clientX, press.clientY), cloth_edge)
    return _Drag(press.pointerId, card, gesture)


def _mark_slot(answer: str | None) -> None:
    if slot := find_id("slot"):
        set_attributes(slot, {"data-drag": answer})


def install(page: Page) -> None:
    dragging = Dragging(page)
    listen(window, "pointerdown", dragging.pressed, capture=True)
    listen(window, "pointermove", dragging.moved, capture=True)
    listen(window, "pointerup", dragging.released, capture=True)
    listen(window, "pointercancel", dragging.put_back, capture=True)
    listen(window, "click", dragging.clicked, capture=True)
