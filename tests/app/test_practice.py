"""Practice: who plays in it, and what it keeps of the first try."""

import pytest
from presenting import Stage
from reviews import ROSTER, SHARED, UNCOVERED_AT, uncovered_nil

from spades.app.features.review.practice import Practice, practice_game, roster_to_review
from spades.app.play.session import SIDE_GAMES
from spades.engine.errors import SpadesError

HAND = uncovered_nil()


@pytest.mark.parametrize("roster", [ROSTER, SHARED])
def test_it_starts_at_the_choice_is_saved_and_plays_to_its_end(roster):
    game = practice_game(HAND, roster, UNCOVERED_AT)
    assert game.hand == HAND.rewound(UNCOVERED_AT) and not game.can_undo
    assert (game.roster.people, game.roster.names[1:]) == ((0,), roster.names[1:])
    stage = Stage(game, "off")
    assert stage.session.game == game
    stage.play_to_summary()
    end = stage.session.game
    assert (end.mode.first_try, roster_to_review(end)) == (HAND, roster)


def test_an_unfinished_first_try_is_refused():
    game = practice_game(HAND, ROSTER, UNCOVERED_AT)._replace(mode=Practice(HAND.rewound(9)))
    with pytest.raises(SpadesError, match="don’t fit"):
        SIDE_GAMES.read(SIDE_GAMES.write((game,)))
