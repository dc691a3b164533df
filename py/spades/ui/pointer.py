"""Clicks and changes, delegated to the action that their element names."""

from spades.ui.dom import Element, Event, Timer, by_id, document, listen
from spades.ui.page import Page

_DOUBLE_TAP = 350


class Pointer:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._timer = Timer()

    def clicked(self, event: Event) -> None:
        page, target = self._page, event.target
        if page.is_paused:
            return
        if event.detail:
            page.is_using_keys = False
        if target.id == "sheet" and _is_outside(target, event):
            page.sheets.close()
        elif element := target.closest("[data-action]"):
            before = page.game
            page.actions[element.getAttribute("data-action")](element)
            if event.detail and page.game != before and not element.isConnected:
                self._shield(event.clientX, event.clientY)

    def changed(self, event: Event) -> None:
        holder = event.target.closest("[data-change]")
        if holder and not self._page.is_paused:
            self._page.actions[holder.getAttribute("data-change")](event.target)

    def _shield(self, x: float, y: float) -> None:
        """Soak up the rest of a double tap, which would land on whatever is there now."""
        shield = by_id("shield")
        shield.style.translate = f"{x}px {y}px"
        shield.hidden = False
        self._timer.start(_DOUBLE_TAP, lambda: shield.toggleAttribute("hidden", True))


def _is_outside(dialog: Element, event: Event) -> bool:
    box = dialog.getBoundingClientRect()
    is_inside = box.left <= event.clientX <= box.right and box.top <= event.clientY <= box.bottom
    # A double tap on Menu must not close the sheet that its first half opened.
    return event.detail == 1 and not is_inside


def _keep_long_press(event: Event) -> None:
    if event.target.closest("#hand, #cloth, .toolbar"):
        event.preventDefault()


def install(page: Page) -> None:
    pointer = Pointer(page)
    listen(document, "click", pointer.clicked)
    listen(document, "change", pointer.changed)
    listen(document, "contextmenu", _keep_long_press)
    listen(document, "submit", lambda event: event.preventDefault())
    page.actions["sheet-close"] = lambda _: page.sheets.close()
    page.actions["sheet-back"] = lambda _: page.sheets.back()
    page.actions["confirm"] = lambda _: page.sheets.confirmed()
    page.actions["dismiss"] = lambda button: page.notices.dismiss(button.dataset.value)
