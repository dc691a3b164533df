"""Brings back what an older version set aside, now that it can be read."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from spades.app.storage.backup import backed_up
from spades.app.storage.store import SetAside, StorageError, Store, read_text
from spades.engine.errors import SpadesError


class Recovery(NamedTuple):
    restored: list[str]  # the keys that were put back
    waiting: list[SetAside]  # readable now, but the player must choose whether to swap them in


def recover(store: Store, ask_about: Collection[str] = ()) -> Recovery:
    """Put back each set-aside value that can now be read, starting with the latest.

    A value is left waiting if its key is in use, or is in `ask_about`.
    """
    recovery, known = Recovery([], []), backed_up()
    for item in reversed(store.items_set_aside()):
        if stored := known.get(item.name):
            with suppress(SpadesError, StorageError):
                read_text(stored, item.text)
                if store.get(stored) != stored.default or item.name in ask_about:
                    recovery.waiting.append(item)
                else:
                    swap_in(store, item)
                    recovery.restored.append(item.name)
    return recovery


def swap_in(store: Store, item: SetAside) -> None:
    """Put an item back, and set aside what was in its place. A `StorageError` loses neither."""
    present = store.backend.get(item.name)
    if present and present != item.text:
        store.keep_aside(item.name, present)
    store.backend.put(item.name, item.text)
    store.backend.put(item.key, None)
    store.forget([item.name])
