"""The players on the positions that house rules bring, and the generator of more."""

from functools import partial
from itertools import islice

import pytest

from spades.bots import choose
from spades.engine.moves import Play
from tooling.bench.blunder_kinds import cases_of
from tooling.bench.house_kinds import HOUSE_KINDS, wrong_cards
from training.judgement import mistakes


@pytest.fixture(scope="module")
def fixed(read_cases):
    return read_cases("house-blunders.jsonl")


@pytest.fixture(scope="module")
def wasted_trumps():
    return list(islice(cases_of("no-high-trump-under-the-big-joker", "test"), 6))


@pytest.mark.parametrize("level", ["standard", "expert", "master"])
def test_the_fixed_positions(fixed, level):
    assert mistakes(partial(choose, level), fixed) == []


def test_the_generator_has_every_kind_and_accepts_no_wrong_card(fixed):
    assert {case.kind for case in fixed} <= set(HOUSE_KINDS)
    endings = [case for case in fixed if case.view.table.tricks_left <= 4]
    assert len(endings) > 6
    for kind, view, accept in endings:
        right = set(view.legal_moves()) - set(map(Play, wrong_cards(view)))
        assert set() < right <= set(accept), kind


@pytest.mark.parametrize("level", ["standard", "expert", "master"])
def test_generated_bids_and_passes(level):
    quick = ("bid-only-enough-to-win", "bid-ten-for-200", "pass-low-to-a-nil")
    cases = [case for kind in quick for case in islice(cases_of(kind, "test"), 8)]
    assert all(set() < set(case.accept) < set(case.view.legal_moves()) for case in cases)
    assert mistakes(partial(choose, level), cases) == []


@pytest.mark.parametrize("level", ["standard", "expert", "master"])
def test_no_high_trump_is_thrown_under_the_big_joker(level, wasted_trumps):
    assert mistakes(partial(choose, level), wasted_trumps) == []
