from typing import Annotated

import pytest
from games import MemoryBackend

from spades.app.play.settings import SETTINGS, Settings
from spades.app.storage.store import StorageError, Store, wrap
from spades.app.storage.stored import Stored
from spades.engine.cards import card_code, parse_card, parse_cards
from spades.engine.pack import Pack

OTHER = Stored("other", int, 0, "other")


class Cramped(MemoryBackend):
    """Storage that takes nothing new while it is full."""

    is_full = True

    def put(self, name, text):
        if self.is_full and text is not None:
            raise StorageError("full")
        super().put(name, text)


UNREADABLE = ["", "{", "null", "[" * 100_000, '{"format":99,"data":{}}', wrap([])]


@pytest.mark.parametrize("text", UNREADABLE, ids=range(len(UNREADABLE)))
def test_unreadable_data_is_set_aside_beside_any_that_was_before(text):
    backend = MemoryBackend({"settings": text, "set-aside:settings:1": "older", "other": wrap(1)})
    store, reports = Store(backend), []
    store.set_aside.connect(lambda stored, _: reports.append(stored.key))
    assert store.get(SETTINGS) == Settings()
    assert store.get(OTHER) == 1
    assert reports == ["settings"]
    assert backend == {
        "set-aside:settings:1": "older",
        "set-aside:settings:2": text,
        "other": wrap(1),
    }


def test_unreadable_data_stays_put_until_there_is_room_to_move_it():
    backend = Cramped(settings="{")
    store = Store(backend)
    store.get(SETTINGS)
    store.set(SETTINGS, Settings(tram=False))
    assert (backend, store.failure) == ({"settings": "{"}, "full")
    assert store.get(SETTINGS) == Settings(tram=False)

    backend.is_full = False
    store.set(OTHER, 1)
    assert store.failure is None
    assert backend["set-aside:settings:1"] == "{"
    assert Store(backend).get(SETTINGS) == Settings(tram=False)


def test_a_damaged_value_too_large_to_copy_is_moved_and_reported_once():
    class Browser(MemoryBackend):
        def put(self, name, text):
            if text is not None and sum(map(len, (self | {name: text}).values())) > 5_000_000:
                raise StorageError("full")
            super().put(name, text)

    damaged, reports = "x" * 3_000_000, []
    backend = Browser(settings=damaged)
    for _ in range(2):
        store = Store(backend)
        store.set_aside.connect(lambda stored, _: reports.append(stored.key))
        store.failure_changed.connect(lambda: reports.append("failure"))
        store.get(SETTINGS)
        store.set(SETTINGS, Settings(tram=False))
    assert reports == ["settings"]
    assert backend == {
        "set-aside:settings:1": damaged,
        "settings": wrap(SETTINGS.write(Settings(tram=False))),
    }


@pytest.mark.parametrize("error", [OverflowError, AssertionError, AttributeError])
def test_any_fault_in_a_reader_sets_the_value_aside(error):
    def parse(_):
        raise error

    key = error.__name__
    backend = MemoryBackend({key: wrap(1)})
    assert Store(backend).get(Stored(key, Annotated[int, parse], 0, key)) == 0
    assert backend == {f"set-aside:{key}:1": wrap(1)}


def test_a_late_retry_never_overwrites_another_tabs_write():
    backend = Cramped()
    store = Store(backend)
    store.set(OTHER, 1)
    backend.is_full = False
    Store(backend).set(OTHER, 2)
    store.forget()
    store.set(SETTINGS, Settings(tram=False))
    assert store.get(OTHER) == Store(backend).get(OTHER) == 2


def test_settings_from_other_versions_keep_what_they_can():
    record = {"speed": "brisk", "felt": "blue", "card_size": "huge", "tram": "maybe"}
    assert SETTINGS.read(record) == Settings(speed="brisk")


@pytest.mark.parametrize(
    ("settings", "order"),
    [
        ({}, "AS 2S 4D 5C KH 3H"),
        ({"suit_order": "HDC", "high_first": False, "spades_left": False}, "3H KH 4D 5C 2S AS"),
    ],
)
def test_sort_order(settings, order):
    assert (
        " ".join(map(card_code, Settings(**settings).arrange(parse_cards(order), Pack.STANDARD)))
        == order
    )


def test_jokers_and_high_deuces_sort_with_the_spades():
    cards = tuple(map(parse_card, ["BJ", "LJ", "2D", "2S", "AS", "3S", "AD", "3D"]))
    assert Settings().arrange(tuple(sorted(cards)), Pack.JOKER_DEUCE_DEUCE) == cards
