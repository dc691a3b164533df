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
from spades.ui.core.panels import paste_box, problem_line, show_problem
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


class _Found(NamedTuple):
    follow: Callable[[], object]  # opens the link, refuses it, or keeps it until an update
    is_too_new: bool = False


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
            paste_box("pasted-text", prompt, aria_describedby="pasted-text-problem"),
            problem_line("pasted-text"),
            p(".record__note")[note],
        ]
        self._sheets.open(Sheet(title, body, buttons))
        focus(by_id("pasted-text"))

    def follow_pasted(self) -> None:
        text = by_id("pasted-text").value
        if found := self._find(text, lambda _, error: _show_in_box(str(error))):
            found.follow()
        else:
            _show_in_box(self._if_none if text.strip() else "Paste something into the box first.")

    def refuse(self, noun: str, error: SpadesError) -> None:
        """Say why a link can't be opened. A feature calls this for damage that it finds late."""
        text = f"That {noun} can’t be opened. {error}"
        if find_id("pasted-text"):
            _show_in_box(text)
        else:
            self._sheets.close()  # a notice can't be read behind a sheet
            self._notices.show("link", text)

    def _find(self, text: str, refuse: Callable[[str, SpadesError], object]) -> _Found | None:
        """A damaged link is refused only if the text holds no sound link of another kind."""
        damaged = None
        for kind in self._kinds.values():
            try:
                if (value := kind.find(text)) is not None:
                    self._notices.dismiss("link")
                    return _Found(partial(kind.open, value))
            except NewerVersionError:
                return _Found(partial(self._keep_for_later, kind.noun, text), is_too_new=True)
            except SpadesError as error:
                damaged = _Found(partial(refuse, kind.noun, error))
        return damaged

    def _follow_address(self) -> None:
        text = window.location.hash
        if found := text and self._find(text, self.refuse):
            # One that is too new stays in the address, in case storage is blocked.
            if not found.is_too_new:
                _clear_address()
            found.follow()

    def _keep_for_later(self, noun: str, text: str) -> None:
        self._store.set(WAITING_LINK, text)
        self._sheets.close()
        news = f"That {noun} needs a newer version of the game."
        offer = "Update", actions.UPDATE
        self._notices.show("link", f"{news} It is kept, and opens after an update.", offer)

    def _follow_waiting(self) -> None:
        if not (text := self._store.get(WAITING_LINK)):
            return
        found = self._find(text, lambda noun, error: self.refuse(f"kept {noun}", error))
        if not (found and found.is_too_new):
            self._store.set(WAITING_LINK, "")
            # After Update the link is still in the address, and is about to be followed from there.
            if found and text != window.location.hash:
                found.follow()


def _show_in_box(problem: str) -> None:
    show_problem("pasted-text", problem)
    by_id("pasted-text-problem").scrollIntoView(False)


def _clear_address() -> None:
    """Left in the address, a link would be followed again at every reload."""
    location = window.location
    window.history.replaceState(window.history.state, "", location.pathname + location.search)
