"""What Watch a hand shows, and says to a screen reader, of each move."""

import re

import pytest

from spades.app.features.watch.watching import exhibition, last_reason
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
    game = exhibition(Rules.from_options({"variation": variation}), "watched")
    while game.hand.ask != "play":
        before, game = game, after_a_move(game)
        reason = last_reason(game)
        assert shown(game, reason) == reason
        assert not list(narrate(before, game))


def test_a_play_out_names_its_first_move_since_the_puzzles_answer_may_not():
    before = exhibition(Rules(), "watched")._replace(label="Count the spades.")
    game = after_a_move(before)
    (heard,) = narrate(before, game)
    assert " bid" in heard
    assert shown(game, game.label) == f"{heard} Count the spades."
