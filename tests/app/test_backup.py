import json
from collections import deque
from contextlib import suppress
from datetime import date
from functools import cache
from random import Random

import pytest
from games import MemoryBackend, at_phase
from keeping import SAVES, TODAY, open_daily, open_keeper, play_move
from mangling import damaged_data, damaged_text
from spades.app.features.statistics.parts import PARTS

from spades.app.features.daily.diary import Result
from spades.app.features.fair_deals.proof import check_proof
from spades.app.play.session import Session
from spades.app.storage.backup import backup_text, read_backup, restore, take_backup
from spades.app.storage.store import StorageError, unwrap, wrap
from spades.bots import thinking
from spades.engine.errors import SpadesError
from spades.engine.hand import Hand

# These were taken from the page, and stand for what players hold. Never regenerate them.
STORAGE = json.loads((SAVES / "format-1-storage.json").read_text(encoding="utf-8"))
BACKUP = (SAVES / "format-1-backup.json").read_text(encoding="utf-8")
TABLES = (SAVES / "format-2-tables.json").read_text(encoding="utf-8")
PUZZLES = json.loads((SAVES / "format-2-puzzles.json").read_text(encoding="utf-8"))
LESSONS = (SAVES / "format-2-lessons.json").read_text(encoding="utf-8")
RATING = json.loads((SAVES / "format-2-rating.json").read_text(encoding="utf-8"))
HONORS = (SAVES / "format-2-honors.json").read_text(encoding="utf-8")
CHALLENGES = json.loads((SAVES / "format-2-challenges.json").read_bytes())["challenges"]
EVERY_KEY = STORAGE | {"tables": TABLES, "lessons": LESSONS} | PUZZLES | RATING
EVERY_KEY |= {"challenges": CHALLENGES, "honors": HONORS}
REMEMBERED_CHOICE, REMEMBERED_REPLAY = cache(thinking.choose), cache(Hand.after_all)


class Cramped(MemoryBackend):
    """Storage with a quota, which like a browser's always allows a removal."""

    room = 10**9

    def put(self, name, text):
        if text and sum(map(len, (self | {name: text}).values())) > self.room:
            raise StorageError("full")
        super().put(name, text)


def exported(keeper):
    return backup_text(take_backup(keeper.session, TODAY)).encode()


def saved_data(storage):
    return {name: unwrap(text) for name, text in storage.items() if name in PARTS}


@pytest.fixture(autouse=True)
def remember_answers(monkeypatch):
    """The fuzzers ask these pure functions the same few questions, hundreds of times."""
    monkeypatch.setattr(thinking, "choose", REMEMBERED_CHOICE)
    monkeypatch.setattr(Hand, "after_all", lambda hand, moves: REMEMBERED_REPLAY(hand, (*moves,)))


def use_everything(keeper):
    """What the page would go on to do with the data."""
    session = keeper.session
    assert keeper.diary().streak_on(TODAY) >= 0
    for past in keeper.history():
        with suppress(SpadesError):
            assert past.replayed().is_over
    for ended in keeper.ended_matches():
        assert ended.seed in ended.proof
    if session.game and not session.game.hand.is_over:
        play_move(session)
    open_daily(keeper)
    session.end_match()
    deque(zip(range(5), keeper.work_out_pars(), strict=False))


def test_a_save_of_format_1_opens_whole():
    assert set(Session.STORED) <= set(PARTS) <= set(EVERY_KEY)
    keeper = open_keeper(MemoryBackend(STORAGE))
    session = keeper.session
    assert take_backup(session, TODAY).saved == saved_data(STORAGE)
    assert session.store.backend == STORAGE
    assert (len(session.match.match.hands), len(session.match.hand.moves)) == (2, 12)
    assert (session.game.kind.id, session.game.hand.deal.scores) == ("opened", (71, -60))
    assert (session.settings.four_color, session.lineup.rules.target) == (True, 300)
    totals = keeper.statistics()
    assert (totals.unaided.matches, totals.helped.par_gaps, totals.luck.hands) == ((1, 1), (10,), 2)
    assert [past.replayed().score().points[0] for past in keeper.history()] == [71, 71]
    assert keeper.diary().results == (Result(date(2026, 12, 25), 71, helped=False),)
    assert [(m.outcome, len(m.deals)) for m in keeper.ended_matches()] == [("won", 5)]
    use_everything(keeper)


