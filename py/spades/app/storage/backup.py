"""Writes and reads the backup file, which holds every stored value that has a `describe`."""

import datetime
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from spades.app.storage.bounded_json import MAX_DEPTH, MAX_STORED_LENGTH, is_nested_beyond
from spades.app.storage.codec import codec_for, require
from spades.app.storage.store import StorageError, Store, read_format, read_text, wrap
from spades.app.storage.stored import FORMAT, STORED, Stored
from spades.engine.errors import NewerVersionError, SpadesError
from spades.engine.records import read_field, read_list

MAX_BYTES = 5 * 1024 * 1024
_TITLE = "Spades backup"
_NOT_A_BACKUP = "That file isn’t a Spades backup."
_KEY = re.compile("[a-z0-9-]{1,40}")


class Backup(NamedTuple):
    date: datetime.date
    values: Mapping[str, Any]  # by key
    set_aside: tuple[tuple[str, str], ...]  # a key, and the text that couldn't be read
    too_new: tuple[str, ...] = ()  # the keys in the file that need a newer version

    def value(self, stored: Stored[Any]) -> Any:
        return self.values.get(stored.key, stored.default)


def backed_up() -> dict[str, Stored[Any]]:
    return {key: stored for key, stored in STORED.items() if stored.describe}


def take_backup(store: Store, today: datetime.date) -> Backup:
    """A backup of what the store holds, including values that it has been unable to save."""
    values = {key: store.get(s) for key, s in backed_up().items() if store.get(s) != s.default}
    texts = [(item.name, item.text) for item in store.items_set_aside()]
    texts += store.unreadable.items()
    private = STORED.keys() - backed_up().keys()  # such as a live table's keys
    texts = [(name, text) for name, text in texts if name not in private]
    # No version reads a value past the limit, and it could make the file too large to import.
    kept = (item for item in texts if len(item[1]) <= MAX_STORED_LENGTH)
    return Backup(today, values, tuple(kept))


def backup_text(backup: Backup) -> str:
    record = {
        "title": _TITLE,
        "format": FORMAT,
        "date": backup.date.isoformat(),
        "saved": {key: STORED[key].write(value) for key, value in backup.values.items()},
        "set_aside": [{"name": name, "text": text} for name, text in backup.set_aside],
    }
    return json.dumps(record, indent=1) + "\n"


def check_size(size: int) -> None:
    require(size <= MAX_BYTES, "That file is over 5 MB, which is too large for a backup.")


def read_backup(data: bytes) -> Backup:
    """Read a file. A value that is too new is set aside, and any other fault raises an error."""
    check_size(len(data))
    record = _read_json(data.decode(json.detect_encoding(data), errors="replace"))
    require(isinstance(record, dict) and record.get("title") == _TITLE, _NOT_A_BACKUP)
    data_format = read_format(record, "That backup")
    day = codec_for(datetime.date).read(read_field(record, "date", str))
    set_aside = list(map(_read_set_aside, read_list(record, "set_aside", dict)))
    known, values, too_new = backed_up(), {}, {}
    for key, saved in read_field(record, "saved", dict).items():
        text = wrap(saved, data_format)  # so that the limits of a stored value apply
        try:
            if key in known:
                values[key] = read_text(known[key], text)
            elif key not in STORED and _KEY.fullmatch(key):
                too_new[key] = text
        except NewerVersionError:
            too_new[key] = text
        except SpadesError as error:
            raise SpadesError(f"The backup’s {known[key].title} can’t be read. {error}") from None
    return Backup(day, values, (*set_aside, *too_new.items()), tuple(too_new))


def restore(store: Store, backup: Backup) -> None:
    """Replace or merge every value, or else raise `SpadesError` and change nothing."""
    texts = {key: _imported(store, stored, backup) for key, stored in backed_up().items()}
    undoing: list[tuple[str, str | None]] = []
    try:
        for name, text in (*store.unreadable.items(), *backup.set_aside):
            if added := store.keep_aside(name, text):
                undoing.append((added, None))
        before = {key: store.backend.get(key) for key in texts}
        # What shrinks goes first, to make room. Removals go last: a browser that refuses every
        # write still allows them, and they could not be undone.
        growth = {key: len(texts[key] or "") - len(before[key] or "") for key in texts}
        for key in sorted(texts, key=lambda key: (texts[key] is None, growth[key])):
            store.backend.put(key, texts[key])
            undoing.append((key, before[key]))
    except StorageError as error:
        # Backward, so that each step returns to a state that is known to have fitted.
        for key, old in reversed(undoing):
            with suppress(StorageError):
                store.backend.put(key, old)
        raise SpadesError(f"This browser’s storage is {error}, so it can’t be kept.") from None
    store.forget(texts)
    store.save()


def _imported(store: Store, stored: Stored[Any], backup: Backup) -> str | None:
    """The text to store for this value after an import, or None to remove its key."""
    here, offered = store.get(stored), backup.value(stored)
    value = stored.merge(here, offered) if stored.merge else offered
    return None if value == stored.default else wrap(stored.write(value))


def _read_set_aside(record: object) -> tuple[str, str]:
    name = read_field(record, "name", str)
    require(_KEY.fullmatch(name), "The backup’s set-aside data is damaged.")
    return name, read_field(record, "text", str)


def _read_json(text: str) -> object:
    require(text.strip(), "That file is empty.")
    is_titled = _TITLE in text
    # A file that came through mail may have lines above and below it.
    text = text[max(text.find("{"), 0) :] if is_titled else text.lstrip()
    require(text.startswith(("{", "[")), _NOT_A_BACKUP)
    require(not is_nested_beyond(text, MAX_DEPTH), "That file is nested too deeply to be a backup.")
    try:
        return json.JSONDecoder().raw_decode(text)[0]
    except ValueError:
        cause = "That backup is damaged, or cut short." if is_titled else _NOT_A_BACKUP
        raise SpadesError(cause) from None
