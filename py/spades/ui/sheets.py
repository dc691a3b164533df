"""Sheets: playbills in one native dialog. A sheet opened from another can go back to it."""

from collections.abc import Callable
from typing import NamedTuple

from htpy import Node, button, div, footer, h2, header, p

from spades.app.signal import Signal
from spades.ui.dom import Event, by_id, focus, js_object, listen, paint, window
from spades.ui.widgets import icon, plain_button


class Sheet(NamedTuple):
    title: str
    body: Callable[[], Node]  # called again by `refresh`
    buttons: Callable[[], Node] = lambda: None  # stay put while the body scrolls
    is_wide: bool = False
    on_close: Callable[[], object] = lambda: None


def sheet_frame() -> Node:
    """What the dialog always holds. It is never repainted, so a tap on it is never lost."""

    def corner(name: str, symbol: str, action: str, element_id: str | None = None) -> Node:
        return button(
            ".sheet__tool", id=element_id, data_action=action, aria_label=name, title=name
        )[icon(symbol)]

    return [
        header(".sheet__head")[
            corner("Back", "back", "sheet-back", "sheet-back"),
            h2("#sheet-title", tabindex="-1"),
            corner("Intermission", "curtain", "intermission"),
            corner("Close", "close", "sheet-close"),
        ],
        div(
            "#sheet-body.playbill__body", tabindex="0", role="group", aria_labelledby="sheet-title"
        ),
        footer("#sheet-buttons.playbill__actions"),
    ]


class Sheets:
    def __init__(self, is_covered: Callable[[], bool] = lambda: False) -> None:
        self.changed: Signal[[]] = Signal()
        self._is_covered = is_covered  # Back is then not meant for a sheet
        self._stack: list[Sheet] = []
        self._on_confirm: Callable[[], object] = lambda: None
        # One history entry stands for the dialog, so that a phone's Back closes it.
        self._has_entry = bool(window.history.state)
        self._is_dropping_entry = False
        listen(by_id("sheet"), "close", self._closed_by_browser)
        listen(window, "popstate", self._went_back)

    @property
    def top(self) -> Sheet | None:
        return self._stack[-1] if self._stack else None

    def open(self, sheet: Sheet) -> None:
        self._stack.append(sheet)
        self._show()

    def replace(self, sheet: Sheet) -> None:
        """Turn to another sheet in place of the one on top."""
        self._pop()
        self.open(sheet)

    def back(self) -> None:
        self._pop()
        self._show()

    def close(self) -> None:
        while self._stack:
            self._pop()
        self._show()

    def refresh(self) -> None:
        if sheet := self.top:
            paint(by_id("sheet-body"), sheet.body())
            paint(by_id("sheet-buttons"), sheet.buttons())

    def confirm(self, question: str, text: str, yes: str, then: Callable[[], object]) -> None:
        """Ask first. The button named `yes` goes back a sheet and calls `then`."""
        self._on_confirm = then
        buttons = [plain_button("Cancel", "sheet-back"), plain_button(yes, "confirm", strong=True)]
        self.open(Sheet(question, lambda: p(".prose")[text], lambda: buttons))

    def confirmed(self) -> None:
        self.back()
        self._on_confirm()

    def _pop(self) -> None:
        if self._stack:
            self._stack.pop().on_close()

    def _show(self) -> None:
        dialog, body, title = by_id("sheet"), by_id("sheet-body"), by_id("sheet-title")
        if sheet := self.top:
            title.textContent = sheet.title
            by_id("sheet-back").hidden = len(self._stack) == 1
            dialog.classList.toggle("sheet--wide", sheet.is_wide)
            self.refresh()
            if not dialog.open:
                dialog.showModal()
            body.scrollTop = 0
            focus(title)
        else:
            dialog.close()
            paint(body, None)
            paint(by_id("sheet-buttons"), None)
        self._match_history()
        self.changed.emit()

    def _match_history(self) -> None:
        if self._is_dropping_entry or self._has_entry == bool(self._stack):
            return
        self._has_entry = bool(self._stack)
        if self._stack:
            window.history.pushState(js_object(sheet=True), "")
        else:
            self._is_dropping_entry = True
            window.history.back()

    def _went_back(self, _: Event) -> None:
        self._has_entry = bool(window.history.state)
        if self._is_dropping_entry or self._is_covered():
            self._is_dropping_entry = False
            self._match_history()
        elif self._stack:
            self.close()

    def _closed_by_browser(self, _: Event) -> None:
        if self._stack and not by_id("sheet").open:
            self.close()
