"""The part of the game that a decision belongs to."""

import pytest
from games import new_game, play_on

from spades.app.features.puzzles.themes import THEMES, theme_of
from spades.engine.cards import parse_cards
from spades.engine.pack import Pack
from spades.engine.rules import Rules
from spades.engine.table import Table
from spades.engine.view import View

UNBID = (None,) * 4


@pytest.mark.parametrize(
    ("theme", "bids", "won", "others"),
    [
        ("bidding", UNBID, (0, 0, 0, 0), {}),
        ("last-hand", UNBID, (0, 0, 0, 0), {"scores": (200, 450)}),
        ("last-hand", UNBID, (0, 0, 0, 0), {"rules": Rules(hands=4), "number": 4}),
        ("last-hand", (3, 3, 3, 3), (1, 1, 0, 0), {"scores": (450, 0)}),
        ("play", (1, 5, 1, 4), (0, 3, 0, 3), {"scores": (450, 0)}),
        ("play", (3, 3, 3, 2), (1, 1, 0, 0), {}),
        ("nil", (0, 3, 4, 3), (0, 1, 1, 0), {}),
        ("play", (0, 3, 4, 3), (1, 1, 0, 0), {}),
        ("covering", (4, 3, 0, 3), (1, 1, 0, 0), {}),
        ("setting", (4, 0, 3, 3), (1, 0, 0, 1), {}),
        ("setting", (2, 4, 2, 4), (2, 1, 2, 1), {}),
        ("bags", (2, 2, 2, 2), (2, 2, 2, 2), {}),
        ("bags", (3, 3, 3, 2), (1, 1, 0, 0), {"bags": (8, 0)}),
        ("play", (2, 2, 2, 2), (2, 2, 2, 2), {"rules": Rules(bag_penalty=False)}),
        ("jokers", (3, 3, 3, 2), (1, 1, 0, 0), {"rules": Rules(pack=Pack.JOKERS)}),
    ],
)
def test_a_decision_has_the_theme_that_a_player_would_name(theme, bids, won, others):
    plays = ((0, 20),) * 4 * sum(won)
    table = Table(Rules(), 3, (0, 0), (0, 0), bids, None, plays, won, True)._replace(**others)
    hand = parse_cards("4H 9C BJ" if theme == "jokers" else "4H 9C")
    assert theme_of(View(table, 0, "bid" if None in bids else "play", hand)) == theme


@pytest.mark.parametrize(
    "options", [{"cutthroat": True}, {"first_hand": "itself"}, {"variation": "double-nil"}]
)
def test_every_decision_at_an_odd_table_has_a_theme(options):
    game = new_game(**options)
    while game.hand.turn is not None:
        assert theme_of(game.hand.view(game.hand.turn)) in THEMES
        game = play_on(game)
