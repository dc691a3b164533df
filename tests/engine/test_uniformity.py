"""The shuffle against chance. The seeds are fixed, so the verdict is the same on every run."""

from collections import Counter
from itertools import pairwise
from math import comb, sqrt
from random import Random

import pytest

from spades.engine.shuffle import _below, first_dealer, shuffled_hands

DEALS = 20_000
LIMIT = 3.5  # standard deviations either way: too even is as suspect as too lumpy


def holders(hands):
    return {card: seat for seat, cards in enumerate(hands) for card in cards}


@pytest.fixture(scope="module")
def deals():
    """Who holds each card, in matches of ten hands whose seeds differ by a digit or two."""
    return [holders(shuffled_hands(f"{n // 10:064x}", n % 10 + 1)) for n in range(DEALS)]


def deviations(counts, expected, freedom=None, scale=1):
    """Pearson's chi-square as a normal score, by the Wilson-Hilferty cube root."""
    freedom = freedom or len(expected) - 1
    chi_square = scale * sum((counts[cell] - due) ** 2 / due for cell, due in expected.items())
    spread = 2 / (9 * freedom)
    return abs((chi_square / freedom) ** (1 / 3) - 1 + spread) / sqrt(spread)


def seat_bias(deals):
    counts = Counter(cell for deal in deals for cell in deal.items())
    expected = {(card, seat): len(deals) / 4 for card in range(52) for seat in range(4)}
    return deviations(counts, expected, freedom=51 * 3, scale=51 / 52)


def test_every_draw_is_exactly_even():
    for limit in range(2, 53):
        # Every byte, with the ones that must be skipped first.
        stream, each = iter(range(255, -1, -1)), 256 // limit
        draws = Counter(_below(limit, stream) for _ in range(each * limit))
        assert draws == dict.fromkeys(range(limit), each)
        assert next(stream, None) is None


def test_every_card_is_as_likely_in_every_seat(deals):
    assert seat_bias(deals) < LIMIT


@pytest.mark.parametrize(
    "other_place",
    [lambda random, place: random.randrange(52), lambda random, place: random.randrange(place)],
    ids=["any place", "never its own"],
)
def test_that_test_catches_the_classic_faulty_shuffles(other_place):
    random, deals = Random(1), []
    for _ in range(DEALS):
        pack = list(range(52))
        for place in range(51, 0, -1):
            other = other_place(random, place)
            pack[place], pack[other] = pack[other], pack[place]
        deals.append({card: place // 13 for place, card in enumerate(pack)})
    assert seat_bias(deals) > LIMIT


@pytest.mark.parametrize("seat", range(4))
@pytest.mark.parametrize("kind", [range(13), range(12, 52, 13)], ids=["spades", "aces"])
def test_spades_and_aces_follow_the_hypergeometric_law(deals, kind, seat):
    counts = Counter(min(sum(deal[card] == seat for card in kind), 8) for deal in deals)
    expected, size = Counter(), len(kind)
    for held in range(size + 1):
        expected[min(held, 8)] += (
            DEALS * comb(size, held) * comb(52 - size, 13 - held) / comb(52, 13)
        )
    assert deviations(counts, expected) < LIMIT


def test_neighbors_in_the_pack_part_as_often_as_chance_says(deals):
    for card in range(51):
        counts = Counter((deal[card], deal[card + 1]) for deal in deals)
        expected = {(a, b): DEALS / 4 * (13 - (a == b)) / 51 for a in range(4) for b in range(4)}
        assert deviations(counts, expected) < LIMIT


def test_a_deal_says_nothing_of_the_next(deals):
    counts = Counter((this[12], following[12]) for this, following in pairwise(deals))
    expected = {(a, b): (DEALS - 1) / 16 for a in range(4) for b in range(4)}
    assert deviations(counts, expected) < LIMIT


def test_any_seat_may_deal_first():
    counts = Counter(first_dealer(f"{n:064x}") for n in range(DEALS))
    assert deviations(counts, dict.fromkeys(range(4), DEALS / 4)) < LIMIT
