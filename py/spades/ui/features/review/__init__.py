"""Review: a finished hand, stepped through with a price on every move. See docs/review.md."""

from htpy import Node, h2, section

from spades.app.features.review.par import our_points
from spades.app.features.review.practice import Practice, roster_to_review
from spades.app.pacing.picture import Picture
from spades.app.play.game import Game
from spades.app.words import signed
from spades.engine.hand import Hand
from spades.ui.core.page import Page, Section
from spades.ui.core.widgets import plain_button, tiles
from spades.ui.features.review import actions, steppers, warning
from spades.ui.features.review.replay import ReplaySheet
from spades.ui.features.review.sheet import ReviewSheet


def practice_comparison(first_try: Hand, second_try: Hand) -> Node:
    before, now = our_points(first_try), our_points(second_try)
    return section(".comparison", aria_labelledby="practice-title")[
        h2("#practice-title.record__title")["Practice"],
        tiles(
            ("As played", signed(before)),
            ("This time", signed(now)),
            ("Change", signed(now - before)),
        ),
    ]


def review_button(game: Game | None) -> Node:
    """Where several people share the device, their mode asks whose review is wanted."""
    if game is None or len(game.roster.people) != 1:
        return None
    return plain_button("Review", actions.REVIEW, disabled=not game.shows_every_card)


def install(page: Page) -> None:
    sheet, replay = ReviewSheet(page), ReplaySheet(page)

    def review(_: object) -> None:
        if (game := page.game) and game.shows_every_card:
            sheet.open(game.hand, roster_to_review(game))

    def comparison() -> Node:
        if (game := page.game) and isinstance(game.mode, Practice) and game.mode.first_try:
            return practice_comparison(game.mode.first_try, game.hand)
        return None

    def return_from_practice(picture: Picture) -> None:
        for left in (change.before for change in picture.news if change.cause == "leave"):
            if left and isinstance(left.mode, Practice) and left.mode.first_try:
                sheet.open(left.mode.first_try, roster_to_review(left))

    page.review_wanted.connect(sheet.open)
    page.replay_wanted.connect(replay.open)
    page.drawn.connect(return_from_practice)
    page.add(
        Section("comparison", 50, comparison),
        Section("summary buttons", 20, lambda: review_button(page.game)),
    )
    page.handle({actions.REVIEW: review})
    steppers.install(page, sheet, replay)
    warning.install(page)
