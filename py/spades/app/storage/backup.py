"""Everything that is saved, as one file."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from spades.app.features.deals.pasted import decoded
from spades.app.features.statistics.fields import read_date
from spades.app.features.statistics.parts import PARTS, stored_data
from spades.app.formats import format_of
from spades.app.play.session import Session
from spades.app.storage.bounded_json import MAX_DEPTH, MAX_STORED_LENGTH, is_nested_beyond
from spades.app.storage.store import StorageError, Store, check_format, parsed, unwrap, wrap
from spades.engine.errors import NewerVersionError, SpadesError
from spades.engine.records import read_field, read_list

MAX_BYTES = 5 * 1024 * 1024
_TITLE = "Spades backup"
_NOT_A_BACKUP = "That file isn’t a Spades backup."


class Backup(NamedTuple):
    date: date
    saved: Mapping[str, Any]  # each part's stored data
    set_aside: tuple[tuple[str, str], ...]  # a part's name, and the text that couldn't be read
    too_new: tuple[str, ...] = ()  # parts that reading the file has moved to `set_aside`

    def part(self, name: str) -> Any:
        return PARTS[name].read(self.saved[name]) if name in self.saved else None


def take_backup(session: Session, today: date) -> Backup:
    """What this page holds, even where storage is full or denied and it is only in memory."""
    session.catch_up()
    store = session.store
    saved = {name: data for name in PARTS if (data := stored_data(store, name)) is not None}
    set_aside = [(item.name, item.text) for item in store.items_set_aside()]
    with suppress(StorageError):
        # Unreadable data stays under its own name while there is no room to move it.
        stuck = (name for name in PARTS if name not in saved)
        set_aside += [(name, text) for name in stuck if (text := store.backend.get(name))]
    # No version reads a value past the limit, and it could make the file too large to import.
    kept = ((name, text) for name, text in set_aside if len(text) <= MAX_STORED_LENGTH)
    return Backup(today, saved, tuple(kept))


def backup_text(backup: Backup) -> str:
    record = {
        "title": _TITLE,
        "format": format_of(backup.saved),
        "date": backup.date.isoformat(),
        "saved": backup.saved,
        "set_aside": [{"name": name, "text": text} for name, text in backup.set_aside],
    }
    return json.dumps(record, indent=1) + "\n"


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise SpadesError("That file is over 5 MB, which is too large for a backup.")


def read_backup(data: bytes) -> Backup:
    """Checks every part. One that needs a newer version is set aside; any other fault raises."""
    check_size(len(data))
    record = _read_json(decoded(data))
    if not isinstance(record, dict) or record.get("title") != _TITLE:
        raise SpadesError(_NOT_A_BACKUP)
    check_format(record, "That backup")
    day = read_date(record)
    saved = {
        name: data for name, data in read_field(record, "saved", dict).items() if name in PARTS
    }
    set_aside = list(map(_read_set_aside, read_list(record, "set_aside", dict)))
    too_new = []
    for name, part in list(saved.items()):
        try:
            # By way of its stored form, so that what is imported is within that form's limits.
            parsed(unwrap(wrap(part)), PARTS[name].read)
        except NewerVersionError:
            too_new.append(name)
            set_aside.append((name, wrap(saved.pop(name))))
        except SpadesError as error:
            raise SpadesError(f"The backup’s {PARTS[name].title} can’t be read. {error}") from None
    return Backup(day, saved, tuple(set_aside), tuple(too_new))


def restore(session: Session, backup: Backup) -> None:
    """Replace or merge every part, or else raise `SpadesError` and change nothing."""
    session.catch_up()
    store = session.store
    before = {name: stored_data(store, name) for name in PARTS}
    after = {name: _imported(name, before[name], backup.saved.get(name)) for name in PARTS}

    def turn(name: str) -> tuple[bool, int]:
        # What shrinks goes first, to make room. Removals go last: a store that refuses every
        # write still allows them, and they could not be undone.
        data = after[name]
        return data is None, len(json.dumps(data)) - len(json.dumps(before[name]))

    added: list[str] = []
    written: list[str] = []
    try:
        for name, text in backup.set_aside:
            if key := store.keep_aside(name, text):
                added.append(key)
        for name in sorted(PARTS, key=turn):
            written.append(name)
            _write_or_raise(store, name, after[name])
    except StorageError as error:
        # Backwards, so that each step returns to a state that is known to have fitted.
        for name in reversed(written):
            store.write(name, before[name])
        with suppress(StorageError):
            for key in added:
                store.backend.put(key, None)
        raise SpadesError(f"This browser’s storage is {error}, so it can’t be kept.") from None
    session.load()


def _imported(name: str, here: object, offered: object) -> object:
    merge = PARTS[name].merge
    if merge is None or here is None:
        return offered
    return here if offered is None else merge(here, offered)


def _write_or_raise(store: Store, name: str, data: object) -> None:
    store.write(name, data)
    if store.backend.get(name) != (None if data is None else wrap(data)):
        raise StorageError(store.failure or "full")


def _read_set_aside(record: object) -> tuple[str, str]:
    name = read_field(record, "name", str)
    if not re.fullmatch("[a-z-]{1,40}", name):
        raise SpadesError("The backup’s set-aside data is damaged.")
    return name, read_field(record, "text", str)


def _read_json(text: str) -> object:
    if not text.strip():
        raise SpadesError("That file is empty.")
    is_titled = _TITLE in text
    # A file that came through mail may have lines above and below it.
    text = text[max(text.find("{"), 0) :] if is_titled else text.lstrip()
    if not text.startswith(("{", "[")):
        raise SpadesError(_NOT_A_BACKUP)
    if is_nested_beyond(text, MAX_DEPTH):
        raise SpadesError("That file is nested too deeply to be a backup.")
    try:
        return json.JSONDecoder().raw_decode(text)[0]
    except ValueError:
        cause = "That backup is damaged, or cut short." if is_titled else _NOT_A_BACKUP
        raise SpadesError(cause) from None
