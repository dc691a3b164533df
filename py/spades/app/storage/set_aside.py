"""Brings back what an older version set aside, now that it can be read."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from spades.app.features.statistics.parts import PARTS, stored_data
from spades.app.play.session import Session
from spades.app.storage.store import SetAside, StorageError, Store, parsed, unwrap
from spades.engine.errors import SpadesError


class Recovery(NamedTuple):
    restored: list[str]  # the names of the parts that are back
    waiting: list[SetAside]  # readable, but their places have been taken since


def recover(session: Session) -> Recovery:
    """Put back whatever has an empty place to go to, the latest first."""
    recovery = Recovery([], [])
    for item in readable(session.store):
        if stored_data(session.store, item.name) is not None:
            recovery.waiting.append(item)
            continue
        with suppress(StorageError):
            swap_in(session, item)
            recovery.restored.append(item.name)
    return recovery


def swap_in(session: Session, item: SetAside) -> None:
    """Whatever holds its place is set aside in turn. A `StorageError` loses neither."""
    store = session.store
    stored_data(store, item.name)  # so that anything unreadable there is out of the way
    present = store.backend.get(item.name)
    if present not in (None, item.text):
        store.keep_aside(item.name, present or "")
    store.backend.put(item.name, item.text)
    store.backend.put(item.key, None)
    session.load()


def contents(item: SetAside) -> Any:
    return parsed(unwrap(item.text), PARTS[item.name].read)


def readable(store: Store) -> Iterator[SetAside]:
    for item in reversed(store.items_set_aside()):
        if item.name in PARTS:
            with suppress(SpadesError):
                contents(item)
                yield item
