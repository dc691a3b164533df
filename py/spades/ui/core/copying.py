"""Text in a sheet that can be copied, or is left selected where the clipboard is refused."""

from typing import Any

from htpy import Node, p, textarea

from spades.ui.browser.dom import by_id, find_id, guarded, js_object, window
from spades.ui.core.actions import Action
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import plain_button

_COPY, _SHARE = Action("copy"), Action("share-link")


def copyable(name: str, text: str, rows: int = 10) -> Node:
    """The text that `copy_button` copies, with a status line. A sheet can hold only one."""
    return [
        textarea("#copy-text.text-box", aria_label=name, rows=rows, readonly=True)[text],
        p("#copy-status.status", role="status"),
    ]


def copy_button() -> Node:
    return plain_button("Copy", _COPY, strong=True)


def share_buttons() -> Node:
    """For a `copyable` link: Copy, and the device's own share sheet where it has one."""
    if not hasattr(window.navigator, "share"):
        return copy_button()
    return [plain_button("Copy", _COPY), plain_button("Share", _SHARE, strong=True)]


def open_and_copy(page: Page, title: str, body: Node) -> None:
    """A sheet whose body holds `copyable` text, which is copied at once."""
    page.sheets.open(Sheet(title, body, copy_button))
    _copy()


def site_address() -> str:
    return f"{window.location.origin}{window.location.pathname}"


def show_status(text: str) -> None:
    if status := find_id("copy-status"):
        status.textContent = text


def share(data: object, instead: str) -> None:
    """Open the device's share sheet. `instead` names the button to try if that fails."""

    def refused(error: Any) -> None:
        if error.name != "AbortError":  # which is only the player closing the share sheet
            show_status(f"This device wouldn’t share it. Try {instead}.")

    window.navigator.share(data).then(guarded(lambda _: show_status("Shared.")), guarded(refused))


def _select_text(_: object = None) -> None:
    if box := find_id("copy-text"):
        box.focus()
        box.select()
        show_status("The clipboard was refused. Copy the selected text.")


def _copy(_: object = None) -> None:
    if clipboard := getattr(window.navigator, "clipboard", None):
        copying = clipboard.writeText(by_id("copy-text").value)
        copying.then(guarded(lambda _: show_status("Copied.")), guarded(_select_text))
    else:
        _select_text()


def install(page: Page) -> None:
    page.handle(
        {_COPY: _copy, _SHARE: lambda _: share(js_object(url=by_id("copy-text").value), "Copy")}
    )
