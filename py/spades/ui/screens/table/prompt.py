"""What the cloth asks of the player before the play, and the note that answers a tap."""

from functools import cache
from itertools import starmap

from htpy import Node, button, div, h2, header, p, q, section, small, span
from markupsafe import Markup

from spades.app.pacing.picture import Cues
from spades.app.pacing.table_picture import TablePicture
from spades.app.play.roster import YOU, Roster
from spades.engine.cards import HAND_SIZE, SUIT_LETTERS, SUIT_NAMES, SUITS
from spades.engine.moves import BLIND, NIL, Bid, BlindSix, Look, Move, NameSuit
from spades.engine.scoring import BIG_CONTRACT
from spades.engine.view import View
from spades.ui.browser.dom import by_id, markup, paint, set_attributes
from spades.ui.core import actions, briefing
from spades.ui.core.memo import when_changed
from spades.ui.core.widgets import icon, portrait, symbol
from spades.ui.screens.table.seats import dealer_button

_PARTNER = 2  # the seat across from the viewer
_LEAST_OF_TWO_DIGITS = 10
_Question = tuple[str, str, Node]  # a title, a line of advice, and the buttons


def draw(picture: TablePicture) -> None:
    view, cues = picture.view, picture.cues
    ask = _QUESTIONS.get(picture.phase)
    if ask is None:
        note = markup(_note(cues, briefing.opening_news(view, picture.roster)))
        _show(picture.layout, note, "note" if note else None)
        return
    title, advice, buttons = ask(view, cues, picture.roster)
    panel = section("#question.bidding", tabindex="-1", aria_label=title, data_autofocus=True)
    has_hint = cues.hint is not None and not cues.message
    advised = _note(cues, advice, _beside_a_hint(picture) if has_hint else picture.bid_note)
    remark = "" if has_hint else picture.partners_remark
    heading = header(class_={"has-hint": has_hint, "has-remark": bool(remark)})[
        h2[title],
        _spoken(remark, picture.roster),
        advised,
        view.table.dealer == YOU and dealer_button(),
    ]
    _show(picture.layout, markup(panel[heading, buttons]), "question")


def clear(layout: int) -> None:
    _show(layout, "", None)


@when_changed
def _show(html: str, kind: str | None) -> None:
    set_attributes(by_id("stage"), {"data-prompt": kind})
    paint(by_id("prompt"), Markup(html))


def _note(cues: Cues, otherwise: str, small_print: str = "") -> Node:
    if cues.message:
        return p(".note.note--answer")[cues.message]
    beside = small_print and [" ", small[small_print]]
    if cues.hint:
        return p(".note.note--hint")[icon("hint"), span[cues.hint.reason, beside]]
    text = f"{otherwise.removesuffix('.')}." if small_print else otherwise
    return bool(text) and p(".note")[span[text, beside]]


def _beside_a_hint(picture: TablePicture) -> str:
    """The words that a hint has replaced, to be shown small beside it."""
    if picture.partners_remark:
        return f"{picture.roster.name(_PARTNER)}: “{picture.partners_remark}”"
    return briefing.bids_so_far(picture.view) if picture.phase == "bid" else ""


def _spoken(remark: str, roster: Roster) -> Node:
    speaker = span(".remark__speaker")[f"{roster.name(_PARTNER)}: "]
    return bool(remark) and p(".remark")[portrait(roster.faces[_PARTNER]), speaker, q[remark]]


def _hinted(cues: Cues, move: Move) -> str:
    return "is-hinted" if cues.hint and cues.hint.move == move else ""


def _face_down(view: View, cues: Cues) -> Node:
    choices = (
        (Bid(BLIND), "Bid blind nil", actions.BLIND_NIL),
        (BlindSix(), "Bid blind six", actions.BLIND_SIX),
        (Look(), "Look at my cards", actions.LOOK),
    )
    return div(".bidding__plates")[
        (
            button(
                class_=["plate", {"plate--blind": move != Look()}, _hinted(cues, move)],
                data_action=action,
            )[name]
            for move, name, action in choices
            if move in view.legal_moves()
        )
    ]


