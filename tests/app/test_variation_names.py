"""A variation is its mechanics. Under another name it is played, scored and described the same."""

from copy import copy

import pytest
from games import new_game

from spades.app.pacing.picture import Picture
from spades.app.pacing.scenes import scenes_earned
from spades.app.pacing.table_picture import table_picture
from spades.bots import advise
from spades.engine.match import Match
from spades.engine.variations import HOUSES, VARIATIONS
from spades.ui.core.briefing import bid_advice
from spades.ui.core.news import headline, outlook
from spades.ui.screens.table.scoreboard import goal

TABLES = {"variation": VARIATIONS, "house": HOUSES}
NAMES = [(option, name) for option, table in TABLES.items() for name in table if name != "standard"]


def story(game):
    """All that is done and said in one hand, with each level but the slowest at the table."""
    while not game.hand.is_over:
        view = game.hand.view(game.hand.turn)
        advice = advise(("standard", "easy", "expert", "standard")[game.hand.turn], view)
        picture = table_picture(Picture(game))
        before, game = game, game.after(advice.move)
        yield view.legal_moves(), advice, list(scenes_earned(before, game))
        yield goal(picture), bid_advice(view, game.roster) if view.ask == "bid" else None
    yield game.hand.score(), headline(game.hand, game.roster), outlook(game)


@pytest.mark.parametrize(("option", "name"), NAMES)
def test_nothing_depends_on_the_name(option, name, monkeypatch):
    game = new_game(**{option: name})
    monkeypatch.setitem(TABLES[option], f"twin of {name}", TABLES[option][name])
    twin = copy(game.match.rules)
    vars(twin)[option] = f"twin of {name}"
    renamed = game._replace(match=Match.start(twin, game.match.seed))
    assert list(story(renamed)) == list(story(game))
