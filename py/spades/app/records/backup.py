"""Everything that is saved, as one file."""

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from itertools import accumulate, count
from typing import Any, NamedTuple

from spades.app.deals.pasted import decoded
from spades.app.lineup import read_lineup
from spades.app.records.daily import read_daily_game, read_diary
from spades.app.records.fields import read_date
from spades.app.records.history import read_history
from spades.app.records.seeds import read_seeds
from spades.app.records.statistics import read_statistics
from spades.app.session import Session, read_asides, read_main_game
from spades.app.settings import read_settings
from spades.app.store import FORMAT, SET_ASIDE, NewerFormatError, StorageError, Store, wrap
from spades.engine.errors import SpadesError
from spades.engine.records import read_field, read_list

MAX_BYTES = 5 * 1024 * 1024
_MAX_DEPTH = 16
_TITLE = "Spades backup"


class Part(NamedTuple):
    title: str
    read: Callable[[Any], Any]


# Every stored key that is the player's own. Caches of drawn HTML must never come from a file.
PARTS = {
    "match": Part("match", read_main_game),
    "asides": Part("extra deal", read_asides),
    "settings": Part("settings", read_settings),
    "lineup": Part("choice of game", read_lineup),
    "statistics": Part("statistics", read_statistics),
    "history": Part("list of recent hands", read_history),
    "daily": Part("daily results", read_diary),
    "daily-game": Part("daily deal", read_daily_game),
    "seeds": Part("list of seeds", read_seeds),
}


class Backup(NamedTuple):
    date: date
    saved: Mapping[str, Any]  # each part's stored data
    set_aside: tuple[tuple[str, str], ...]  # a part's name, and the text that couldn't be read

    def part(self, name: str) -> Any:
        return PARTS[name].read(self.saved[name]) if name in self.saved else None


def take_backup(session: Session, today: date) -> Backup:
    """What this page holds, even where storage is full or denied and it is only in memory."""
    session.catch_up()
    store = session.store
    saved = {name: data for name in PARTS if (data := _stored(store, name)) is not None}
    set_aside = []
    with suppress(StorageError):
        for name in store.backend.names():
            # Unreadable data stays under its own name while there is no room to move it.
            is_stuck = name in PARTS and name not in saved
            if (name.startswith(SET_ASIDE) or is_stuck) and (text := store.backend.get(name)):
                set_aside.append((name.removeprefix(SET_ASIDE).partition(":")[0], text))
    return Backup(today, saved, tuple(set_aside))


def backup_text(backup: Backup) -> str:
    record = {
        "title": _TITLE,
        "format": FORMAT,
        "date": backup.date.isoformat(),
        "saved": backup.saved,
        "set_aside": [{"name": name, "text": text} for name, text in backup.set_aside],
    }
    return json.dumps(record, indent=1) + "\n"


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise SpadesError("That file is over 5 MB, which is too large for a backup.")


def read_backup(data: bytes) -> Backup:
    """Checks every part, and raises `SpadesError` at the first fault."""
    check_size(len(data))
    record = _read_json(decoded(data))
    if not isinstance(record, dict) or record.get("title") != _TITLE:
        raise SpadesError("That file isn’t a Spades backup.")
    if read_field(record, "format", int) > FORMAT:
        raise NewerFormatError
    saved = read_field(record, "saved", dict)
    backup = Backup(
        read_date(record),
        {name: saved[name] for name in PARTS if name in saved},
        tuple(map(_read_set_aside, read_list(record, "set_aside", dict))),
    )
    for name in backup.saved:
        try:
            backup.part(name)
        except (ValueError, TypeError, LookupError) as error:
            cause = error if isinstance(error, SpadesError) else "It is damaged."
            raise SpadesError(f"The backup’s {PARTS[name].title} can’t be read. {cause}") from None
    return backup


def restore(session: Session, backup: Backup) -> None:
    """Replace everything, or else raise `SpadesError` and change nothing."""
    session.catch_up()
    store = session.store
    before = {name: _stored(store, name) for name in PARTS}

    def turn(name: str) -> tuple[bool, int]:
        # What shrinks goes first, to make room. Removals go last: a store that refuses every
        # write still allows them, and they could not be undone.
        data = backup.saved.get(name)
        return data is None, len(json.dumps(data)) - len(json.dumps(before[name]))

    added: list[str] = []
    written: list[str] = []
    try:
        for name, text in backup.set_aside:
            added += _add_set_aside(store, name, text)
        for name in sorted(PARTS, key=turn):
            written.append(name)
            _write_or_raise(store, name, backup.saved.get(name))
    except StorageError as error:
        # Backwards, so that each step returns to a state that is known to have fitted.
        for name in reversed(written):
            store.write(name, before[name])
        with suppress(StorageError):
            for place in added:
                store.backend.put(place, None)
        raise SpadesError(f"This browser’s storage is {error}, so it can’t be kept.") from None
    session.load()


def _stored(store: Store, name: str) -> Any:
    def checked(data: Any) -> Any:
        PARTS[name].read(data)
        return data

    return store.read(name, checked)


def _write_or_raise(store: Store, name: str, data: object) -> None:
    store.write(name, data)
    if store.backend.get(name) != (None if data is None else wrap(data)):
        raise StorageError(store.failure or "full")


def _add_set_aside(store: Store, name: str, text: str) -> list[str]:
    """Keep the text beside whatever is already set aside. Returns its key, if it is a new one."""
    places = (f"{SET_ASIDE}{name}:{number}" for number in count(1))
    place = next(place for place in places if store.backend.get(place) in (None, text))
    if store.backend.get(place) == text:
        return []
    store.backend.put(place, text)
    return [place]


def _read_set_aside(record: object) -> tuple[str, str]:
    name = read_field(record, "name", str)
    if not re.fullmatch("[a-z-]{1,40}", name):
        raise SpadesError("The backup’s set-aside data is damaged.")
    return name, read_field(record, "text", str)


def _read_json(text: str) -> object:
    # The parser recurses, and deep enough nesting would overflow the browser's stack.
    brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', "", text, flags=re.DOTALL)
    if any(depth > _MAX_DEPTH for depth in accumulate(1 if b in "[{" else -1 for b in brackets)):
        raise SpadesError("That file is nested too deeply to be a backup.")
    try:
        # A file that came through mail may have lines above and below it.
        return json.JSONDecoder().raw_decode(text, max(text.find("{"), 0))[0]
    except (ValueError, RecursionError):
        if _TITLE in text:
            raise SpadesError("That backup is damaged, or cut short.") from None
        raise SpadesError("That file isn’t a Spades backup.") from None
