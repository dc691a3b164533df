"""Clicks and changes, delegated to the action that their element names."""

from spades.ui.browser.dom import Event, by_id, document, listen
from spades.ui.browser.element import Element
from spades.ui.core import actions
from spades.ui.core.controls import Shortcut, offer
from spades.ui.core.page import Page
from spades.ui.input.touched_card import TouchedCard

_HURRY = actions.Action("hurry")
_NOT_CLOTH = "button, [data-action], .toolbar, #coach, #watch"

offer(Shortcut("f", _HURRY, "Hurry the others, as a tap on the cloth does"))


class Pointer:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._touched_card = TouchedCard(page)
        self._has_played = False

    def clicked(self, event: Event) -> None:
        page, target = self._page, event.target
        if page.is_covered:
            return
        if event.detail:
            page.is_using_keys = False
        if target.id == "sheet" and _is_outside(target, event):
            page.sheets.close()
        elif element := target.closest("[data-action]"):
            page.handlers[element.dataset.action](element)

    def finger_lifted(self, event: Event) -> None:
        """Plays a card now. Its click would come later, after hit tests and mouse events."""
        page = self._page
        self._has_played = False
        if page.is_covered or page.picture.phase != "play" or page.session.settings.tap_twice:
            return
        if card := card_under_finger(event):
            page.is_using_keys = False
            self._touched_card.play(card)
            self._has_played = True

    def hurry(self, event: Event) -> None:
        if self._page.presenter.can_hurry and not event.target.closest(_NOT_CLOTH):
            self._page.presenter.hurry()

    def touch_ended(self, event: Event) -> None:
        if self._has_played and event.cancelable:
            event.preventDefault()

    def changed(self, event: Event) -> None:
        holder = event.target.closest("[data-change]")
        if holder and not self._page.is_covered:
            self._page.handlers[holder.getAttribute("data-change")](event.target)


def card_under_finger(event: Event) -> Element | None:
    """The playable card that a finger has lifted from, if any."""
    card = event.pointerType == "touch" and event.target.closest(".held.is-legal")
    return card if card and _is_within(card, event) else None


def _is_within(element: Element, event: Event) -> bool:
    box = element.getBoundingClientRect()
    return bool(box.left <= event.clientX <= box.right and box.top <= event.clientY <= box.bottom)


def _is_outside(dialog: Element, event: Event) -> bool:
    # A click with no pointer has no place, and a double click may be too slow for the gate.
    return event.detail == 1 and not _is_within(dialog, event)


def _keep_long_press(event: Event) -> None:
    if event.target.closest("#hand, #cloth, .toolbar"):
        event.preventDefault()


def install(page: Page) -> None:
    pointer = Pointer(page)
    listen(document, "click", pointer.clicked)
    listen(by_id("stage"), "pointerup", pointer.finger_lifted)
    listen(by_id("stage"), "pointerdown", pointer.hurry)
    listen(by_id("stage"), "touchend", pointer.touch_ended)
    listen(document, "change", pointer.changed)
    listen(document, "contextmenu", _keep_long_press)
    listen(document, "submit", lambda event: event.preventDefault())
    page.handle(
        {
            _HURRY: lambda _: page.presenter.hurry(),
            actions.SHEET_CLOSE: lambda _: page.sheets.close(),
            actions.SHEET_BACK: lambda _: page.sheets.back(),
            actions.ANSWER: lambda button: page.sheets.answer(button.value),
            actions.DISMISS: lambda button: page.notices.dismiss(button.dataset.value),
        }
    )
