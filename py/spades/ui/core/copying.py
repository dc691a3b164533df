"""Text in a sheet that can be copied, or is left selected where the clipboard is refused."""

from typing import Any

from htpy import Node, p, textarea

from spades.ui.browser.dom import by_id, callback, find_id, js_object, window
from spades.ui.core.actions import Action
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import plain_button

_COPY, _SHARE = Action("copy"), Action("share-link")


def copyable(name: str, text: str, rows: int = 10) -> Node:
    """One to a sheet. `copy_button` copies it, and says how that went."""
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
    page.sheets.open(Sheet(title, lambda: body, copy_button))
    page.handlers[_COPY](by_id("copy-text"))


def site_address() -> str:
    return f"{window.location.origin}{window.location.pathname}"


def _say(text: str) -> None:
    if status := find_id("copy-status"):
        status.textContent = text


def _not_shared(error: Any) -> None:
    if error.name != "AbortError":  # which is only the player closing the share sheet
        _say("This device wouldn’t share it. Try Copy.")


def _refused(_: object = None) -> None:
    if box := find_id("copy-text"):
        box.focus()
        box.select()
        by_id("copy-status").textContent = "The clipboard was refused. Copy the selected text."


def install(page: Page) -> None:
    copied, refused = callback(lambda _: _say("Copied.")), callback(_refused)
    shared, not_shared = callback(lambda _: _say("Shared.")), callback(_not_shared)

    def copy(_: object) -> None:
        if clipboard := getattr(window.navigator, "clipboard", None):
            clipboard.writeText(by_id("copy-text").value).then(copied, refused)
        else:
            _refused()

    def share(_: object) -> None:
        window.navigator.share(js_object(url=by_id("copy-text").value)).then(shared, not_shared)

    page.handle({_COPY: copy, _SHARE: share})
