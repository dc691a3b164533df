"""The Rating sheet, and the work behind it."""

from collections.abc import Mapping

from htpy import Node, b, div, li, p, small, span, ul

from spades.app.features.puzzles.themes import THEMES
from spades.app.features.rating.ranks import RANKS, rank_above, rank_of
from spades.app.features.rating.rater import Rater
from spades.app.features.rating.rating import HANDS_A_READING, HANDS_COUNTED, MOST_A_HAND, Rating
from spades.app.features.rating.scale import standing
from spades.app.features.statistics.recorder import Keeper
from spades.app.play.change import Change
from spades.app.words import counted
from spades.bots.kernel_check import kernel_check
from spades.ui.core.background import GapWorker
from spades.ui.core.page import Page
from spades.ui.core.panels import panel
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import plain_button, tiles
from spades.ui.features.records import charts, rating_charts

_TITLE = "Rating"
_LEAST_WEAKNESS = 0.5  # points a hand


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
    theme = THEMES[weakest]
    return [
        ul(".meters")[
            (
                li[
                    span[THEMES[part].title],
                    span(".meter", style=f"--share:{lost / most:.0%}"),
                    b[f"{lost:.1f}", small[" a hand"]],
                ]
                for part, lost in costs.items()
            )
        ],
        div(".rating__weakest")[
            p["Your weakest part is ", b[theme.title.lower()], "."],
            plain_button("Try its puzzles", "puzzles", strong=True, data_theme=weakest),
        ],
    ]


def _body(rater: Rater) -> Node:
    rating = rater.rating()
    readings = [reading for reading in rating.readings if reading.hands >= HANDS_A_READING]
    return [
        _headline(rating, len(rater.unrated())),
        rating_charts.scale(rating.present),
        div(".records")[
            rating.present and panel("Where the points go", _parts(rating.shares(THEMES))),
            rating.present
            and panel(
                "Over time",
                rating_charts.over_time(readings),
                charts.key(line="Your rating", band="Margin"),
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


def install(page: Page, keeper: Keeper) -> None:
    rater, sheets = Rater(keeper), page.sheets

    def is_open() -> bool:
        return sheets.top is not None and sheets.top.title == _TITLE

    worker = GapWorker(page, rater.work, is_open)

    def follow(change: Change) -> None:
        if change.cause in ("onward", "end"):
            worker.wake()

    def open_sheet(_: object) -> None:
        sheets.open(Sheet(_TITLE, lambda: _body(rater), is_wide=True))
        worker.wake()  # another tab, or a backup, may have left some to do

    def refresh() -> None:
        if is_open():
            sheets.refresh()

    page.session.changed.connect(follow)
    rater.rated.connect(refresh)
    page.actions["rating"] = open_sheet
