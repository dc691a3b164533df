"""Data from a newer version: set aside whole, and brought back once it can be read."""

import json

import pytest
from games import MemoryBackend, at_phase, new_game, saved
from keeping import SAVES, TODAY, Tab

from spades.app.features.daily.deal import daily_game
from spades.app.play import lineup
from spades.app.play.session import MATCH, Session
from spades.app.play.settings import Settings
from spades.app.storage.backup import backup_text, read_backup, restore, take_backup
from spades.app.storage.set_aside import recover, swap_in
from spades.app.storage.store import StorageError, Store, wrap
from spades.engine.errors import NewerVersionError

RECORD = MATCH.write(new_game())
GENIUS = new_game(levels=("genius", "standard"))


@pytest.fixture
def update(monkeypatch):
    """Turns this version into one that has the level of `GENIUS`."""
    return lambda: monkeypatch.setattr(lineup, "LEVELS", (*lineup.LEVELS, "genius"))


@pytest.mark.parametrize(
    "change",
    [
        {"match": RECORD["match"] | {"rules": {"wild_sevens": True}}},
        {"match": RECORD["match"] | {"rules": {"variation": "upside-down"}}},
        {"roster": MATCH.write(GENIUS)["roster"]},
        {"mode": {"id": "tournament"}},
        {"marks": [{"peeked": True}]},
    ],
    ids=["rule", "value", "level", "mode", "mark"],
)
def test_a_match_that_is_not_understood_is_set_aside_untouched(change):
    text = wrap(RECORD | change)
    backend, errors = MemoryBackend(match=text), []
    session = Session(Store(backend))
    session.store.set_aside.connect(lambda _, error: errors.append(type(error)))
    session.load()
    assert (session.game, errors) == (None, [NewerVersionError])
    assert recover(session.store) == ([], [])
    assert backend == {"set-aside:match:1": text}


def test_it_comes_back_by_itself_after_an_update(update):
    backend = MemoryBackend(saved(GENIUS))
    Tab(backend)
    update()
    session = Tab(backend).session
    assert recover(session.store) == (["match"], [])
    session.load()
    assert (session.game, backend) == (GENIUS, saved(GENIUS))


def test_it_waits_while_another_has_its_place_and_a_swap_loses_neither(update, monkeypatch):
    backend, since = MemoryBackend(saved(GENIUS)), at_phase("play")
    Tab(backend)
    update()
    session = Tab(backend, since).session
    (item,) = recover(session.store).waiting
    assert session.game == since

    def refuse(*_):
        raise StorageError("full")

    before = dict(backend)
    with monkeypatch.context() as patch, pytest.raises(StorageError):
        patch.setattr(MemoryBackend, "put", refuse)
        swap_in(session.store, item)
    assert backend == before

    swap_in(session.store, item)
    session.load()
    assert session.game == GENIUS
    session.end_match()
    assert recover(session.store, ask_about=["match"]).restored == []
    assert (recover(session.store).restored, session.store.get(MATCH)) == (["match"], since)


def test_a_backup_with_an_unknown_rule_imports_the_rest_and_keeps_the_match():
    record = json.loads((SAVES / "future-rule-backup.json").read_bytes())
    record["saved"]["settings"] = {"speed": "brisk"}
    backup, session = read_backup(json.dumps(record).encode()), Tab().session
    restore(session.store, backup)
    restore(session.store, backup)
    assert (backup.too_new, session.game, session.settings.speed) == (("match",), None, "brisk")
    exported = read_backup(backup_text(take_backup(session.store, TODAY)).encode())
    assert [(name, json.loads(text)["data"]) for name, text in exported.set_aside] == [
        ("match", record["saved"]["match"])
    ]


def test_a_backup_with_an_unknown_cover_screen_imports_whole():
    session = Tab().session
    restore(session.store, read_backup((SAVES / "future-setting-backup.json").read_bytes()))
    session.load()
    assert (len(session.game.match.hands), session.settings) == (2, Settings())


@pytest.mark.parametrize(
    "text",
    [
        wrap([RECORD]),
        wrap([MATCH.write(daily_game(TODAY)) | {"match": {"rules": {}, "deal": None}}]),
        '{"format":1,"data":' + "[" * 50_000,
        wrap([]) + " " * 2**20,
    ],
    ids=["a match", "no deal", "deep", "large"],
)
def test_no_stored_value_stops_a_launch(text):
    backend = MemoryBackend(saved(new_game()) | {"asides": text})
    assert Tab(backend).session.game == new_game()
    assert backend["set-aside:asides:1"] == text
