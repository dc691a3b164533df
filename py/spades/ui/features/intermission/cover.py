"""Puts the cover up and takes it down. While it is up, the game is frozen and gets no input."""

from spades.app.features.intermission.panic import DOUBLE_ESCAPE, CoverState, KeyPress, is_panic
from spades.ui.browser.dom import Event, center_of, listen, swallow, window
from spades.ui.browser.element import Element
from spades.ui.core import actions
from spades.ui.core.page import Page
from spades.ui.features.intermission import cells, keyboard, touch
from spades.ui.features.intermission.builder import ScreenBuilder, is_mac
from spades.ui.features.intermission.full_screen import FullScreen

_ALSO_KEPT_FROM_THE_GAME = ("keyup", "input", "pointerdown", "pointerup", "contextmenu", "paste")


class Cover:
    def __init__(self, page: Page, builder: ScreenBuilder) -> None:
        self._page = page
        self._builder = builder
        self._script = window.spadesCover  # assets/js/cover.js
        self._dialog = self._script.dialog
        self._is_mac = is_mac()
        self._state = CoverState(self._script.pressedAt if self._script.covered else None)
        self._full_screen = FullScreen(self._state.left_full_screen)

    def take_over(self) -> None:
        """Take over the handling of presses from cover.js, which may have the cover up already."""
        # Captured at the window, so that no field, dialog or other listener hears a key first.
        listen(window, "keydown", self._key_down, capture=True)
        listen(self._dialog, "click", self._clicked)
        listen(self._dialog, "input", lambda event: cells.typed(self._dialog, event.target))
        for kind in _ALSO_KEPT_FROM_THE_GAME:
            listen(self._dialog, kind, lambda event: event.stopPropagation())
        self._page.handle({actions.INTERMISSION: self._button_pressed})
        # The newest dialog lies on top, and a sheet may open by itself, as for a shared link.
        self._page.sheets.changed.connect(lambda: self._script.toFront())
        self._script.takeOver()
        if self._state.covered:
            self._page.cover(True)

    def _key_down(self, event: Event) -> None:
        if not hasattr(event, "key"):  # Autofill sends a keydown without one.
            return
        state, now = self._state, event.timeStamp
        was_covered = state.covered
        press = KeyPress(
            event.key, event.code, event.shiftKey, event.ctrlKey, event.altKey, event.metaKey
        )
        panic_key = self._page.session.settings.panic_key
        if is_panic(press, panic_key, covered=was_covered, mac=self._is_mac):
            swallow(event)
            if not event.repeat and state.panic_key(now):
                self._show_or_hide()
        elif press.key == "Escape":
            toggled = not event.repeat and state.escape(now)
            if toggled or was_covered:
                swallow(event)
            if toggled:
                self._page.sheets.resume(since=now - DOUBLE_ESCAPE)
                self._show_or_hide(may_fill_screen=False)
            elif was_covered:
                keyboard.escape(self._dialog)
        elif was_covered:
            event.stopImmediatePropagation()
            keyboard.key(self._dialog, event)

    def _button_pressed(self, button: Element) -> None:
        if self._state.cover_button(window.performance.now(), center_of(button)):
            self._show_or_hide()

    def _clicked(self, event: Event) -> None:
        event.stopPropagation()
        if event.target != self._dialog.lastElementChild:
            touch.tap(self._dialog, event.target)
        elif self._state.resume_button(event.timeStamp, (event.clientX, event.clientY)):
            self._show_or_hide()

    def _show_or_hide(self, may_fill_screen: bool = True) -> None:
        if self._state.covered:
            try:
                self._page.cover(True)  # Before `show`, so that the page is restyled only once.
            finally:
                self._script.show()
            if may_fill_screen and self._page.session.settings.cover_fullscreen:
                self._full_screen.enter()
            self._builder.finish()
        else:
            self._script.hide()
            self._full_screen.leave()
            self._page.cover(False)