def _blind(view: View, cues: Cues, roster: Roster) -> _Question:
    return "Blind nil", briefing.blind_nil_advice(view), _face_down(view, cues)


def _six(view: View, cues: Cues, roster: Roster) -> _Question:
    return "Blind six", briefing.blind_six_advice(view), _face_down(view, cues)


def _suit(view: View, cues: Cues, roster: Roster) -> _Question:
    def choice(suit: int) -> Node:
        name, held = SUIT_NAMES[suit], len(view.rules.pack.in_suit(view.hand, suit))
        classes = ["plate", "plate--suit", name, _hinted(cues, NameSuit(suit))]
        label = f"{name.capitalize()}: you hold {held}"
        return button(
            class_=classes,
            data_action=actions.NAME_SUIT,
            data_suit=SUIT_LETTERS[suit],
            aria_label=label,
        )[symbol(name), held]

    advice = "Everyone bids the number they hold in it, or nil."
    return "Name a suit", advice, div(".bidding__plates")[map(choice, SUITS)]


def warm_up() -> None:
    for tricks in range(HAND_SIZE + 1):
        _token(tricks, None, False, "", "")


@cache
def _token(tricks: int, contract: int | None, ten_for_200: bool, *states: str) -> Markup:
    name, label, classes = tricks or "Nil", None, ["token", "token--nil" * (tricks == NIL), *states]
    if contract is not None:
        has_bonus = ten_for_200 and BIG_CONTRACT <= contract <= HAND_SIZE
        label = f"{name} for {contract} in all" + ", ten for 200" * has_bonus
        classes += "token--contract", "token--bonus" * has_bonus
        classes += ["token--beyond"] * (contract > HAND_SIZE)
    return Markup(
        button(class_=classes, data_action=actions.BID, data_bid=tricks, aria_label=label)[
            name, contract is not None and [" ", small[f"for {contract}"]]
        ]
    )


def _contract(view: View, cues: Cues, roster: Roster) -> _Question:
    def token(contract: int, move: Move) -> Node:
        has_bonus = view.rules.ten_for_200 and contract >= BIG_CONTRACT
        is_pending = cues.typed_one and contract >= _LEAST_OF_TWO_DIGITS
        return button(
            class_=[
                "token",
                {"token--bonus": has_bonus, "is-pending": is_pending},
                _hinted(cues, move),
            ],
            data_action=actions.CONTRACT,
            data_contract=contract,
            data_bid=isinstance(move, Bid) and move.tricks,
            title=has_bonus and "Ten for 200",
        )[contract]

    moves = view.contract_moves
    tokens = div(
        ".bidding__tokens.bidding__tokens--whole", style=f"--across:{(len(moves) + 1) // 2}"
    )
    return (
        "Your side’s bid",
        briefing.bid_advice(view, roster),
        tokens[starmap(token, moves.items())],
    )


def _bid(view: View, cues: Cues, roster: Roster) -> _Question:
    if view.contract_moves:
        return _contract(view, cues, roster)
    contracts, ten_for_200 = briefing.contracts(view), view.rules.ten_for_200

    def token(tricks: int) -> Node:
        states = "is-pending" * (cues.typed_one and tricks == 1), _hinted(cues, Bid(tricks))
        return _token(tricks, contracts.get(tricks), ten_for_200, *states)

    tokens = div(".bidding__tokens")[map(token, view.legal_bids)]
    return "Your bid", briefing.bid_advice(view, roster), tokens


def _pass(view: View, cues: Cues, roster: Roster) -> _Question:
    is_ready = len(cues.chosen) == view.pass_size
    send = button(".plate", data_action=actions.PASS, aria_disabled=not is_ready and "true")
    name = "Pass this card" if view.pass_size == 1 else "Pass these cards"
    return "Exchange", briefing.pass_advice(view, roster), div(".bidding__plates")[send[name]]


_QUESTIONS = {"six": _six, "blind": _blind, "suit": _suit, "bid": _bid, "pass": _pass}
