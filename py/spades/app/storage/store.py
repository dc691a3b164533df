"""Stored values in the browser's storage, which may be full, blocked or damaged."""

import json
from collections.abc import Callable, Iterable
from itertools import count
from typing import Any, NamedTuple, Protocol, TypeVar

from spades.app.signal import Signal
from spades.app.storage.bounded_json import MAX_DEPTH, MAX_STORED_LENGTH, is_nested_beyond
from spades.app.storage.codec import require
from spades.app.storage.stored import FORMAT, Stored
from spades.engine.errors import NewerVersionError, SpadesError
from spades.engine.records import read_field

_SET_ASIDE = "set-aside:"
_T = TypeVar("_T")


class StorageError(Exception):
    """The browser refused. The message finishes the sentence "This browser's storage is …"."""


class Backend(Protocol):
    """Text by key. Any call may raise `StorageError`."""

    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str | None) -> None: ...
    def names(self) -> list[str]: ...


class SetAside(NamedTuple):
    key: str
    name: str  # the key that it had
    text: str


def read_format(record: object, subject: str) -> int:
    number = read_field(record, "format", int)
    if number > FORMAT:
        raise NewerVersionError(subject)
    require(number >= 1, f"{subject} isn’t this game’s data.")
    return number


def wrap(data: object, data_format: int = FORMAT) -> str:
    return json.dumps({"format": data_format, "data": data}, separators=(",", ":"))


def read_text(stored: Stored[_T], text: str) -> _T:
    """The value in a key's text, of any format. Raises `SpadesError`."""
    require(len(text) <= MAX_STORED_LENGTH, "It is over 1 MB, which is too large.")
    # One level is left spare, since a backup holds the same data one level deeper.
    require(not is_nested_beyond(text, MAX_DEPTH - 1), "It is nested too deeply.")
    try:
        envelope = json.loads(text)
    except ValueError:
        raise SpadesError("It is damaged.") from None
    data_format = read_format(envelope, "It")
    require("data" in envelope, "It isn’t this game’s data.")
    return stored.read(envelope["data"], data_format)


class Store:
    """Reads and writes stored values, and never overwrites one that it can't read.

    A value that can't be saved stays in memory. Only one tab writes, so each value is read once
    and then remembered until `forget`.
    """

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.is_resting = False  # another tab is writing, so changes wait in memory
        self.failure: str | None = None  # the message of the `StorageError` that stops saving
        self.failure_changed: Signal[[]] = Signal()
        self.set_aside: Signal[[Stored[Any], SpadesError]] = Signal()  # a value, and its fault
        self._values: dict[str, Any] = {}
        self._seen: dict[str, str | None] = {}  # each key's text, as last read or written
        self._unsaved: dict[str, str | None] = {}
        self.unreadable: dict[str, str] = {}  # texts that there has been no room to set aside

    def get(self, stored: Stored[_T]) -> _T:
        """The value, or its default. What can't be read is set aside."""
        key = stored.key
        if key not in self._values:
            self._values[key] = stored.default
            text = self._seen[key] = self._text(key)
            try:
                self._values[key] = stored.default if text is None else read_text(stored, text)
            except SpadesError as error:
                self.unreadable[key] = text or ""
                self.set(stored, stored.default)
                self.set_aside.emit(stored, error)
        value: _T = self._values[key]
        return value

    def set(self, stored: Stored[_T], value: _T) -> None:
        self.get(stored)  # so that anything unreadable there is set aside first
        self._values[stored.key] = value
        self._unsaved[stored.key] = None if value == stored.default else wrap(stored.write(value))
        self.save()

    def save(self) -> None:
        """Write whatever is waiting, including earlier writes that failed."""
        if self.is_resting:
            return
        failure = None
        for key, text in list(self._unsaved.items()):
            try:
                self._move_aside(key)
                self.backend.put(key, text)
            except StorageError as error:
                failure = str(error)
            else:
                self._seen[key] = self._unsaved.pop(key)
        self._set_failure(failure)

    def change(self, stored: Stored[_T], change: Callable[[_T], _T]) -> None:
        before = self.get(stored)
        if (after := change(before)) != before:
            self.set(stored, after)

    def changed_keys(self) -> list[str]:
        """The keys whose text is no longer what this store last read or wrote."""
        return [key for key, text in self._seen.items() if self._text(key) != text]

    def has_changed(self, stored: Stored[Any]) -> bool:
        return stored.key in self._seen and self._text(stored.key) != self._seen[stored.key]

    def forget_changed(self, stored: Stored[Any]) -> None:
        """Drop this value if its text has changed, so that it is read afresh."""
        if self.has_changed(stored):
            self._drop(stored.key)

    def forget(self, keys: Iterable[str] = ()) -> None:
        """Drop these values, and each whose text has changed, so that they are read afresh."""
        for key in (*keys, *self.changed_keys()):
            self._drop(key)

    def items_set_aside(self) -> list[SetAside]:
        """The set-aside items, with each key's oldest first. Empty if storage is blocked."""
        try:
            keys = [key for key in self.backend.names() if key.startswith(_SET_ASIDE)]
            texts = {key: self.backend.get(key) for key in sorted(keys, key=lambda k: (len(k), k))}
        except StorageError:
            return []
        return [SetAside(key, key.split(":")[1], text) for key, text in texts.items() if text]

    def keep_aside(self, name: str, text: str) -> str | None:
        """Store a text under a new set-aside key. It may raise `StorageError`.

        Returns that key, or None if the same text is already set aside.
        """
        if any((item.name, item.text) == (name, text) for item in self.items_set_aside()):
            return None
        key = self._free_key(name)
        self.backend.put(key, text)
        return key

    def _drop(self, key: str) -> None:
        for remembered in self._values, self._seen, self._unsaved, self.unreadable:
            remembered.pop(key, None)

    def _free_key(self, name: str) -> str:
        keys = (f"{_SET_ASIDE}{name}:{number}" for number in count(1))
        return next(key for key in keys if self.backend.get(key) is None)

    def _text(self, key: str) -> str | None:
        try:
            return self.backend.get(key)
        except StorageError as error:
            self._set_failure(str(error))
            return self._seen.get(key)

    def _move_aside(self, name: str) -> None:
        if name not in self.unreadable:
            return
        text = self.unreadable[name]
        try:
            self.keep_aside(name, text)
        except StorageError:
            # There is no room for a second copy. Once the new key itself has fitted, the text
            # fits in the room that it leaves.
            key = self._free_key(name)
            self.backend.put(key, "")
            self.backend.put(name, None)
            self._seen[name] = None
            self.backend.put(key, text)
        del self.unreadable[name]

    def _set_failure(self, failure: str | None) -> None:
        if failure != self.failure:
            self.failure = failure
            self.failure_changed.emit()
