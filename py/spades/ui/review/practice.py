"""Try again: a choice from a review played once more, and the way back to that review."""

from collections.abc import Callable
from typing import NamedTuple

from htpy import Node, h2, section

from spades.app.game import Game
from spades.app.review.par import our_points
from spades.app.review.study import Study
from spades.engine.match import Match
from spades.ui.page import Page
from spades.ui.widgets import tiles
from spades.ui.words import signed


class _Errand(NamedTuple):
    study: Study
    match: Game | None  # as it stood: once it has moved on or ended, the review is not wanted


class Practice:
    def __init__(self, page: Page, reopen: Callable[[Study], object]) -> None:
        self._page = page
        self._reopen = reopen
        self._errand: _Errand | None = None
        page.session.jumped.connect(self._come_back)
        page.summary_extras.append(self._comparison)

    def begin(self, study: Study, place: int) -> None:
        page, match = self._page, Match(None, (study.positions[place],))
        page.sheets.close()
        page.ways_back["practice"] = "Back to the review"
        page.session.open_aside(Game(match, study.levels, "practice", first_move=place))
        self._errand = _Errand(study, page.session.match)

    def _come_back(self) -> None:
        page, errand = self._page, self._errand
        if errand and not any(game.kind == "practice" for game in page.session.asides):
            self._errand = None
            del page.ways_back["practice"]
            if page.session.match == errand.match:
                self._reopen(errand.study)

    def _comparison(self, game: Game) -> Node:
        first = self._errand and self._errand.study.hand
        if not first or game.kind != "practice" or first.deal != game.hand.deal:
            return None
        before, now = our_points(first), our_points(game.hand)
        return section(".comparison", aria_labelledby="practice-title")[
            h2("#practice-title.record__title")["Practice"],
            tiles(
                ("As played", signed(before)),
                ("This time", signed(now)),
                ("Change", signed(now - before)),
            ),
        ]