def test_a_save_and_a_backup_of_format_2_open_whole():
    storage = json.loads((SAVES / "format-2-storage.json").read_bytes())
    imported = open_keeper()
    restore(imported.session, read_backup((SAVES / "format-2-backup.json").read_bytes()))
    for keeper in open_keeper(MemoryBackend(storage)), imported:
        session, totals, history = keeper.session, keeper.statistics(), keeper.history()
        assert take_backup(session, TODAY).saved == saved_data(storage)
        hands = session.match.match.hands
        assert (len(hands), hands[-1].deal.scores, hands[-1].table.six) == (5, (82, 285), 0)
        assert (session.game.first_try, session.lineup.rules.pack) == (
            hands[3],
            "joker-deuce-deuce",
        )
        assert (totals.unaided.by_game, sum(totals.luck.spades[16])) == ({"standard": (1, 2)}, 26)
        assert [past.replayed().table.bids[0] for past in history] == [p.bid for p in history]
        assert (len(history), sum(past.blind_six for past in history)) == (26, 1)
        assert [check_proof(ended.proof).is_fair for ended in keeper.ended_matches()] == [True] * 2
        assert keeper.diary().streak_on(date(2026, 12, 26)) == 1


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
    keeper = open_keeper(backend, at_phase("play"))
    restore(keeper.session, read_backup(data))
    assert saved_data(backend) == saved_data(STORAGE)
    assert keeper.session.game == open_keeper(MemoryBackend(STORAGE)).session.game
    assert backend["set-aside:match:1"] == "mine"
    assert backend["set-aside:match:2"] == STORAGE["set-aside:match:1"]


def test_what_a_backup_lacks_is_cleared_and_what_is_not_ours_is_ignored():
    record = json.loads(exported(open_keeper())) | {"saved": {"cover": "<img>", "still": "<img>"}}
    keeper = open_keeper(MemoryBackend(STORAGE))
    restore(keeper.session, read_backup(json.dumps(record).encode()))
    assert list(keeper.session.store.backend) == ["set-aside:match:1"]
    assert keeper.session.game is None


def test_export_takes_what_full_storage_could_not():
    backend = Cramped({"daily": "{broken", "cover": "<p>"})
    keeper = open_keeper(backend, at_phase("play"))
    backend.room = 0
    play_move(keeper.session)
    backup = read_backup(exported(keeper))
    assert backup.part("match") == keeper.session.match
    assert (list(backup.saved), backup.set_aside) == (["match"], (("daily", "{broken"),))


def test_an_import_that_does_not_fit_changes_nothing():
    backup, mine = read_backup(BACKUP.encode()), open_keeper(game=at_phase("summary"))
    mine.session.leave_summary()
    before, outcomes = dict(mine.session.store.backend), set()
    used, needed = (sum(map(len, storage.values())) for storage in (before, STORAGE))
    for room in (0, *range(used, needed + 900, 300)):
        backend = Cramped(before)
        keeper = open_keeper(backend)
        backend.room = room
        try:
            restore(keeper.session, backup)
        except SpadesError as error:
            assert "storage is full" in str(error)
            assert (backend, keeper.session.game) == (before, mine.session.game)
            assert keeper.statistics() == mine.statistics()
            outcomes.add("refused")
        else:
            assert saved_data(backend) == saved_data(STORAGE)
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
        (BACKUP.replace('"streak"', '"steak"'), "statistics can’t be read.*“streak” is missing"),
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
        keeper = open_keeper()
        restore(keeper.session, backup)
        assert read_backup(exported(keeper)).saved.keys() == backup.saved.keys()
        use_everything(keeper)
    assert 150 < refused < 290


@pytest.mark.parametrize("name", PARTS)
def test_a_fuzzed_key_is_read_or_set_aside_and_spares_the_others(name):
    random, set_aside = Random(name), 0
    for number in range(45):
        text = EVERY_KEY[name]
        text = (
            wrap(damaged_data(random, unwrap(text))) if number % 3 else damaged_text(random, text)
        )
        backend = MemoryBackend(STORAGE | {name: text})
        keeper = open_keeper(backend)
        backup = take_backup(keeper.session, TODAY)
        assert text in backend.values()
        assert all(backend[other] == STORAGE[other] for other in STORAGE if other != name)
        set_aside += (name, text) in backup.set_aside
        use_everything(keeper)
    assert set_aside > 10
