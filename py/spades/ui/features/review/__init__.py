"""Review: a finished hand, stepped through with a price on every move. See docs/review.md."""

from functools import cache

from spades.app.pacing.picture import Picture
from spades.ui.core.page import Page
from spades.ui.features.review import practice, warning
from spades.ui.features.review.replay import ReplaySheet
from spades.ui.features.review.sheet import ReviewSheet


def install(page: Page) -> None:
    sheet = cache(lambda: ReviewSheet(page))
    replay = cache(lambda: ReplaySheet(page))

    def review(_: object) -> None:
        if (game := page.game) and game.hand.is_over:
            sheet().open(game.hand, game.levels)

    def return_from_practice(picture: Picture) -> None:
        for change in picture.news:
            if change.cause == "leave" and (left := change.before) and left.first_try:
                sheet().open(left.first_try, left.levels)

    page.review_wanted.connect(lambda hand, levels: sheet().open(hand, levels))
    page.replay_wanted.connect(lambda *replayed: replay().open(*replayed))
    page.drawn.connect(return_from_practice)
    page.summary_extras.append(practice.comparison)
    page.actions["review"] = review
    warning.install(page)
