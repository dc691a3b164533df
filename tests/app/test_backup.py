import json
from collections import deque
from contextlib import suppress
from functools import cache
from random import Random

import pytest
from games import MemoryBackend, at_phase
from keeping import SAVES, TODAY, Tab, play_move
from mangling import damaged_data, damaged_text

import spades.ui.main  # noqa: F401 (importing the features declares their stored values)
from spades.app.storage.backup import backed_up, backup_text, read_backup, restore, take_backup
from spades.app.storage.store import StorageError, wrap
from spades.bots import thinking
from spades.engine.errors import SpadesError
from spades.engine.hand import Hand

STORAGE = json.loads((SAVES / "format-1-storage.json").read_bytes())
BACKUP = (SAVES / "format-1-backup.json").read_text(encoding="utf-8")
WHOLE = [json.loads((SAVES / f"format-{n}-whole-storage.json").read_bytes()) for n in (2, 3)]
REMEMBERED_CHOICE, REMEMBERED_REPLAY = cache(thinking.choose), cache(Hand.after_all)


class Cramped(MemoryBackend):
    """Storage with a quota, which like a browser's always allows a removal."""

    room = 10**9

    def put(self, name, text):
        if text and sum(map(len, (self | {name: text}).values())) > self.room:
            raise StorageError("full")
        super().put(name, text)


def exported(tab):
    return backup_text(take_backup(tab.store, TODAY)).encode()


def values_in(storage):
    return take_backup(Tab(MemoryBackend(storage)).store, TODAY).values


def import_into(tab, data):
    restore(tab.store, read_backup(data))
    tab.session.load()


@pytest.fixture(autouse=True)
def remember_answers(monkeypatch):
    """The fuzzers ask these pure functions the same few questions, hundreds of times."""
    monkeypatch.setattr(thinking, "choose", REMEMBERED_CHOICE)
    monkeypatch.setattr(Hand, "after_all", lambda hand, moves: REMEMBERED_REPLAY(hand, (*moves,)))


def use_everything(tab):
    """What the page would go on to do with the data."""
    session = tab.session
    assert tab.diary().streak_on(TODAY) >= 0
    for past in tab.history():
        with suppress(SpadesError):
            assert past.replayed().is_over
    for ended in tab.seeds.ended_matches():
        assert ended.seed in ended.proof
    if session.game and not session.game.hand.is_over:
        hand = session.game.hand
        session.step(thinking.choose("standard", hand.view(hand.turn)))
    tab.open_daily()
    session.end_match()
    for recorder in tab.hands, tab.dailies:
        deque(zip(range(5), recorder.work_out_pars(), strict=False))


@pytest.mark.parametrize(
    "data",
    [
        BACKUP.encode(),
        BACKUP.replace("\n", "\r\n").encode("utf-8-sig"),
        BACKUP.replace("\n", "\r").encode("utf-16"),
        f"Here is my game:\n\n{BACKUP}\n\nLove, Bea".encode(),
        f"{'[' * 20} I found it {']' * 2}\n{BACKUP}".encode(),
    ],
    ids=["plain", "byte-order mark and CRLF", "UTF-16", "in a letter", "below brackets"],
)
def test_a_backup_of_format_1_replaces_everything(data):
    backend = MemoryBackend({"set-aside:match:1": "mine", "cover": "<p>"})
    tab = Tab(backend, at_phase("play"))
    import_into(tab, data)
    assert values_in(backend) == values_in(STORAGE)
    assert tab.session.game == Tab(MemoryBackend(STORAGE)).session.game
    assert backend["set-aside:match:1"] == "mine"
    assert backend["set-aside:match:2"] == STORAGE["set-aside:match:1"]


def test_what_a_backup_lacks_is_cleared_and_an_unknown_key_is_only_set_aside():
    record = json.loads(exported(Tab())) | {
        "saved": {"still": "<img>", "<b>": 1, "waiting-deal": "x"}
    }
    tab = Tab(MemoryBackend(STORAGE))
    import_into(tab, json.dumps(record).encode())
    assert list(tab.backend) == ["set-aside:match:1", "set-aside:still:1"]
    assert tab.session.game is None


