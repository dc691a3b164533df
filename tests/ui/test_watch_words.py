"""What Watch a hand shows, and says to a screen reader, of each move."""

import re

import pytest

from spades.app.features.watch.mode import Watch, watched_game
from spades.bots import choose
from spades.engine.rules import Rules
from spades.ui.browser.dom import markup
from spades.ui.features.narration import narrate
from spades.ui.features.watch.panel import caption


def after_a_move(game):
    return game.after(choose("standard", game.hand.view(game.hand.turn)))


def shown(game, reason):
    return re.sub("<.*?>", "", markup(caption(game, reason)))


@pytest.mark.parametrize("variation", ["standard", "naughty-whiz", "mirror"])
def test_each_bid_is_said_once(variation):
    game = watched_game(Rules.from_options({"variation": variation}), "watched")
    while game.hand.ask != "play":
        before, game = game, after_a_move(game)
        reason = game.mode.reason(game)
        assert shown(game, reason) == reason
        assert not list(narrate(before, game))


def test_a_move_is_named_where_an_opening_line_stands_for_its_reason(monkeypatch):
    monkeypatch.setattr(Watch, "opening_lines", ("Here they are.", "Count the spades."))
    before = watched_game(Rules(), "watched")
    game = after_a_move(before)
    (heard,) = narrate(before, game)
    assert " bid" in heard
    assert shown(game, game.mode.reason(game)) == f"{heard} Count the spades."
