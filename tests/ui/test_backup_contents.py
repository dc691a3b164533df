"""What Export and Import say that a backup holds."""

import pytest
from keeping import TODAY, Tab, play_move

from spades.app.storage.backup import backup_text, read_backup, restore, take_backup
from spades.app.storage.codec import Count
from spades.app.storage.set_aside import recover
from spades.app.storage.stored import STORED, Stored
from spades.ui.browser.dom import markup
from spades.ui.features.backup.contents import contents, replacement

EMPTY = take_backup(Tab().store, TODAY)


@pytest.fixture
def declare(monkeypatch):
    """Declares a value for one test only, as a later version would."""
    monkeypatch.setattr(STORED, "_items", dict(STORED))
    return lambda: Stored("encores", Count, 0, "encores", lambda count: f"{count} taken")


def test_declaring_a_value_is_enough_to_export_list_and_import_it(declare):
    encores, here, there = declare(), Tab().store, Tab().store
    here.set(encores, 7)
    backup = read_backup(backup_text(take_backup(here, TODAY)).encode())
    assert contents(backup) == {"Encores": "7 taken"}
    assert "Encores</th><td>None</td><td>7 taken<" in markup(replacement(EMPTY, backup))
    restore(there, backup)
    assert Tab(there.backend).store.get(encores) == 7


def test_a_version_that_lacks_it_sets_it_aside_until_it_is_declared(declare):
    text = backup_text(EMPTY).replace('"saved": {}', '"saved": {"encores": 7}')
    backup, store = read_backup(text.encode()), Tab().store
    assert contents(backup) == {"“encores”": "Too new", "Set aside": "1 item"}
    restore(store, backup)
    encores = declare()
    assert (recover(store).restored, store.get(encores)) == (["encores"], 7)


def test_a_half_played_daily_deal_is_among_the_losses_whether_open_or_left():
    tab = Tab()
    tab.open_daily()
    while not tab.session.game.is_partway:
        play_move(tab.session)
    for row in "Other open games</th><td>1 game", "Daily deal</th><td>Half played":
        assert f"{row}</td><td>None<" in markup(replacement(take_backup(tab.store, TODAY), EMPTY))
        tab.session.leave_side_game()
