"""What the cloth asks of the player before the play, and the note that answers a tap."""

from functools import cache

from htpy import Node, button, div, h2, header, p, section, small, span
from markupsafe import Markup

from spades.app.picture import Cues
from spades.app.table_picture import TablePicture
from spades.engine.cards import HAND_SIZE, SUIT_LETTERS, SUIT_NAMES, SUITS
from spades.engine.legality import bid_limit
from spades.engine.moves import BLIND, NIL, Bid, Look, Move, NameSuit
from spades.engine.seats import SEAT_NAMES, YOU
from spades.engine.view import View
from spades.ui.browser.dom import by_id, markup, paint, set_attributes
from spades.ui.core.memo import when_changed
from spades.ui.core.widgets import icon, symbol
from spades.ui.core.words import cards_named
from spades.ui.screens.table.seats import dealer_button

_Question = tuple[str, str, Node]  # a title, a line of advice, and the buttons


def draw(picture: TablePicture) -> None:
    view, cues = picture.view, picture.cues
    ask = {"blind": _blind, "suit": _suit, "bid": _bid, "pass": _pass}.get(picture.phase)
    if ask is None:
        note = markup(_note(cues, _exchange_news(view)))
        _show(picture.layout, note, "note" if note else None)
        return
    title, advice, buttons = ask(view, cues)
    panel = section("#question.bidding", tabindex="-1", aria_label=title, data_autofocus=True)
    advised = _note(cues, advice, _bids_so_far(view) if picture.phase == "bid" else "")
    heading = header(class_={"has-hint": cues.hint is not None and not cues.message})[
        h2[title], advised, view.table.dealer == YOU and dealer_button()
    ]
    _show(picture.layout, markup(panel[heading, buttons]), "question")


def clear(layout: int) -> None:
    _show(layout, "", None)


@when_changed
def _show(html: str, kind: str | None) -> None:
    set_attributes(by_id("stage"), {"data-prompt": kind})
    paint(by_id("prompt"), Markup(html))


def _note(cues: Cues, otherwise: str, beside_a_hint: str = "") -> Node:
    if cues.hint and not cues.message:
        words = span[cues.hint.reason, beside_a_hint and [" ", small[beside_a_hint]]]
        return p(".note.note--hint")[icon("hint"), words]
    text = cues.message or otherwise
    return bool(text) and p(class_=["note", {"note--answer": bool(cues.message)}])[text]


def _exchange_news(view: View) -> str:
    if view.partner is None or not view.received or len(view.hand) < HAND_SIZE:
        return ""
    return f"{SEAT_NAMES[view.partner]} passed you {cards_named(view.received)}."


def _hinted(cues: Cues, move: Move) -> str:
    return "is-hinted" if cues.hint and cues.hint.move == move else ""


def _blind(view: View, cues: Cues) -> _Question:
    def choice(name: str, action: str, move: Move) -> Node:
        classes = ["plate", f"plate--{action}", _hinted(cues, move)]
        return move in view.legal_moves() and button(class_=classes, data_action=action)[name]

    stake = f"Stake {view.rules.blind_nil_points} on taking no tricks, before you see your cards."
    no_choice = view.rules.always_blind and bid_limit(view.table, YOU, ())
    return (
        "Blind nil",
        no_choice or stake,
        div(".bidding__plates")[
            choice("Bid blind nil", "blind", Bid(BLIND)), choice("Look at my cards", "look", Look())
        ],
    )


def _suit(view: View, cues: Cues) -> _Question:
    def choice(suit: int) -> Node:
        name, held = SUIT_NAMES[suit], len(view.rules.pack.in_suit(view.hand, suit))
        classes = ["plate", "plate--suit", name, _hinted(cues, NameSuit(suit))]
        label = f"{name.capitalize()}: you hold {held}"
        return button(
            class_=classes, data_action="suit", data_suit=SUIT_LETTERS[suit], aria_label=label
        )[symbol(name), held]

    advice = "Everyone bids the number they hold in it, or nil."
    return "Name a suit", advice, div(".bidding__plates")[map(choice, SUITS)]


def warm_up() -> None:
    for tricks in range(HAND_SIZE + 1):
        _token(tricks, "", "")


@cache
def _token(tricks: int, *states: str) -> Markup:
    classes = ["token", "token--nil" * (tricks == NIL), *states]
    return Markup(button(class_=classes, data_action="bid", data_bid=tricks)[tricks or "Nil"])


def _bids_so_far(view: View) -> str:
    made = [max(bid, 0) for bid in view.table.bids if bid is not None]
    return f"{sum(made)} of 13 bid so far" if made else "You bid first"


def bid_advice(view: View) -> str:
    table, partner = view.table, view.partner
    if view.rules.side_needs_nil and partner is not None and table.bids[partner] is None:
        return f"{_bids_so_far(view)}. Any number forces {SEAT_NAMES[partner]} to bid nil."
    return bid_limit(table, YOU, view.hand) or _bids_so_far(view)


def _bid(view: View, cues: Cues) -> _Question:
    def token(tricks: int) -> Node:
        pending = "is-pending" if cues.typed_one and tricks == 1 else ""
        return _token(tricks, pending, _hinted(cues, Bid(tricks)))

    return "Your bid", bid_advice(view), div(".bidding__tokens")[map(token, view.legal_bids)]


def _pass(view: View, cues: Cues) -> _Question:
    advice = f"Choose two cards for {SEAT_NAMES[view.partner or 0]}."
    if view.received:
        advice = f"{_exchange_news(view)} Choose two to give back."
    is_ready = len(cues.chosen) == view.rules.exchange_size
    send = button(".plate", data_action="pass", aria_disabled=not is_ready and "true")
    return "Exchange", advice, div(".bidding__plates")[send["Pass these cards"]]
