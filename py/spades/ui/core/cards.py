"""The faces and the back of the cards."""

from collections.abc import Iterable, Iterator
from functools import cache

from htpy import Element, Node, b, div, img, path, small, span, svg, text, use
from markupsafe import Markup

from spades.app.play.roster import Roster
from spades.app.words import sentence_case
from spades.engine.cards import (
    ACE,
    BIG_JOKER,
    JACK,
    KING,
    QUEEN,
    RANK_LETTERS,
    SPADES,
    SUIT_NAMES,
    TEN,
    Card,
    card_code,
    card_name,
    parse_card,
)
from spades.engine.pack import Face, Pack
from spades.engine.rules import Rules
from spades.engine.table import Trick, winning_play
from spades.ui.core.widgets import symbol
from spades.ui.core.words import promotion

_INDEX_SHAPES = {TEN: "ten", QUEEN: "queen", KING: "wide", ACE: "wide"}

# From the deuce up, on a 100 by 140 face: the pip's size, the heights of the pairs, and the
# heights of the pips down the middle.
_PIPS: tuple[tuple[float, tuple[float, ...], tuple[float, ...]], ...] = (
    (28, (), (32, 108)),
    (28, (), (30, 70, 110)),
    (22.5, (25, 115), ()),
    (22.5, (25, 115), (70,)),
    (22.5, (25, 70, 115), ()),
    (20.5, (24, 70, 116), (47,)),
    (20.5, (24, 70, 116), (47, 93)),
    (19.5, (20, 51, 89, 120), (70,)),
    (19.5, (19, 56, 84, 121), (37.5, 102.5)),
)


def card_label(card: Card, pack: Pack) -> str:
    """What a screen reader says: `Ace of clubs`, `2 of diamonds, a spade`."""
    return _label(card, pack.face(card))


def card_face(card: Card, pack: Pack, classes: str = "") -> Node:
    """A card that is only to be looked at. It is as wide as the CSS variable `--card`."""
    face = pack.face(card)
    return _blank(card, face, "card", classes)[_printing(card, face)]


def emblem_card(code: str) -> Node:
    """A card as a decoration, which screen readers skip."""
    return span(aria_hidden="true")[card_face(parse_card(code), Pack.JOKERS)]


def card_corner(card: Card, pack: Pack, classes: str = "") -> Node:
    """A card with its index and nothing else, for where the rest would be hidden."""
    face = pack.face(card)
    return _blank(card, face, "card", classes)[span(".card__index")[_index(card, face)]]


def card_back() -> Node:
    return span(".card.card--back")


def card_chip(card: Card, pack: Pack) -> Markup:
    """A card's index alone, for where there is no room for the card."""
    return _chip(card, pack.face(card))


def card_chips(cards: Iterable[Card], pack: Pack) -> Markup:
    return Markup(" ").join(card_chip(card, pack) for card in pack.sorted(cards))


def warm_up() -> None:
    """Build every card's markup ahead of the start-up snapshot, so that no deal waits for it."""
    for pack in Pack:
        for card in pack.cards:
            _printing(card, pack.face(card))
            card_chip(card, pack)


def _label(card: Card, face: Face) -> str:
    name = sentence_case(card_name(card))
    return f"{name}, {promotion(face)}" if face.is_promoted or face.is_joker else name


def _blank(card: Card, face: Face, *classes: str) -> Element:
    marks = {"joker": face.is_joker, "joker--big": card == BIG_JOKER, "promoted": face.is_promoted}
    return span(
        class_=[*classes, SUIT_NAMES[face.suit], marks], role="img", aria_label=_label(card, face)
    )


def _joker_word(card: Card) -> str:
    return "BIG" if card == BIG_JOKER else "LIL"


def _rank_and_suit(face: Face, shape: str | None = None) -> Node:
    return [
        b(class_=shape)[RANK_LETTERS[face.rank].replace("T", "10")],
        symbol(SUIT_NAMES[face.suit]),
        face.is_promoted and symbol("spade-badge", "spade-badge"),
    ]


@cache
def _chip(card: Card, face: Face) -> Markup:
    marks: Node = [b[_joker_word(card)], symbol("joker")] if face.is_joker else _rank_and_suit(face)
    return Markup(_blank(card, face, "chip")[marks])


def _index(card: Card, face: Face) -> Node:
    if not face.is_joker:
        return _rank_and_suit(face, _INDEX_SHAPES.get(face.rank))
    # One drawing, so that it fits the index's column at any size.
    return svg(".card__pennant", viewBox="0 0 38 78", aria_hidden="true")[
        path(d="M1 4Q1 1 4 1H34Q37 1 37 4V66L19 77L1 66Z"),
        use(href="#joker", x="5", y="3", width="28", height="28"),
        text(x="19", y="49", textLength="31", lengthAdjust="spacingAndGlyphs")[_joker_word(card)],
        use(href="#spades", x="10.5", y="53", width="17", height="17"),
    ]


@cache
def _printing(card: Card, face: Face) -> Markup:
    index = _index(card, face)
    parts = (
        span(".card__index")[index],
        span(".card__index.card__index--foot")[index],
        _picture(card, face),
        symbol(_emblem(face), "card__emblem"),
    )
    return Markup("".join(map(str, parts)))


def _emblem(face: Face) -> str:
    if face.is_joker:
        return "joker"
    return "spade-badge" if face.is_promoted else SUIT_NAMES[face.suit]


def _picture(card: Card, face: Face) -> Node:
    if face.rank == ACE:
        style, art = ("ace", "ace-spades") if face.suit == SPADES else ("wreath", "ace-wreath")
        return img(f".card__{style}", src=f"art/{art}.svg", alt="", draggable="false")
    if face.rank >= JACK:
        name = card_code(card) if face.is_joker else card_code(card)[::-1]
        frame = span(class_=["card__court", {"card__court--queen": face.rank == QUEEN}])
        return frame[img(src=f"courts/{name}.svg", alt="", draggable="false")]
    return svg(".card__pips", viewBox="0 0 100 140", aria_hidden="true")[_pips(face)]


def _pips(face: Face) -> Iterator[Node]:
    size, pairs, middles = _PIPS[face.rank]
    for x, y in [(x, y) for y in pairs for x in (36, 64)] + [(50, y) for y in middles]:
        yield use(
            href=f"#{SUIT_NAMES[face.suit]}",
            x=str(x - size / 2),
            y=str(y - size / 2),
            width=str(size),
            height=str(size),
            transform=y > 70 and f"rotate(180 {x} {y})",
        )
    if face.is_promoted:
        yield use(href="#spade-badge", x="31", y="51", width="38", height="38")


def trick_row(trick: Trick, rules: Rules, roster: Roster) -> Node:
    """A trick's cards side by side, each over its player's name, with the best one marked."""
    winner = winning_play(rules, trick)[0]
    return div(".trick-row")[
        (
            div(class_={"is-winner": seat == winner})[
                card_face(card, pack=rules.pack), b[roster.name(seat)], small[order == 0 and "led"]
            ]
            for order, (seat, card) in enumerate(trick)
        )
    ]
