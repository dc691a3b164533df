"""What is written as format 1, and what as format 2."""

import json

import pytest
from games import MemoryBackend, new_game
from keeping import SAVES, TODAY, open_keeper, play_to_summary
from spades.app.formats import FORMAT_1_GAMES
from tables import every_rules

from spades.app.features.statistics.totals import read_statistics, statistics_record
from spades.app.play.lineup import Levels, Lineup
from spades.app.play.tables.names import table_id
from spades.app.storage.backup import backup_text, take_backup
from spades.app.storage.store import unwrap, wrap
from spades.engine.rules import Rules


def formats(keeper):
    backend = keeper.session.store.backend
    texts = backend | {"backup": backup_text(take_backup(keeper.session, TODAY))}
    return {name: json.loads(text)["format"] for name, text in texts.items()}


@pytest.mark.parametrize(
    ("options", "newer"),
    [
        ({"variation": "whiz", "target": 300}, ""),
        ({"target": 250}, "backup history lineup match"),
        ({"variation": "mirror"}, "backup history lineup match"),
        ({"pack": "jokers"}, "backup history lineup match seeds statistics"),
    ],
)
def test_only_what_format_1_would_misread_is_format_2(options, newer):
    keeper = open_keeper(game=new_game(**options))
    session = keeper.session
    session.change_lineup(Lineup(Rules.from_options(options)))
    session.change_settings(classic=True)
    play_to_summary(session)
    session.end_match()
    session.start_match()
    found = formats(keeper)
    assert len(found) == 7
    assert found == {name: 2 if name in newer.split() else 1 for name in found}


def test_a_level_that_format_1_lacks_is_format_2():
    keeper = open_keeper()
    keeper.session.change_lineup(Lineup(levels=Levels("master", "easy")))
    assert json.loads(keeper.session.store.backend["lineup"])["format"] == 2


def test_every_title_of_format_1_becomes_its_games_id():
    for rules in every_rules():
        assert FORMAT_1_GAMES[rules.title] == table_id(rules).split()[0]


def test_statistics_by_title_are_read_by_id_and_then_written_as_format_2():
    storage = json.loads((SAVES / "format-1-storage.json").read_bytes())
    assert open_keeper(MemoryBackend(storage)).statistics().unaided.by_game == {"standard": (1, 1)}

    record = unwrap(storage["statistics"])
    record["helped"]["by_game"] = {"Cutthroat": [1, 2], "Double Nil": [0, 1], "double-nil": [2, 2]}
    totals = read_statistics(record)
    assert totals.helped.by_game == {"cutthroat-standard": (1, 2), "double-nil": (2, 3)}
    text = wrap(statistics_record(totals))
    assert (json.loads(text)["format"], read_statistics(unwrap(text))) == (2, totals)
