"""What Export and Import say that a backup holds."""

from keeping import TODAY, open_daily, open_keeper, play_move
from spades.app.features.statistics.parts import PARTS

from spades.app.storage.backup import take_backup
from spades.ui.browser.dom import markup
from spades.ui.features.backup.contents import contents, replacement

EMPTY = take_backup(open_keeper().session, TODAY)


def test_every_part_that_an_import_replaces_has_a_row():
    assert len(contents(EMPTY)) == len(PARTS)


def test_a_half_played_daily_deal_is_among_the_losses_whether_open_or_left():
    keeper = open_keeper()
    session = keeper.session
    open_daily(keeper)
    while not session.game.is_partway:
        play_move(session)
    while_open = take_backup(session, TODAY)
    session.leave_side_game()
    for here in while_open, take_backup(session, TODAY):
        assert "Daily deal</th><td>Half played</td><td>None<" in markup(replacement(here, EMPTY))
        assert contents(here)["Extra deals open"] == "None"
