"""What each released format stored opens whole.

The files in tests/saves were written by the versions themselves. Never regenerate a released one.
"""

import json
from datetime import date, timedelta

import pytest
from games import MemoryBackend
from keeping import SAVES, TODAY, Tab
from tables import every_rules

import spades.ui.main  # noqa: F401 (importing the features declares their stored values)
from spades.app.features.daily.diary import Result
from spades.app.features.fair_deals.proof import check_proof
from spades.app.features.statistics.format_2 import FORMAT_1_GAMES
from spades.app.features.statistics.totals import STATISTICS
from spades.app.play.tables.names import table_id
from spades.app.storage.backup import backed_up, backup_text, read_backup, restore, take_backup
from spades.app.storage.stored import FORMAT, STORED


def storage_of(name):
    return json.loads((SAVES / f"{name}-storage.json").read_bytes())


def opened(name):
    return Tab(MemoryBackend(storage_of(name)))


@pytest.mark.parametrize("name", ["format-1", "format-2", "format-2-whole", "format-3-whole"])
def test_a_storage_and_its_backup_open_alike_and_are_written_in_the_newest_format(name):
    storage, tab = storage_of(name), opened(name)
    held = take_backup(tab.store, TODAY)
    assert all(tab.store.get(STORED[key]) is not None for key in storage if ":" not in key)
    assert held.values.keys() == storage.keys() & backed_up()
    assert tab.backend == storage

    imported = Tab()
    restore(imported.store, read_backup((SAVES / f"{name}-backup.json").read_bytes()))
    assert take_backup(Tab(imported.backend).store, TODAY) == held
    text = backup_text(held)
    assert read_backup(text.encode()) == held
    written = (text, *(imported.backend[key] for key in held.values))
    assert {json.loads(each)["format"] for each in written} == {FORMAT}


def test_what_format_1_holds():
    tab = opened("format-1")
    session, totals = tab.session, tab.statistics()
    assert (len(session.match.match.hands), len(session.match.hand.moves)) == (2, 12)
    assert (session.game.mode.id, session.game.hand.deal.scores) == ("opened", (71, -60))
    assert (session.settings.four_color, session.lineup.rules.target) == (True, 300)
    assert totals.unaided.by_game == {"standard": (1, 1)}
    assert (totals.helped.above_par, sum(totals.dealt.spades[13])) == ((10,), 2)
    assert [past.replayed().score().points[0] for past in tab.history()] == [71, 71]
    assert tab.diary().results == (Result(date(2026, 12, 25), 71, helped=False),)
    assert [(m.outcome, len(m.deals)) for m in tab.seeds.ended_matches()] == [("won", 5)]


def test_what_format_2_holds_under_house_rules():
    tab = opened("format-2")
    session, totals, history = tab.session, tab.statistics(), tab.history()
    hands = session.match.match.hands
    assert (len(hands), hands[-1].deal.scores, hands[-1].table.six) == (5, (82, 285), 0)
    assert session.game.mode.first_try == hands[3]
    assert session.lineup.rules.pack == "joker-deuce-deuce"
    assert (totals.unaided.by_game, sum(totals.dealt.spades[16])) == ({"standard": (1, 2)}, 26)
    assert [past.replayed().table.bids[0] for past in history] == [p.bid for p in history]
    assert (len(history), sum(past.blind_six for past in history)) == (26, 1)
    assert [check_proof(ended.proof).is_fair for ended in tab.seeds.ended_matches()] == [True] * 2
    assert tab.diary().streak_on(date(2026, 12, 26)) == 1


@pytest.mark.parametrize("name", ["format-2-whole", "format-3-whole"])
def test_what_a_storage_with_every_key_holds(name):
    tab, old = opened(name), storage_of("format-2-whole")
    session, values = tab.session, take_backup(tab.store, TODAY).values
    games = (session.match, *session.side_games[:4])
    assert [game.mode.id for game in games] == ["match", "daily", "challenge", "opened", "practice"]
    records = (json.loads(old["match"])["data"], *json.loads(old["asides"])["data"])
    for game, record in zip(games, records, strict=True):
        assert [hand.moves_text for hand in game.match.hands] == record["moves"]
        assert [marks.helped for marks in game.marks] == ["helped" in m for m in record["marks"]]
    assert (games[1].mode.day, games[2].mode.last_hand) == (TODAY, 3)
    assert (session.match.roster.levels, session.match.is_helped) == (("easy", "standard"), True)
    assert (session.settings.speed, session.saved_tables[0].name) == ("brisk", "Sunday")
    assert (tab.statistics().hands, len(tab.history()), values["rating"].hands) == (3, 3, 2)
    assert tab.diary().streak_on(TODAY) == 1
    assert values["daily-game"].mode.day == TODAY - timedelta(1)
    assert check_proof(values["seeds"][0].proof).is_fair
    assert values["challenges"].name == "Bea"
    assert values["challenges"].kept[0].resumed().is_helped
    assert (values["lessons"].finished, len(values["puzzles"].solved)) == (("tricks",), 1)
    assert values["mistakes"].waiting
    assert values["honors"].keys() == json.loads(old["honors"])["data"]["honors"].keys()


def test_every_title_of_format_1_becomes_its_games_id():
    for rules in every_rules():
        assert FORMAT_1_GAMES[rules.title] == table_id(rules).split()[0]
    record = json.loads(storage_of("format-1")["statistics"])["data"]
    record["helped"]["by_game"] = {"Cutthroat": [1, 2], "Double Nil": [0, 1], "double-nil": [2, 2]}
    by_game = STATISTICS.read(record, 1).helped.by_game
    assert by_game == {"cutthroat-standard": (1, 2), "double-nil": (2, 3)}
