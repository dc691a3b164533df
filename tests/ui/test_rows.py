"""Every shape of hand, shared between two rows."""

from itertools import product

import pytest

from spades.engine.cards import parse_card
from spades.engine.pack import Pack
from spades.ui.screens.table.rows import suit_rows


def hand_of(shape, pack=Pack.STANDARD):
    return tuple(card for suit, n in zip(pack.suits, shape, strict=True) for card in suit[::-1][:n])


def shapes(size, pack):
    every = product(*(range(len(suit) + 1) for suit in pack.suits))
    return [shape for shape in every if sum(shape) == size]


def split_suits(rows, pack):
    return set(map(pack.suit_of, rows.upper)) & set(map(pack.suit_of, rows.lower))


@pytest.mark.parametrize("pack", Pack)
def test_only_a_suit_of_over_eight_is_split_and_no_row_is_longer(pack):
    for shape in shapes(13, pack) + shapes(11, pack):
        rows = suit_rows(hand_of(shape, pack), pack)
        assert rows.cards == hand_of(shape, pack)
        assert max(len(rows.upper), len(rows.lower)) <= 8, shape
        assert split_suits(rows, pack) == {suit for suit, n in enumerate(shape) if n > 8}, shape


def test_fifteen_cards_in_an_exchange_still_make_rows_of_eight_at_most():
    for shape in shapes(15, Pack.STANDARD):
        rows = suit_rows(hand_of(shape), Pack.STANDARD)
        assert {len(rows.upper), len(rows.lower)} == {7, 8}, shape


@pytest.mark.parametrize(
    ("shape", "upper"),
    [((4, 3, 3, 3), (4, 3, 0, 0)), ((4, 4, 2, 3), (4, 4, 0, 0)), ((3, 7, 1, 2), (3, 0, 1, 2))],
)
def test_suits_leave_their_order_only_when_they_must(shape, upper):
    assert suit_rows(hand_of(shape), Pack.STANDARD).upper == hand_of(upper)


def test_a_promoted_deuce_lies_with_the_spades():
    cards = tuple(map(parse_card, "2D 2H AS KS QS JS AD KD QD JD AH KH QH".split()))  # noqa: SIM905
    assert suit_rows(cards, Pack.DEUCES).upper == cards[:6]


def test_no_card_changes_row_until_the_rest_fit_in_one():
    cards = hand_of((4, 3, 3, 3))
    rows = suit_rows(cards, Pack.STANDARD)
    assert rows.without(cards[:4]) == (cards[4:], cards[4:7])
    assert rows.without(cards[:5]).lower == cards[5:]
