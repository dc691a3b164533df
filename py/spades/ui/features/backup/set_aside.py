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
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import plain_button
from spades.ui.features.backup.contents import description, side_by_side, title_of

_ASK = Action("set-aside-ask")
_SWAP = Action("set-aside-swap")
_ERASE = Action("set-aside-erase")


def report_too_new(page: Page, key: str) -> None:
    text = (
        f"Opening your {title_of(key)} needs a newer version of the game. "
        "It is set aside whole, and comes back after an update."
    )
    page.notices.show(f"set-aside-{key}", text, offer=("Update", actions.UPDATE))


class Recoverer:
    def __init__(self, page: Page) -> None:
        self._page, self._store = page, page.session.store
        self._waiting: list[SetAside] = []
        # A tab of an older version may set these aside again, and the two must not take turns.
        self._restored: set[str] = set()

    def recover(self) -> None:
        restored, self._waiting = recover(self._store, ask_about=self._restored)
        if restored:
            self._restored.update(restored)
            self._page.session.load()
            titles = " and ".join(map(title_of, restored))
            self._page.notices.show("recovered", f"Back from being set aside: your {titles}.")
        self._offer_next()

    def ask(self, _: object) -> None:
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
        buttons = [plain_button("Erase it", _ERASE), plain_button("Swap", _SWAP, strong=True)]
        self._page.sheets.open(Sheet("Bring it back?", lambda: body, lambda: buttons))

    def settle(self, is_wanted: bool) -> None:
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


def install(page: Page) -> Recoverer:
    def report(stored: Stored[Any], error: SpadesError) -> None:
        if isinstance(error, NewerVersionError):
            report_too_new(page, stored.key)
        else:
            text = f"Your saved {stored.title} couldn’t be read. {error}"
            page.notices.show(f"set-aside-{stored.key}", f"{text} It is set aside, not erased.")

    recoverer = Recoverer(page)
    page.session.store.set_aside.connect(report)
    page.started.connect(recoverer.recover)
    page.reread.connect(recoverer.recover)
    page.handle(
        {
            _ASK: recoverer.ask,
            _SWAP: lambda _: recoverer.settle(is_wanted=True),
            _ERASE: lambda _: recoverer.settle(is_wanted=False),
        }
    )
    return recoverer
