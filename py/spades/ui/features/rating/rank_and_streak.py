"""The rank and the daily streak, which take the place of the rules on the first screen."""

from datetime import date

from htpy import Node, b, button, div, small, span

from spades.app.features.daily.diary import DIARY, Diary
from spades.app.features.rating.ranks import RANKS, rank_of
from spades.app.features.rating.rating import HANDS_A_READING, RATING, Rating
from spades.app.features.statistics.totals import STATISTICS
from spades.app.storage.store import Store
from spades.app.words import counted
from spades.ui.browser.dom import by_id, document, listen, paint, root, set_attributes
from spades.ui.core.actions import Action
from spades.ui.core.dates import local_date
from spades.ui.core.page import Page
from spades.ui.core.widgets import icon

OPEN_RATING = Action("rating")


def knows_the_game(store: Store) -> bool:
    """After a finished match, or enough other play to have a rank or a streak."""
    totals = store.get(STATISTICS)
    return bool(
        totals.unaided.matches.played
        or totals.helped.matches.played
        or rank_of(store.get(RATING))
        or store.get(DIARY).played > 1
    )


def standing(rating: Rating, diary: Diary, today: date) -> Node:
    rank, streak = rank_of(rating), diary.streak_on(today)
    title, note = "No rank yet", f"{counted(HANDS_A_READING - rating.hands, 'hand')} to go"
    if rank:
        title, note = rank.name, f"Rank {rank.number} of {len(RANKS)}"
    return [
        button(type="button", data_action=OPEN_RATING)[
            icon("scales"), span[b[title], " ", small[note]]
        ],
        div[icon("calendar"), span[b[counted(streak, "day")], " ", small["Daily streak"]]],
    ]


def install(page: Page) -> None:
    store = page.session.store

    def draw(_: object) -> None:
        if page.picture.screen == "start" and page.picture.layout:
            is_regular = knows_the_game(store)
            set_attributes(root, {"data-player": "regular" if is_regular else "new"})
            figures = standing(store.get(RATING), store.get(DIARY), local_date())
            paint(by_id("standing"), is_regular and figures)

    page.drawn.connect(draw)
    listen(document, "visibilitychange", draw)  # it may be another day by now
