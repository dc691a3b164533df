"""localStorage as the store's backend, and what the player is told when it lets them down."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from spades.app.store import StorageError
from spades.ui.dom import Event, listen, window
from spades.ui.page import Page

# Milliseconds for which a tab that is following another lets that one move the other seats.
_DEFERENCE = 2000


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise StorageError("full" if "quota" in str(error).lower() else "blocked") from error


class LocalStorage:
    def __init__(self) -> None:
        # Every project of one account shares an origin, so the path keeps copies apart.
        self.prefix = f"spades:{window.location.pathname.rpartition('/')[0]}/:"

    @cached_property
    def _storage(self) -> Any:
        """Even asking for it raises where storage is blocked."""
        return window.localStorage

    def get(self, name: str) -> str | None:
        with _refusals():
            text = self._storage.getItem(self.prefix + name)
        return text if isinstance(text, str) else None

    def put(self, name: str, text: str | None) -> None:
        with _refusals():
            if text is None:
                self._storage.removeItem(self.prefix + name)
            else:
                self._storage.setItem(self.prefix + name, text)

    def names(self) -> list[str]:
        with _refusals():
            keys = list(window.Object.keys(self._storage))
        return sorted(key.removeprefix(self.prefix) for key in keys if key.startswith(self.prefix))


def install(page: Page) -> None:
    store = page.session.store

    def report_failure() -> None:
        if store.failure:
            text = f"This browser’s storage is {store.failure}, so nothing is being saved."
            page.notices.show("storage", f"{text} You can play on.")
        else:
            page.notices.dismiss("storage")

    def follow_other_tab(_: Event) -> None:
        if page.session.catch_up():
            page.presenter.linger(_DEFERENCE)

    store.failure_changed.connect(report_failure)
    listen(window, "storage", follow_other_tab)
    listen(window, "pageshow", follow_other_tab)
