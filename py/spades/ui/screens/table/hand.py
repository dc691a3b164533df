"""The player's cards. Each is placed by CSS from its row and its distance from the middle."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from htpy import button, span
from markupsafe import Markup

from spades.app.pacing.table_picture import TablePicture
from spades.app.play.game import Phase
from spades.app.play.roster import YOU
from spades.engine.cards import HAND_SIZE, Card, Cards, card_code, parse_card
from spades.engine.moves import Pass, Play
from spades.engine.pack import Pack
from spades.ui.browser.dom import by_id, document, keep_children, set_attributes
from spades.ui.browser.element import Element
from spades.ui.core import actions
from spades.ui.core.cards import card_back, card_face, card_label
from spades.ui.core.memo import when_changed
from spades.ui.core.widgets import symbol
from spades.ui.screens.table.rows import Rows, even_rows, suit_rows


def rows_of(picture: TablePicture) -> Rows:
    """Rows are cut from the full hand, so that no card jumps row as the others go."""
    table, pack = picture.view.table, picture.view.rules.pack
    played = tuple(card for seat, card in table.plays if seat == YOU)
    if picture.cards is None:
        return even_rows(tuple(range(HAND_SIZE))).without(tuple(range(len(played))))
    return suit_rows(picture.settings.arrange(picture.cards + played, pack), pack).without(played)


class _States(NamedTuple):
    """Which cards are playable, chosen, hinted, or newly received."""

    phase: Phase
    legal: Cards
    chosen: Cards
    hinted: Cards
    received: Cards


def draw(picture: TablePicture, dealt: int | None = None) -> None:
    """`dealt` limits it to the first so many cards."""
    rows, pack = rows_of(picture), picture.view.rules.pack
    _draw_rows(picture.layout, rows, pack, _states(picture), picture.is_dealing, dealt)


def draw_half(picture: TablePicture) -> None:
    """Moves half of the cards a frame ahead of `draw`, which then has half as much to restyle."""
    rows = rows_of(picture)
    faces = {card: face_of(card) for card in rows.cards[: len(rows.cards) // 2]}
    if states := _states(picture):
        _place({card: face.parentElement for card, face in faces.items() if face}, rows, states)


def recall() -> None:
    """A card whose move is undone as it sets off is drawn afresh."""
    for face in document.querySelectorAll("#hand .is-playing"):
        face.parentElement.remove()


def face_of(card: Card) -> Element | None:
    return by_id("hand").querySelector(f'[data-key="{card_code(card)}"] > .held__face')


def _states(picture: TablePicture) -> _States | None:
    if picture.cards is None:
        return None
    view, phase = picture.view, picture.phase
    hinted: Cards = ()
    match picture.cues.hint and picture.cues.hint.move:
        case Play(card):
            hinted = (card,)
        case Pass(cards):
            hinted = cards
    legal = view.legal_cards if phase == "play" else view.hand if phase == "pass" else ()
    received = view.received if len(view.hand) >= HAND_SIZE else ()
    return _States(phase, legal, picture.cues.chosen, hinted, received)


@when_changed
def _draw_rows(
    rows: Rows, pack: Pack, states: _States | None, is_dealing: bool, dealt: int | None
) -> None:
    """With no states the cards are face down, and `rows` only counts them."""
    hand, cards = by_id("hand"), rows.cards[:dealt]
    if hand.getAttribute("data-pack") != pack.value:
        # The same card may have another face.
        hand.replaceChildren()
        hand.setAttribute("data-pack", pack.value)
    hand.classList.toggle("is-dealing", is_dealing)
    hand.classList.toggle("is-one-row", not rows.upper)
    if states is None:
        held = keep_children(hand, map(str, cards), lambda _: span(".held")[card_back()])
    else:
        held = keep_children(hand, map(card_code, cards), lambda code: _held_card(code, pack))
    _place(dict(zip(cards, held, strict=True)), rows, states)


def _place(held: dict[Card, Element], rows: Rows, states: _States | None) -> None:
    for card, style in _placings(rows):
        if card in held:
            attributes = _attributes(card, card in rows.upper, states) if states else {}
            set_attributes(held[card], {"style": style, **attributes})


def warm_up() -> None:
    for pack in Pack:
        for card in pack.cards:
            _held_card(card_code(card), pack)


@cache
def _held_card(code: str, pack: Pack) -> Markup:
    card = parse_card(code)
    return Markup(
        button(data_card=code, data_action=actions.CARD, aria_label=card_label(card, pack))[
            span(".held__face", aria_hidden="true")[
                card_face(card, pack=pack), symbol("hint", "held__hint")
            ]
        ]
    )


def _placings(rows: Rows) -> Iterator[tuple[Card, str]]:
    held = len(rows.cards)
    for row, cards in enumerate((rows.upper, rows.lower)):
        for place, card in enumerate(cards):
            order = rows.cards.index(card)
            yield (
                card,
                f"--row:{row};--count:{len(cards)};--place:{place - (len(cards) - 1) / 2};"
                f"--held:{held};--fan:{order - (held - 1) / 2};--deal-order:{order}",
            )


def _attributes(card: Card, is_upper: bool, states: _States) -> dict[str, str | None]:
    is_legal, is_chosen = card in states.legal, card in states.chosen
    classes = {
        "held": True,
        "is-upper": is_upper,
        "is-legal": is_legal,
        "is-barred": states.phase == "play" and not is_legal,
        "is-chosen": is_chosen,
        "is-hinted": card in states.hinted,
        "is-received": card in states.received,
    }
    return {
        "class": " ".join(name for name, applies in classes.items() if applies),
        "aria-disabled": None if is_legal else "true",
        "aria-pressed": str(is_chosen).lower() if states.phase == "pass" else None,
        # Tab stops only at what can be played; the arrows reach every card.
        "tabindex": "0" if is_legal else "-1",
    }
