"""The faces and the back of the cards."""

from collections.abc import Iterator
from functools import cache

from htpy import Node, b, img, span, svg
from markupsafe import Markup

from spades.engine.cards import (
    ACE,
    JACK,
    KING,
    PACK,
    QUEEN,
    RANK_LETTERS,
    SPADES,
    SUIT_LETTERS,
    SUIT_NAMES,
    TEN,
    Card,
    card_name,
    rank_of,
    suit_of,
)
from spades.ui.widgets import symbol, use
from spades.ui.words import sentence_case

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


def rank_label(card: Card) -> str:
    return RANK_LETTERS[rank_of(card)].replace("T", "10")


def card_label(card: Card) -> str:
    return sentence_case(card_name(card))


def card_face(card: Card, classes: str = "") -> Node:
    """A card that is only to be looked at. It is as wide as the CSS variable `--card`."""
    suit = SUIT_NAMES[suit_of(card)]
    return span(class_=["card", suit, classes], role="img", aria_label=card_label(card))[
        _printing(card)
    ]


def card_corner(card: Card, classes: str = "") -> Node:
    """A card with its index and nothing else, for where the rest would be hidden."""
    suit = SUIT_NAMES[suit_of(card)]
    return span(class_=["card", suit, classes], role="img", aria_label=card_label(card))[
        span(".card__index")[_index(card)]
    ]


def card_back() -> Node:
    return span(".card.card--back")


@cache
def card_chip(card: Card) -> Markup:
    """A card's index alone, for where there is no room for the card."""
    suit = SUIT_NAMES[suit_of(card)]
    return Markup(
        span(class_=["chip", suit], role="img", aria_label=card_label(card))[
            b[rank_label(card)], symbol(suit)
        ]
    )


def warm_up() -> None:
    """Print the pack ahead of the start-up snapshot, so that no deal waits for it."""
    for card in PACK:
        _printing(card)
        card_chip(card)


def _index(card: Card) -> Node:
    suit = SUIT_NAMES[suit_of(card)]
    return [b(class_=_INDEX_SHAPES.get(rank_of(card)))[rank_label(card)], symbol(suit)]


@cache
def _printing(card: Card) -> Markup:
    suit, index = SUIT_NAMES[suit_of(card)], _index(card)
    parts = (
        span(".card__index")[index],
        span(".card__index.card__index--foot")[index],
        _picture(card),
        symbol(suit, "card__emblem"),
    )
    return Markup("".join(map(str, parts)))


def _picture(card: Card) -> Node:
    suit, rank = suit_of(card), rank_of(card)
    if rank == ACE:
        style, art = ("ace", "ace-spades") if suit == SPADES else ("wreath", "ace-wreath")
        return img(f".card__{style}", src=f"art/{art}.svg", alt="", draggable="false")
    if rank >= JACK:
        court = f"courts/{SUIT_LETTERS[suit]}{RANK_LETTERS[rank]}.svg"
        frame = span(class_=["card__court", {"card__court--queen": rank == QUEEN}])
        return frame[img(src=court, alt="", draggable="false")]
    return svg(".card__pips", viewBox="0 0 100 140", aria_hidden="true")[_pips(card)]


def _pips(card: Card) -> Iterator[Node]:
    size, pairs, middles = _PIPS[rank_of(card)]
    for x, y in [(x, y) for y in pairs for x in (36, 64)] + [(50, y) for y in middles]:
        yield use(
            href=f"#{SUIT_NAMES[suit_of(card)]}",
            x=str(x - size / 2),
            y=str(y - size / 2),
            width=str(size),
            height=str(size),
            transform=y > 70 and f"rotate(180 {x} {y})",
        )
