"""Try again: a choice from a review played once more, beside the first try."""

from htpy import Node, h2, section

from spades.app.features.review.par import our_points
from spades.app.features.review.study import Study
from spades.app.kinds import PRACTICE
from spades.app.play.game import Game
from spades.app.words import signed
from spades.engine.match import Match
from spades.ui.core.leaving import open_side_game
from spades.ui.core.page import Page
from spades.ui.core.widgets import tiles


def begin(page: Page, study: Study, place: int) -> None:
    match = Match(None, (study.positions[place],))
    open_side_game(
        page, Game(match, study.levels, PRACTICE, first_move=place, first_try=study.hand)
    )


def comparison(game: Game) -> Node:
    if game.first_try is None:
        return None
    before, now = our_points(game.first_try), our_points(game.hand)
    return section(".comparison", aria_labelledby="practice-title")[
        h2("#practice-title.record__title")["Practice"],
        tiles(
            ("As played", signed(before)),
            ("This time", signed(now)),
            ("Change", signed(now - before)),
        ),
    ]
