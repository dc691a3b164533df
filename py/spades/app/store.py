"""Named, versioned JSON values in the browser's storage, which may be full, denied or damaged."""

import json
from collections.abc import Callable
from itertools import count
from typing import Any, Protocol, TypeVar

from spades.app.signal import Signal
from spades.engine.errors import SpadesError
from spades.engine.records import read_field

FORMAT = 1
SET_ASIDE = "set-aside:"
_T = TypeVar("_T")


class StorageError(Exception):
    """The browser refused. The message finishes the sentence "This browser's storage is …"."""


class Backend(Protocol):
    """Text by name. Any call may raise `StorageError`."""

    def get(self, name: str) -> str | None: ...
    def put(self, name: str, text: str | None) -> None: ...
    def names(self) -> list[str]: ...


class MemoryBackend(dict[str, str]):
    def put(self, name: str, text: str | None) -> None:
        if text is None:
            self.pop(name, None)
        else:
            self[name] = text

    def names(self) -> list[str]:
        return list(self)


class NewerFormatError(SpadesError):
    def __init__(self) -> None:
        super().__init__("It was saved by a newer version of the game.")


def wrap(data: object) -> str:
    return json.dumps({"format": FORMAT, "data": data}, separators=(",", ":"))


def unwrap(text: str) -> Any:
    try:
        envelope = json.loads(text)
    except (ValueError, RecursionError):
        raise SpadesError("It is damaged.") from None
    version = read_field(envelope, "format", int)
    if version > FORMAT:
        raise NewerFormatError
    if version < 1 or "data" not in envelope:
        raise SpadesError("It isn’t this game’s data.")
    return envelope["data"]


class Store:
    """Never raises and never overwrites what it can't read. What can't be saved stays in memory."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.failure: str | None = None  # why nothing is being saved, as `StorageError` puts it
        self.failure_changed: Signal[[]] = Signal()
        self.set_aside: Signal[[str, str]] = Signal()  # a name, and why it couldn't be read
        self._seen: dict[str, str | None] = {}
        self._unsaved: dict[str, str | None] = {}
        self._unreadable: dict[str, str] = {}  # still in place, for want of room to move it

    def read(self, name: str, parse: Callable[[Any], _T]) -> _T | None:
        """The value, or None if there is none. `parse` rejects data by raising `ValueError`."""
        if name in self._unsaved and not self.is_stale(name):
            text = self._unsaved[name]
        else:
            self._unsaved.pop(name, None)
            text = self._seen[name] = self._get(name)
        if text is None:
            return None
        try:
            return parse(unwrap(text))
        except (ValueError, TypeError, LookupError) as error:
            self._unreadable[name] = text
            self.set_aside.emit(name, str(error) if isinstance(error, SpadesError) else "")
            self.write(name, None)
            return None

    def write(self, name: str, data: object) -> None:
        """Save a value, or with None remove it. Earlier failed writes are tried again."""
        self._unsaved[name] = None if data is None else wrap(data)
        failure = None
        for pending, text in list(self._unsaved.items()):
            if pending != name and self.is_stale(pending):
                continue
            try:
                self._move_aside(pending)
                self.backend.put(pending, text)
            except StorageError as error:
                failure = str(error)
            else:
                self._seen[pending] = self._unsaved.pop(pending)
        self._set_failure(failure)

    def is_stale(self, name: str) -> bool:
        """Whether another tab has changed the value since this one last read or wrote it."""
        return name in self._seen and self._get(name) != self._seen[name]

    def _get(self, name: str) -> str | None:
        try:
            return self.backend.get(name)
        except StorageError as error:
            self._set_failure(str(error))
            return self._seen.get(name)

    def _move_aside(self, name: str) -> None:
        if name in self._unreadable:
            text = self._unreadable[name]
            places = (f"{SET_ASIDE}{name}:{number}" for number in count(1))
            self.backend.put(next(p for p in places if self.backend.get(p) in (None, text)), text)
            del self._unreadable[name]

    def _set_failure(self, failure: str | None) -> None:
        if failure != self.failure:
            self.failure = failure
            self.failure_changed.emit()
