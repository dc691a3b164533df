"""localStorage as the store's backend."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from spades.app.storage.store import StorageError
from spades.ui.browser.dom import window


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise StorageError("full" if "quota" in str(error).lower() else "blocked") from error


def site_prefix() -> str:
    """Every project of one account shares an origin, so the path keeps copies apart."""
    return f"spades:{window.location.pathname.rpartition('/')[0]}/:"


class LocalStorage:
    def __init__(self) -> None:
        self.prefix = site_prefix()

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


class TabStorage(LocalStorage):
    """What one tab keeps through a reload."""

    @cached_property
    def _storage(self) -> Any:
        return window.sessionStorage
