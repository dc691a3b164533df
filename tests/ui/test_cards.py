"""What is printed on a card, and said of it, in each pack."""

import re

import pytest

from spades.engine.cards import card_code, parse_card
from spades.engine.pack import Pack
from spades.ui.core.cards import card_chip, card_corner, card_face, card_label
from tooling import ASSETS, ROOT

DRAWINGS = (card_face, card_corner, card_chip)


@pytest.mark.parametrize(
    ("code", "pack", "label"),
    [
        ("2D", Pack.STANDARD, "2 of diamonds"),
        ("2D", Pack.JOKER_DEUCE_DEUCE, "2 of diamonds, a spade"),
        ("2S", Pack.JOKERS, "2 of spades"),
        ("2S", Pack.JOKER_DEUCE, "2 of spades, above the ace"),
        ("BJ", Pack.JOKERS, "Big joker, a spade"),
        ("LJ", Pack.JOKERS, "Little joker, a spade"),
    ],
)
def test_a_screen_reader_hears_how_a_card_plays(code, pack, label):
    card = parse_card(code)
    assert card_label(card, pack) == label
    assert all(f'aria-label="{label}"' in str(draw(card, pack=pack)) for draw in DRAWINGS)


@pytest.mark.parametrize("draw", DRAWINGS)
@pytest.mark.parametrize("pack", Pack)
def test_the_cards_above_the_ace_are_marked_and_no_others(pack, draw):
    for card in pack.cards:
        marks = set(re.findall("#spade-badge|BIG|LIL", str(draw(card, pack=pack))))
        mark = {"BJ": "BIG", "LJ": "LIL"}.get(card_code(card), "#spade-badge")
        assert marks == ({mark} if card in pack.above_the_ace else set())


def test_every_picture_and_symbol_that_a_card_names_exists():
    printed = "".join(str(card_face(card, pack=pack)) for pack in Pack for card in pack.cards)
    pictures = {ASSETS / path for path in re.findall(r'src="(.+?)"', printed)}
    assert pictures == {*ASSETS.glob("courts/*"), *ASSETS.glob("art/ace-*")}
    symbols = next((ROOT / "py/spades").rglob("symbols.svg")).read_text(encoding="utf-8")
    assert set(re.findall(r'href="#(.+?)"', printed)) <= set(re.findall(r'id="(.+?)"', symbols))
