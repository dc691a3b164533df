"""Tells the player what has been set aside, and what can now come back."""

from typing import Any

from htpy import p

from spades.app.storage.set_aside import recover, swap_in
from spades.app.storage.store import SetAside, StorageError, read_text
from spades.app.storage.stored import STORED, Stored
from spades.engine.errors import NewerVersionError, SpadesError
from spades.ui.core import actions
from spades.ui.core.actions import Action
from spades.ui.core.page import Page
from spades.ui.core.sheets import Answer
from spades.ui.features.backup.contents import description, side_by_side, title_of

_ASK = Action("set-aside-ask")


def report_too_new(page: Page, key: str) -> None:
    text = (
        f"Opening your {title_of(key)} needs a newer version of the game. "
        "It is set aside whole, and comes back after an update."
    )
    page.notices.show(f"set-aside-{key}", text, offer=("Update", actions.UPDATE))


class Recoverer:
    """Reports data that is set aside, and restores it or offers to once it can be read."""

    def __init__(self, page: Page) -> None:
        self._page, self._store = page, page.session.store
        self._waiting: list[SetAside] = []
        # A tab of an older version may set these keys aside again. If so, the player is asked.
        self._restored: set[str] = set()
        self._store.set_aside.connect(self._report)
        page.started.connect(self.recover)
        page.reread.connect(self.recover)
        page.handle({_ASK: self._ask})

    def _report(self, stored: Stored[Any], error: SpadesError) -> None:
        if isinstance(error, NewerVersionError):
            report_too_new(self._page, stored.key)
        else:
            text = f"Your saved {stored.title} couldn’t be read. {error}"
            self._page.notices.show(
                f"set-aside-{stored.key}", f"{text} It is set aside, not erased."
            )

    def recover(self) -> None:
        restored, self._waiting = recover(self._store, ask_about=self._restored)
        if restored:
            self._restored.update(restored)
            self._page.session.load()
            titles = " and ".join(map(title_of, restored))
            self._page.notices.show("recovered", f"Back from being set aside: your {titles}.")
        self._offer_next()

    def _ask(self, _: object) -> None:
        stored = STORED[self._waiting[0].name]
        now = description(stored, self._store.get(stored))
        earlier = description(stored, read_text(stored, self._waiting[0].text))
        body = [
            p(".prose")[
                "Swap brings back what was set aside, and sets aside what is in use now. "
                "Or erase what was set aside, for good."
            ],
            side_by_side(("In use", "Set aside"), {stored.title: (now, earlier)}),
        ]
        erase = Answer("Erase it", lambda: self._swap_or_erase(is_wanted=False))
        swap = Answer("Swap", lambda: self._swap_or_erase(is_wanted=True), strong=True)
        self._page.sheets.ask("Bring it back?", body, erase, swap)

    def _swap_or_erase(self, is_wanted: bool) -> None:
        page, item = self._page, self._waiting.pop(0)
        page.sheets.close()
        try:
            if is_wanted:
                swap_in(self._store, item)
                page.session.load()
            else:
                self._store.backend.put(item.key, None)
        except StorageError as error:
            page.notices.show("recovered", f"This browser’s storage is {error}. Nothing is lost.")
        self._offer_next()

    def _offer_next(self) -> None:
        if self._waiting:
            text = f"This version can open your earlier {title_of(self._waiting[0].name)}."
            self._page.notices.show("recoverable", text, offer=("See", _ASK))
        else:
            self._page.notices.dismiss("recoverable")