def test_export_takes_what_full_storage_could_not():
    backend = Cramped({"daily": "{broken", "cover": "<p>"})
    tab = Tab(backend, at_phase("play"))
    backend.room = 0
    play_move(tab.session)
    backup = read_backup(exported(tab))
    assert backup.values["match"] == tab.session.match
    assert (list(backup.values), backup.set_aside) == (["match"], (("daily", "{broken"),))


def test_an_import_that_does_not_fit_changes_nothing():
    backup, mine = read_backup(BACKUP.encode()), Tab(game=at_phase("summary"))
    mine.session.leave_summary()
    before, outcomes = dict(mine.backend), set()
    import_into(roomy := Tab(), BACKUP.encode())
    used, needed = (sum(map(len, storage.values())) for storage in (before, roomy.backend))
    for room in (0, *range(used, needed + 900, 300)):
        backend = Cramped(before)
        tab = Tab(backend)
        backend.room = room
        try:
            restore(tab.store, backup)
        except SpadesError as error:
            assert "storage is full" in str(error)
            assert (backend, tab.session.game) == (before, mine.session.game)
            assert tab.statistics() == mine.statistics()
            outcomes.add("refused")
        else:
            assert values_in(backend) == values_in(STORAGE)
            outcomes.add("imported")
    assert outcomes == {"refused", "imported"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        (" \r\n", "is empty"),
        ("\x89PNG\r\n\x1a\n" + "{[" * 99, "isn’t a Spades backup"),
        ('{"format": 1}', "isn’t a Spades backup"),
        (BACKUP[:-200], "damaged, or cut short"),
        (BACKUP.replace('"format": 1', '"format": 99'), "newer version"),
        (BACKUP.replace('"streak"', '"steak"'), "statistics can’t be read. It is damaged"),
        ("[" * 100_000, "nested too deeply"),
        (BACKUP.replace('"saved"', f'"x": {"[" * 40}{"]" * 40}, "saved"'), "nested too deeply"),
        (BACKUP + " " * 5 * 1024 * 1024, "over 5 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_its_cause(text, message):
    with pytest.raises(SpadesError, match=message):
        read_backup(text.encode())


def test_fuzzed_backups_import_whole_or_are_refused():
    random, record, refused = Random(4), json.loads(BACKUP), 0
    for number in range(300):
        text = (
            json.dumps(damaged_data(random, record)) if number % 3 else damaged_text(random, BACKUP)
        )
        try:
            backup = read_backup(text.encode(errors="replace"))
        except SpadesError:
            refused += 1
            continue
        tab = Tab()
        restore(tab.store, backup)
        tab.session.load()
        kept = read_backup(exported(tab))
        assert all(kept.value(stored) == backup.value(stored) for stored in backed_up().values())
        use_everything(tab)
    assert 150 < refused < 290


@pytest.mark.parametrize("name", sorted(WHOLE[-1].keys() & backed_up()))
def test_a_fuzzed_key_is_read_or_set_aside_and_spares_the_others(name, long):
    random, set_aside, tries = Random(name), 0, 90 if long else 20
    texts = [storage[name] for storage in (STORAGE, *WHOLE) if name in storage]
    for number in range(tries):
        envelope = json.loads(text := random.choice(texts))
        if number % 3:
            text = wrap(damaged_data(random, envelope["data"]), envelope["format"])
        else:
            text = damaged_text(random, text)
        backend = MemoryBackend(STORAGE | {name: text})
        tab = Tab(backend)
        backup = take_backup(tab.store, TODAY)
        assert text in backend.values()
        assert all(backend[other] == STORAGE[other] for other in STORAGE if other != name)
        set_aside += (name, text) in backup.set_aside
        use_everything(tab)
    assert set_aside > tries / 5
