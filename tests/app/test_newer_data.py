"""Data from a newer version: set aside whole, and brought back once it can be read."""

import json

import pytest
from games import MemoryBackend, at_phase, new_game, saved
from keeping import SAVES, TODAY, open_keeper
from spades.app.kinds import OPENED

from spades.app import lineup
from spades.app.play.game import game_record
from spades.app.play.session import Session
from spades.app.play.settings import Settings
from spades.app.storage.backup import backup_text, read_backup, restore, take_backup
from spades.app.storage.set_aside import recover, swap_in
from spades.app.storage.store import StorageError, Store, unwrap, wrap
from spades.engine.errors import NewerVersionError

RECORD = game_record(new_game())
GENIUS = new_game(levels=("genius", "standard"))


@pytest.fixture
def update(monkeypatch):
    """Turns this version into one that has the level of `GENIUS`."""
    return lambda: monkeypatch.setattr(lineup, "LEVELS", (*lineup.LEVELS, "genius"))


@pytest.mark.parametrize(
    "change",
    [
        {"rules": RECORD["rules"] | {"wild_sevens": True}},
        {"rules": RECORD["rules"] | {"variation": "upside-down"}},
        {"levels": GENIUS.levels._asdict()},
        {"kind": "tournament"},
        {"marks": ["peeked"]},
    ],
    ids=["rule", "value", "level", "kind", "mark"],
)
def test_a_match_that_is_not_understood_is_set_aside_untouched(change):
    text = json.dumps({"format": 1, "data": RECORD | change})
    backend, errors = MemoryBackend(match=text), []
    session = Session(Store(backend))
    session.store.set_aside.connect(lambda _, error: errors.append(type(error)))
    session.load()
    assert (session.game, errors) == (None, [NewerVersionError])
    assert recover(session) == ([], [])
    assert backend == {"set-aside:match:1": text}


def test_it_comes_back_by_itself_after_an_update(update):
    backend = MemoryBackend(saved(GENIUS))
    open_keeper(backend)
    update()
    session = open_keeper(backend).session
    assert recover(session) == (["match"], [])
    assert (session.game, backend) == (GENIUS, saved(GENIUS))


def test_it_waits_while_another_has_its_place_and_a_swap_loses_neither(update, monkeypatch):
    backend, since = MemoryBackend(saved(GENIUS)), at_phase("play")
    open_keeper(backend)
    update()
    session = open_keeper(backend, since).session
    (item,) = recover(session).waiting
    assert session.game == since

    def refuse(*_):
        raise StorageError("full")

    before = dict(backend)
    with monkeypatch.context() as patch, pytest.raises(StorageError):
        patch.setattr(MemoryBackend, "put", refuse)
        swap_in(session, item)
    assert backend == before

    swap_in(session, item)
    assert session.game == GENIUS
    session.end_match()
    assert (recover(session).restored, session.game) == (["match"], since)


def test_a_backup_with_an_unknown_rule_imports_the_rest_and_keeps_the_match():
    record = json.loads((SAVES / "future-rule-backup.json").read_bytes())
    record["saved"]["settings"] = {"speed": "brisk"}
    backup, session = read_backup(json.dumps(record).encode()), open_keeper().session
    restore(session, backup)
    restore(session, backup)
    assert (backup.too_new, session.game, session.settings.speed) == (("match",), None, "brisk")
    exported = read_backup(backup_text(take_backup(session, TODAY)).encode())
    assert [(name, unwrap(text)) for name, text in exported.set_aside] == [
        ("match", record["saved"]["match"])
    ]


def test_a_backup_with_an_unknown_cover_screen_imports_whole():
    session = open_keeper().session
    restore(session, read_backup((SAVES / "future-setting-backup.json").read_bytes()))
    assert (len(session.game.match.hands), session.settings) == (2, Settings())


@pytest.mark.parametrize(
    "text",
    [
        wrap([RECORD]),
        wrap([game_record(new_game()._replace(kind=OPENED)) | {"deal": None}]),
        '{"format":1,"data":' + "[" * 50_000,
        wrap([]) + " " * 2**20,
    ],
    ids=["a match", "no deal", "deep", "large"],
)
def test_no_stored_value_stops_a_launch(text):
    backend = MemoryBackend(saved(new_game()) | {"asides": text})
    assert open_keeper(backend).session.game == new_game()
    assert backend["set-aside:asides:1"] == text
