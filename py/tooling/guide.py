"""The guide: docs/guide/*.md, turned into the pages that the game shows.

The Markdown reads as it is on GitHub. Here, a card in backticks becomes a chip, and each line of a
`cards` block ("Caption: A♠ 10♥") becomes real cards. A block may name a pack ("cards jokers"),
whose jokers are "Big" and "Little". README.md lists the pages, in order.
"""

import json
import re
from collections.abc import Sequence
from typing import Any

from htpy import Node, div, figcaption, figure, img, span
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import escape

from spades.engine.cards import (
    BIG_JOKER,
    LITTLE_JOKER,
    SUIT_LETTERS,
    SUIT_SYMBOLS,
    Card,
    parse_card,
)
from spades.engine.pack import Pack
from spades.ui.browser.dom import markup
from spades.ui.core.cards import card_chip, card_face
from spades.ui.features.guide import GUIDE_FILE
from tooling import ASSETS, ROOT, BuildError, Files

SOURCE = ROOT / "docs/guide"
_ENTRY = re.compile(r"^- \[(.+)\]\((.+)\.md\): (.+)$", re.MULTILINE)
_CARD = re.compile(rf"((?:10|[2-9JQKA])[{SUIT_SYMBOLS}])")
_MOST_SIDE_BY_SIDE = 6
_JOKERS = {"Big": BIG_JOKER, "Little": LITTLE_JOKER}
_FROM_SYMBOLS = str.maketrans(SUIT_SYMBOLS, SUIT_LETTERS)


def pages() -> Files:
    chapters = {
        name: {"title": title, "blurb": blurb, "html": render(_read(name))}
        for title, name, blurb in _ENTRY.findall(_read("README"))
    }
    return {GUIDE_FILE: json.dumps(chapters, ensure_ascii=False).encode()}


def _read(name: str) -> str:
    return (SOURCE / f"{name}.md").read_text(encoding="utf-8")


def render(text: str) -> str:
    """A page without its title, which the sheet shows."""
    parser = MarkdownIt("commonmark", {"html": False}, renderer_cls=_Renderer).enable("table")
    return str(parser.render(text.partition("\n")[2]))


def read_card(text: str, pack: Pack = Pack.STANDARD) -> Card:
    if text not in _JOKERS and not _CARD.fullmatch(text):
        raise BuildError(f"The guide has “{text}” where it needs a card, such as 10♥.")
    card = _JOKERS[text] if text in _JOKERS else parse_card(text.translate(_FROM_SYMBOLS))
    if card not in pack.cards:
        raise BuildError(f"The guide shows {text}, which the {pack} pack doesn’t have.")
    return card


def _read_pack(name: str) -> Pack:
    if name not in tuple(Pack):
        raise BuildError(f"The guide has “{name}” where it needs a pack: {', '.join(Pack)}.")
    return Pack(name)


def _caption(text: str) -> Node:
    return [
        card_chip(read_card(part), Pack.STANDARD) if _CARD.fullmatch(part) else part
        for part in _CARD.split(text)
    ]


def _illustration(line: str, pack: Pack) -> Node:
    words, _, codes = line.rpartition(": ")
    caption = _caption(words)
    cards = [card_face(read_card(code, pack), pack=pack) for code in codes.split()]
    if len(cards) == 1:
        return figure[cards, figcaption[caption]]
    row = div(class_=["spread", {"spread--apart": len(cards) <= _MOST_SIDE_BY_SIDE}])[cards]
    return figure(".guide__hand")[row, figcaption[caption]]


class _Renderer(RendererHTML):
    """Each method draws the Markdown token that it is named after."""

    def fence(self, tokens: Sequence[Token], idx: int, *rest: Any, **named: Any) -> str:
        kind, _, name = tokens[idx].info.partition(" ")
        if kind != "cards":
            return super().fence(tokens, idx, *rest, **named)
        pack, lines = _read_pack(name or Pack.STANDARD), tokens[idx].content.splitlines()
        return markup(div(".guide__cards")[[_illustration(line, pack) for line in lines]])

    def code_inline(self, tokens: Sequence[Token], idx: int, *rest: Any, **named: Any) -> str:
        text = tokens[idx].content
        if _CARD.fullmatch(text):
            return str(card_chip(read_card(text), Pack.STANDARD))
        return super().code_inline(tokens, idx, *rest, **named)

    def paragraph_open(self, tokens: Sequence[Token], idx: int, *rest: Any) -> str:
        if any(child.type == "image" for child in tokens[idx + 1].children or ()):
            tokens[idx].attrSet("class", "guide__players")
        return self.renderToken(tokens, idx, *rest)

    def image(self, tokens: Sequence[Token], idx: int, *_: Any, **__: Any) -> str:
        path, name = (SOURCE / str(tokens[idx].attrs["src"])).resolve(), tokens[idx].content
        source = path.relative_to(ASSETS).as_posix()
        return markup(span(".guide__player")[img(".portrait", src=source, alt=""), name])

    def heading_open(self, tokens: Sequence[Token], idx: int, *_: Any) -> str:
        """The sheet's title is an h2, so every heading moves down a level."""
        tokens[idx].tag = tokens[idx + 2].tag = f"h{int(tokens[idx].tag[1]) + 1}"
        return f"<{tokens[idx].tag}>"

    def link_open(self, tokens: Sequence[Token], idx: int, *_: Any) -> str:
        target = str(tokens[idx].attrs["href"])
        if target.startswith("https://"):
            return f'<a href="{escape(target)}" target="_blank" rel="noopener">'
        if not (SOURCE / target).is_file():
            raise BuildError(f"The guide links to {target}, which is not one of its pages.")
        next(token for token in tokens[idx:] if token.type == "link_close").tag = "button"
        return f'<button data-action="guide-page" data-value="{target.removesuffix(".md")}">'

    def table_open(self, tokens: Sequence[Token], idx: int, *_: Any) -> str:
        """With large text a table scrolls sideways, and the keyboard must be able to reach it."""
        name = escape(next(token.content for token in tokens[idx:] if token.type == "inline"))
        return f'<div class="guide__table" tabindex="0" role="group" aria-label="{name}"><table>'

    def table_close(self, *_: Any) -> str:
        return "</table></div>"
