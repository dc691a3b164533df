"""Statistics' list of the last hands, each of which can be reviewed."""

from htpy import Node, b, div, li, ol, p, small, span
from markupsafe import Markup, escape

from spades.app.features.statistics.history import HANDS_KEPT, HISTORY, History, PastHand
from spades.app.words import signed
from spades.engine.errors import SpadesError
from spades.engine.moves import bid_name
from spades.ui.core.actions import Action
from spades.ui.core.dates import day_name
from spades.ui.core.page import Page
from spades.ui.core.panels import panel
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import plain_button

REVIEW_PAST = Action("review-past")

# Built once and then filled in, which is much quicker than building fifty rows.
_ROW = "".join(
    li[
        div(id="hand-{id}")[
            span["{bid}, took {tricks}"],
            small["{about}"],
            b(class_="{tone}")["{points}"],
            small["par {par}"],
        ],
        plain_button("Review", REVIEW_PAST, data_value="{id}", aria_describedby="hand-{id}"),
    ].iter_chunks()
)


def recent_hands(history: History) -> Node:
    rows = Markup("".join(map(_row, reversed(history))))
    empty = p(".record__note")["A hand of a match joins this list when you leave its summary."]
    return panel(f"The last {HANDS_KEPT} hands", ol(".recent")[rows] if rows else empty)


def _bid(past: PastHand) -> str:
    if past.blind_six:
        return "Blind six"
    if past.talked_down_to:
        return f"Bid {past.talked_down_to} in all"
    return "No bid" if past.bid is None else f"Bid {bid_name(past.bid)}"


def _row(past: PastHand) -> str:
    return _ROW.format(
        id=escape(past.id),
        bid=_bid(past),
        tricks=past.tricks,
        about=" · ".join([day_name(past.date), escape(past.game)] + ["Helped"] * past.helped),
        tone="is-loss" if past.points < 0 else "",
        points=signed(past.points),
        par="…" if past.par is None else signed(past.par),
    )


def review(page: Page, key: str) -> None:
    past = next((past for past in page.session.store.get(HISTORY) if past.id == key), None)
    try:
        if past is None:
            raise SpadesError("It is no longer among the last hands.")
        hand = past.replayed()
    except SpadesError as error:
        page.sheets.open(Sheet("This hand can’t be reviewed", p(".prose")[str(error)]))
    else:
        page.review_wanted.emit(hand, past.roster)
