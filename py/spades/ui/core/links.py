"""Follows links, whether they are in the address bar or pasted into a box.

A link never opens in an iPhone's Home Screen copy, so every paste box takes every kind.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from htpy import Node, p

from spades.app.registry import Registry
from spades.app.storage.store import Store
from spades.app.storage.stored import Stored
from spades.engine.errors import NewerVersionError, SpadesError
from spades.ui.browser.dom import by_id, find_id, focus, listen, window
from spades.ui.core import actions
from spades.ui.core.notices import Notices
from spades.ui.core.panels import paste_box
from spades.ui.core.sheets import Sheet, Sheets

_T = TypeVar("_T")

# The text of a link that needs a newer version, to be followed after an update.
WAITING_LINK = Stored("waiting-deal", str, "", "link")


class Link(NamedTuple, Generic[_T]):
    """A kind of link. A feature adds one with `page.links.add`."""

    noun: str  # as in "That deal can’t be opened"
    rank: int  # where text holds several kinds, the lowest is followed
    # What the text holds, or None. It raises `SpadesError` for a damaged link of its own kind.
    find: Callable[[str], _T | None]
    open: Callable[[_T], object]


class _UnreadableError(Exception):
    def __init__(self, noun: str, cause: SpadesError) -> None:
        self.noun, self.cause = noun, cause
        self.is_newer = isinstance(cause, NewerVersionError)


class Links:
    def __init__(self, store: Store, sheets: Sheets, notices: Notices) -> None:
        self._store, self._sheets, self._notices = store, sheets, notices
        self._kinds: Registry[Link[Any]] = Registry("link")
        self._if_none = ""

    def add(self, link: Link[_T]) -> None:
        self._kinds.add(f"{link.rank:03}", link)

    def start(self) -> None:
        self._follow_waiting()
        self._follow_address()
        listen(window, "hashchange", lambda _: self._follow_address())

    def ask(self, title: str, prompt: str, note: str, buttons: Node, if_none: str) -> None:
        """Open a sheet with a paste box. One of its buttons is for `actions.OPEN_PASTED`."""
        self._if_none = if_none
        body = [
            paste_box("pasted-text", prompt, **{"aria-describedby": "pasted-problem"}),
            p("#pasted-problem.status.status--problem", role="alert"),
            p(".record__note")[note],
        ]
        self._sheets.open(Sheet(title, lambda: body, lambda: buttons))
        focus(by_id("pasted-text"))

    def follow_pasted(self) -> None:
        text = by_id("pasted-text").value
        try:
            open_it = self._find(text)
        except _UnreadableError as fault:
            if fault.is_newer:
                self._keep_for_later(fault.noun, text)
            else:
                _show_in_box(str(fault.cause))
            return
        if open_it:
            open_it()
        else:
            _show_in_box(self._if_none if text.strip() else "Paste something into the box first.")

    def refuse(self, noun: str, error: SpadesError) -> None:
        """Say why a link can't be opened. A feature calls this for damage that it finds late."""
        text = f"That {noun} can’t be opened. {error}"
        if find_id("pasted-problem"):
            _show_in_box(text)
        else:
            self._sheets.close()  # a notice can't be read behind a sheet
            self._notices.show("link", text)

    def _find(self, text: str) -> Callable[[], object] | None:
        """What opens the link in this text. Damage to one kind doesn't hide a sound one."""
        fault = None
        for kind in self._kinds.values():
            try:
                if (found := kind.find(text)) is not None:
                    self._notices.dismiss("link")
                    return partial(kind.open, found)
            except SpadesError as error:
                fault = _UnreadableError(kind.noun, error)
                if fault.is_newer:
                    break
        if fault:
            raise fault
        return None

    def _follow_address(self) -> None:
        text = window.location.hash
        try:
            open_it = text and self._find(text)
        except _UnreadableError as fault:
            if fault.is_newer:
                # It stays in the address too, in case storage is blocked.
                self._keep_for_later(fault.noun, text)
            else:
                _clear_address()
                self.refuse(fault.noun, fault.cause)
            return
        if open_it:
            _clear_address()
            open_it()

    def _keep_for_later(self, noun: str, text: str) -> None:
        self._store.set(WAITING_LINK, text)
        self._sheets.close()
        news = f"That {noun} needs a newer version of the game."
        offer = "Update", actions.UPDATE
        self._notices.show("link", f"{news} It is kept, and opens after an update.", offer)

    def _follow_waiting(self) -> None:
        if not (text := self._store.get(WAITING_LINK)):
            return
        try:
            open_it = self._find(text)
        except _UnreadableError as fault:
            if fault.is_newer:
                return
            open_it = partial(self.refuse, f"kept {fault.noun}", fault.cause)
        self._store.set(WAITING_LINK, "")
        # After Update, the link is still in the address, and is about to be followed from there.
        if open_it and text != window.location.hash:
            open_it()


def _show_in_box(problem: str) -> None:
    by_id("pasted-text").setAttribute("aria-invalid", "true")
    line = by_id("pasted-problem")
    line.textContent = problem
    line.scrollIntoView(False)


def _clear_address() -> None:
    """Left in the address, a link would be followed again at every reload."""
    location = window.location
    window.history.replaceState(window.history.state, "", location.pathname + location.search)
