"""Clicks and changes, delegated to the action that their element names."""

from spades.ui.dom import Element, Event, Timer, by_id, document, listen
from spades.ui.page import Page

_DOUBLE_TAP = 350
Point = tuple[float, float]


class Pointer:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._timer = Timer()
        self._has_played = False

    def clicked(self, event: Event) -> None:
        page, target = self._page, event.target
        if page.is_paused:
            return
        if event.detail:
            page.is_using_keys = False
        if target.id == "sheet" and _is_outside(target, event):
            page.sheets.close()
        elif element := target.closest("[data-action]"):
            self._press(element, (event.clientX, event.clientY) if event.detail else None)

    def finger_lifted(self, event: Event) -> None:
        """Plays a card now. Its click would come later, after hit tests and mouse events."""
        page, before = self._page, self._page.game
        self._has_played = False
        if page.is_paused or page.phase != "play" or page.session.settings.tap_twice:
            return
        card = event.pointerType == "touch" and event.target.closest(".held.is-legal")
        if card and _is_within(card, point := (event.clientX, event.clientY)):
            page.is_using_keys = False
            self._press(card, point)
            self._has_played = page.game is not before

    def touch_ended(self, event: Event) -> None:
        if self._has_played and event.cancelable:
            event.preventDefault()

    def _press(self, element: Element, point: Point | None) -> None:
        page, before = self._page, self._page.game
        page.actions[element.getAttribute("data-action")](element)
        if point and page.game != before:
            page.once_drawn(self._shield)(element, *point)

    def changed(self, event: Event) -> None:
        holder = event.target.closest("[data-change]")
        if holder and not self._page.is_paused:
            self._page.actions[holder.getAttribute("data-change")](event.target)

    def _shield(self, tapped: Element, x: float, y: float) -> None:
        """Soak up the rest of a double tap, which would land on whatever is there now."""
        if tapped.isConnected:
            return
        shield = by_id("shield")
        shield.style.translate = f"{x}px {y}px"
        shield.hidden = False
        self._timer.start(_DOUBLE_TAP, lambda: shield.toggleAttribute("hidden", True))


def _is_within(element: Element, point: Point) -> bool:
    box = element.getBoundingClientRect()
    return bool(box.left <= point[0] <= box.right and box.top <= point[1] <= box.bottom)


def _is_outside(dialog: Element, event: Event) -> bool:
    # A double tap on Menu must not close the sheet that its first half opened.
    return event.detail == 1 and not _is_within(dialog, (event.clientX, event.clientY))


def _keep_long_press(event: Event) -> None:
    if event.target.closest("#hand, #cloth, .toolbar"):
        event.preventDefault()


def install(page: Page) -> None:
    pointer = Pointer(page)
    listen(document, "click", pointer.clicked)
    listen(by_id("stage"), "pointerup", pointer.finger_lifted)
    listen(by_id("stage"), "touchend", pointer.touch_ended)
    listen(document, "change", pointer.changed)
    listen(document, "contextmenu", _keep_long_press)
    listen(document, "submit", lambda event: event.preventDefault())
    page.actions["sheet-close"] = lambda _: page.sheets.close()
    page.actions["sheet-back"] = lambda _: page.sheets.back()
    page.actions["confirm"] = lambda _: page.sheets.confirmed()
    page.actions["dismiss"] = lambda button: page.notices.dismiss(button.dataset.value)
