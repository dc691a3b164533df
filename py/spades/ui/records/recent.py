"""Statistics' list of the last hands, each of which can be reviewed."""

from datetime import date
from functools import lru_cache

from htpy import Node, b, div, li, ol, p, small, span
from markupsafe import Markup

from spades.app.records.history import HANDS_KEPT, History
from spades.engine.errors import SpadesError
from spades.engine.moves import bid_name
from spades.ui.page import Page
from spades.ui.records.parts import day_name, panel
from spades.ui.review import open_review
from spades.ui.sheets import Sheet
from spades.ui.widgets import plain_button
from spades.ui.words import signed


def recent_hands(history: History) -> Node:
    rows = [
        _row(h.id, h.date, h.game, h.bid, h.tricks, h.points, h.helped, h.par)
        for h in reversed(history)
    ]
    empty = p(".record__note")["Finish a hand of a match, and you can review it from here."]
    return panel(f"The last {HANDS_KEPT} hands", ol(".recent")[rows] if rows else empty)


# The sheet is drawn again as each par comes in, and fifty rows take longer than all the rest.
@lru_cache(maxsize=2 * HANDS_KEPT)
def _row(
    key: str,
    day: date,
    game: str,
    bid: int,
    tricks: int,
    points: int,
    helped: bool,
    par: int | None,
) -> Markup:
    row = li[
        div(id=f"hand-{key}")[
            span[f"Bid {bid_name(bid)}, took {tricks}"],
            small[" · ".join([day_name(day), game] + ["Helped"] * helped)],
            b(class_={"is-loss": points < 0})[signed(points)],
            small[f"par {'…' if par is None else signed(par)}"],
        ],
        plain_button("Review", "review-past", data_value=key, aria_describedby=f"hand-{key}"),
    ]
    return Markup(row)


def review(page: Page, history: History, key: str) -> None:
    past = next((past for past in history if past.id == key), None)
    try:
        if past is None:
            raise SpadesError("It is no longer among the last hands.")
        hand = past.replayed()
    except SpadesError as error:
        cause = p(".prose")[str(error)]
        page.sheets.open(Sheet("This hand can’t be reviewed", lambda: cause))
    else:
        open_review(page, hand, past.levels)
