"""Named, versioned JSON values in the browser's storage, which may be full, denied or damaged."""

import json
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple, Protocol, TypeVar

from spades.app.formats import NEWEST_FORMAT, format_of
from spades.app.signal import Signal
from spades.app.storage.bounded_json import MAX_DEPTH, MAX_STORED_LENGTH, is_nested_beyond
from spades.engine.errors import NewerVersionError, SpadesError
from spades.engine.records import read_field

_SET_ASIDE = "set-aside:"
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


class SetAside(NamedTuple):
    key: str
    name: str  # where it was
    text: str


def check_format(record: object, subject: str) -> None:
    version = read_field(record, "format", int)
    if version > NEWEST_FORMAT:
        raise NewerVersionError(subject)
    if version < 1:
        raise SpadesError(f"{subject} isn’t this game’s data.")


def wrap(data: object) -> str:
    return json.dumps({"format": format_of(data), "data": data}, separators=(",", ":"))


def unwrap(text: str) -> Any:
    if len(text) > MAX_STORED_LENGTH:
        raise SpadesError("It is over 1 MB, which is too large.")
    # One level is left spare, since a backup holds the same data one level deeper.
    if is_nested_beyond(text, MAX_DEPTH - 1):
        raise SpadesError("It is nested too deeply.")
    envelope = parsed(text, json.loads)
    check_format(envelope, "It")
    if "data" not in envelope:
        raise SpadesError("It isn’t this game’s data.")
    return envelope["data"]


def parsed(data: Any, parse: Callable[[Any], _T]) -> _T:
    """However a reader trips over outside data, the result is a `SpadesError`."""
    try:
        return parse(data)
    except SpadesError:
        raise
    except Exception as error:
        raise SpadesError("It is damaged.") from error


class Store:
    """It never overwrites what it can't read, and what can't be saved stays in memory."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.failure: str | None = None  # why nothing is being saved, as `StorageError` puts it
        self.failure_changed: Signal[[]] = Signal()
        self.set_aside: Signal[[str, SpadesError]] = Signal()  # a name, and why it is unreadable
        self._seen: dict[str, str | None] = {}
        self._unsaved: dict[str, str | None] = {}
        self._unreadable: dict[str, str] = {}  # still in place, for want of room to move it

    def read(self, name: str, parse: Callable[[Any], _T]) -> _T | None:
        """The value, or None if there is none. What `parse` raises on is set aside."""
        if name in self._unsaved and not self.is_stale(name):
            text = self._unsaved[name]
        else:
            self._unsaved.pop(name, None)
            text = self._seen[name] = self._get(name)
        if text is None:
            return None
        try:
            return parsed(unwrap(text), parse)
        except SpadesError as error:
            self._unreadable[name] = text
            self.write(name, None)
            self.set_aside.emit(name, error)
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

    def items_set_aside(self) -> list[SetAside]:
        """Each name's in the order of their numbers. None where storage is blocked."""
        try:
            keys = [key for key in self.backend.names() if key.startswith(_SET_ASIDE)]
            texts = {key: self.backend.get(key) for key in sorted(keys, key=lambda k: (len(k), k))}
        except StorageError:
            return []
        return [SetAside(key, key.split(":")[1], text) for key, text in texts.items() if text]

    def keep_aside(self, name: str, text: str) -> str | None:
        """Returns the new key, or None if the text is there already. May raise `StorageError`."""
        if any((item.name, item.text) == (name, text) for item in self.items_set_aside()):
            return None
        key = self._free_key(name)
        self.backend.put(key, text)
        return key

    def _free_key(self, name: str) -> str:
        keys = (f"{_SET_ASIDE}{name}:{number}" for number in count(1))
        return next(key for key in keys if self.backend.get(key) is None)

    def _get(self, name: str) -> str | None:
        try:
            return self.backend.get(name)
        except StorageError as error:
            self._set_failure(str(error))
            return self._seen.get(name)

    def _move_aside(self, name: str) -> None:
        if name not in self._unreadable:
            return
        text = self._unreadable[name]
        try:
            self.keep_aside(name, text)
        except StorageError:
            # There is no room for a second copy. Once the new key itself has fitted, the text
            # fits in the room that it leaves.
            key = self._free_key(name)
            self.backend.put(key, " ")
            self.backend.put(name, None)
            self._seen[name] = None
            self.backend.put(key, text)
        del self._unreadable[name]

    def _set_failure(self, failure: str | None) -> None:
        if failure != self.failure:
            self.failure = failure
            self.failure_changed.emit()
