"""The Rating sheet, and the work behind it."""

from collections.abc import Mapping

from htpy import Node, b, div, li, p, small, span, ul

from spades.app.features.puzzles.themes import THEMES
from spades.app.features.rating.ranks import RANKS, rank_above, rank_of
from spades.app.features.rating.rater import Rater
from spades.app.features.rating.rating import (
    HANDS_A_READING,
    HANDS_COUNTED,
    MOST_A_HAND,
    RATING,
    Rating,
)
from spades.app.features.rating.scale import standing
from spades.app.play.change import Change
from spades.app.words import counted
from spades.bots.kernel_check import kernel_check
from spades.ui.core import actions
from spades.ui.core.background import BackgroundWork
from spades.ui.core.charts import key
from spades.ui.core.controls import Control, offer
from spades.ui.core.page import Page
from spades.ui.core.panels import panel
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import plain_button, tiles
from spades.ui.features.rating import charts, rank_and_streak

_TITLE = "Rating"
_LEAST_WEAKNESS = 0.5  # points a hand

offer(Control("Your record", 10, rank_and_streak.OPEN_RATING, _TITLE, "scales"))


def _words(rating: Rating, waiting: int) -> str:
    if kernel_check.fault:
        return "This browser can’t run Master, who rates your hands. A newer one may."
    if waiting:
        return f"Master is going over {counted(waiting, 'hand')}…"
    if rating.present:
        return standing(rating.present)
    more = counted(HANDS_A_READING - rating.hands, "more hand" if rating.hands else "hand")
    return f"Play {more} without help to earn a rank."


def _headline(rating: Rating, waiting: int) -> Node:
    present, rank = rating.present, rank_of(rating)
    figure = present and [f"{max(present.points, 0):.1f}", small[f" ± {present.margin:.1f}"]]
    above = rank and rank_above(rank)
    return [
        div(".rating__rank")[
            tiles(
                (f"Rank {rank.number} of {len(RANKS)}", rank.name) if rank else ("Rank", "–"),
                ("Points given away a hand", figure or "–"),
                ("Hands rated", rating.hands),
            )
        ],
        p(".rating__standing", role="status")[_words(rating, waiting)],
        above
        and p(".record__note.rating__next")[
            f"Give away {above.most_points:g} or fewer to reach ", b[above.name], "."
        ],
    ]


def _parts(costs: Mapping[str, float]) -> Node:
    weakest, most = next(iter(costs.items()), ("", 0))
    if most < _LEAST_WEAKNESS:
        return p(".record__note")["No part of your game stands out as weak so far."]
    return [
        ul(".meters")[
            (
                li[
                    span[THEMES[part]],
                    span(".meter", style=f"--share:{lost / most:.0%}"),
                    b[f"{lost:.1f}", small[" a hand"]],
                ]
                for part, lost in costs.items()
            )
        ],
        div(".rating__weakest")[
            p["Your weakest part is ", b[THEMES[weakest].lower()], "."],
            plain_button("Try its puzzles", actions.PUZZLES, strong=True, data_theme=weakest),
        ],
    ]


def body(rating: Rating, waiting: int) -> Node:
    """`waiting` counts the hands still to be rated."""
    readings = [reading for reading in rating.readings if reading.hands >= HANDS_A_READING]
    return [
        _headline(rating, waiting),
        charts.scale(rating.present),
        div(".records")[
            rating.present and panel("Where the points go", _parts(rating.shares(THEMES))),
            rating.present
            and panel(
                "Over time",
                charts.over_time(readings),
                key(line="Your rating", band="Margin"),
            ),
            panel(
                "Why luck can’t touch it",
                p(".record__note")[
                    "Each of your bids and cards is set against Master’s, on many deals that fit "
                    f"what you could see. Your last {HANDS_COUNTED} unaided hands count, each for "
                    f"{MOST_A_HAND} points at most. A hand joins them when you leave its summary."
                ],
            ),
            panel(
                "What it can’t know",
                p(".record__note")[
                    "Master is the judge, so it scores 0 and its own faults go unseen. A plan "
                    "that it wouldn’t follow through looks like a loss. The marks are for the "
                    "standard rules."
                ],
            ),
        ],
    ]


def install(page: Page) -> None:
    store, sheets = page.session.store, page.sheets
    rater = Rater(store)
    sheet = Sheet(_TITLE, lambda: body(store.get(RATING), len(rater.unrated())), is_wide=True)

    def is_shown() -> bool:
        return sheets.top is sheet or page.picture.screen == "start"

    worker = BackgroundWork(page, rater.work, is_shown)

    def follow(change: Change) -> None:
        if change.cause in ("onward", "end"):
            worker.wake()

    def open_sheet(_: object) -> None:
        sheets.open(sheet)
        worker.wake()

    def refresh() -> None:
        if sheets.top is sheet:
            sheets.refresh()
        if page.picture.screen == "start":
            page.presenter.show()

    rank_and_streak.install(page)
    page.session.changed.connect(follow)
    rater.rated.connect(refresh)
    page.handle({rank_and_streak.OPEN_RATING: open_sheet})
