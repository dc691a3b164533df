"""Review: a finished hand, stepped through and priced against Expert. See docs/review.md."""

from functools import cache

from spades.app.game import Game
from spades.app.lineup import Levels
from spades.engine.hand import Hand
from spades.ui.page import Page
from spades.ui.review import practice
from spades.ui.review.sheet import ReviewSheet


@cache
def _sheet(page: Page) -> ReviewSheet:
    return ReviewSheet(page)


def open_review(page: Page, hand: Hand, levels: Levels) -> None:
    """Open the review of a finished hand, over any sheet that is showing."""
    _sheet(page).open(hand, levels)


def install(page: Page) -> None:
    def review(_: object) -> None:
        if (game := page.game) and game.hand.is_over:
            open_review(page, game.hand, game.levels)

    def return_from_practice(left: Game) -> None:
        if left.first_try:
            open_review(page, left.first_try, left.levels)

    page.session.aside_closed.connect(return_from_practice)
    page.summary_extras.append(practice.comparison)
    page.actions["review"] = review
