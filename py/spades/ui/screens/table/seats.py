"""The four seats: who deals, whose turn it is, and each one's bid and tricks."""

from functools import lru_cache

from htpy import Node, b, div, p, span
from markupsafe import Markup

from spades.app.table_picture import TablePicture
from spades.engine.moves import BLIND, is_nil
from spades.engine.rules import Rules
from spades.engine.seats import SEAT_NAMES, SEATS, Seat
from spades.ui.browser.dom import by_id, paint
from spades.ui.core.memo import when_changed
from spades.ui.core.widgets import portrait
from spades.ui.core.words import side_class

COMPASS = ("south", "west", "north", "east")


def dealer_button() -> Node:
    return span(".dealer", role="img", aria_label="Dealer")["D"]


def frame(seat: Seat) -> Node:
    return div(".seat--empty", id=f"seat-{seat}", role="group", aria_label=SEAT_NAMES[seat])[
        div(".seat__player")[portrait(seat), b(".seat__name")[SEAT_NAMES[seat]], dealer_button()],
        div(".seat__banner", id=f"banner-{seat}"),
    ]


def draw(picture: TablePicture) -> None:
    table, (turn, ask) = picture.view.table, picture.due or (None, "play")
    turn = None if picture.finished_trick == "held" else turn
    _draw_places(picture.layout, table.rules, table.dealer, turn)
    _draw_banners(picture.layout, table.bids, table.won, ask != "play")


@when_changed
def _draw_places(rules: Rules, dealer: Seat, turn: Seat | None) -> None:
    for seat in SEATS:
        classes = f"seat seat--{COMPASS[seat]} {side_class(rules, rules.side_of(seat))}"
        classes += " is-turn" * (seat == turn) + " is-dealer" * (seat == dealer)
        by_id(f"seat-{seat}").className = classes


@when_changed
def _draw_banners(bids: tuple[int | None, ...], won: tuple[int, ...], is_bidding: bool) -> None:
    by_id("cloth").classList.toggle("is-bidding", is_bidding)
    for seat in SEATS:
        paint(by_id(f"banner-{seat}"), _banner(bids[seat], won[seat], is_bidding))


@lru_cache(maxsize=16)
def _banner(bid: int | None, won: int, is_bidding: bool) -> Markup:
    figure: str | int
    if bid is None:
        figure, caption = "–", "to bid"
    elif is_nil(bid):
        figure = "Blind" if bid == BLIND else "Nil"
        caption = f"{won} won" if not is_bidding else "nil" if bid == BLIND else "bid"
    else:
        figure, caption = (bid, "bid") if is_bidding else (won, f"of {bid}")
    styles = {"banner--nil": is_nil(bid), "banner--blind": bid == BLIND}
    return Markup(
        p(class_=["banner", styles, {"is-lost": is_nil(bid) and won > 0}])[b[figure], " ", caption]
    )
