"""The four seats: who deals, whose turn it is, and each one's bid and tricks."""

from functools import lru_cache

from htpy import Node, b, div, fragment, p, span
from markupsafe import Markup

from spades.app.pacing.table_picture import TablePicture
from spades.app.play.roster import Player, Roster
from spades.engine.moves import BLIND, is_nil
from spades.engine.rules import Rules
from spades.engine.seats import COMPASS, SEATS, Seat
from spades.engine.table import Table
from spades.ui.browser.dom import by_id, paint
from spades.ui.core.memo import when_changed
from spades.ui.core.widgets import portrait
from spades.ui.core.words import has_own_share, side_class


def dealer_button() -> Node:
    return span(".dealer", role="img", aria_label="Dealer", title="Dealer")["D"]


def frame(seat: Seat) -> Node:
    return div(".seat--empty", id=f"seat-{seat}", role="group", aria_labelledby=f"name-{seat}")[
        div(".seat__player"), div(".seat__banner", id=f"banner-{seat}")
    ]


@when_changed
def draw_players(roster: Roster) -> None:
    for seat, player in enumerate(roster.players):
        paint(by_id(f"seat-{seat}").firstElementChild, _player(seat, player))


@lru_cache(maxsize=16)
def _player(seat: Seat, player: Player) -> Markup:
    classes = "seat__name" + " is-long" * (len(player.name) > len("Dottie"))
    name = b(class_=classes, id=f"name-{seat}", dir="auto")[player.name]
    return Markup(fragment[portrait(player.face), name, dealer_button()])


def draw(picture: TablePicture) -> None:
    table, (turn, ask) = picture.view.table, picture.due or (None, "play")
    turn = None if picture.finished_trick == "held" else turn
    _draw_places(picture.layout, table.rules, table.dealer, turn)
    _draw_banners(picture.layout, table._replace(plays=()), ask != "play")


@when_changed
def _draw_places(rules: Rules, dealer: Seat, turn: Seat | None) -> None:
    for seat in SEATS:
        classes = f"seat seat--{COMPASS[seat]} {side_class(rules, rules.side_of(seat))}"
        classes += " is-turn" * (seat == turn) + " is-dealer" * (seat == dealer)
        by_id(f"seat-{seat}").className = classes


@when_changed
def _draw_banners(table: Table, is_bidding: bool) -> None:
    by_id("cloth").classList.toggle("is-bidding", is_bidding)
    for seat in SEATS:
        paint(by_id(f"banner-{seat}"), banner(table, seat, is_bidding))


def banner(table: Table, seat: Seat, is_bidding: bool) -> Markup:
    bid, won = table.bids[seat], table.won[seat]
    if table.bids_itself:
        return _banner(won, "won")
    if bid is None:
        return _banner("–", "to bid")
    if is_nil(bid):
        caption = f"{won} won" if not is_bidding else "nil" if bid == BLIND else "bid"
        styles = "banner--nil", "banner--blind" * (bid == BLIND), "is-lost" * (won > 0)
        return _banner("Blind" if bid == BLIND else "Nil", caption, *styles)
    if not is_bidding:
        return _banner(won, f"of {bid}" if has_own_share(table, seat) else "won")
    side = table.rules.side_of(seat)
    if table.six == side:
        return _banner("Blind", "six", "banner--blind")
    if table.names_contract(seat):
        return _banner(table.contract(side), "in all")
    if count := table.talked_down[seat]:
        return _banner(count, "said")
    return _banner(bid, "bid")


@lru_cache(maxsize=16)
def _banner(figure: str | int, caption: str, *styles: str) -> Markup:
    return Markup(p(class_=["banner", *styles])[b[figure], " ", caption])
