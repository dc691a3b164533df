from collections import Counter
from functools import partial
from itertools import islice

import pytest

from spades.bots import LEVELS, choose
from training.judgement import KINDS, cases, cases_of, mistakes

TRUSTED = [level for level in LEVELS if level != "easy"]


@pytest.fixture(scope="module")
def fixed(read_cases):
    return read_cases("judgement.jsonl")


@pytest.fixture(scope="module")
def each(long):
    """How many positions of each kind are generated."""
    return 12 if long else 4


@pytest.fixture(scope="module")
def generated(each):
    return list(cases("test", each=each))


@pytest.mark.parametrize("level", TRUSTED)
def test_the_fixed_positions(fixed, level):
    assert mistakes(partial(choose, level), fixed) == []


@pytest.mark.parametrize("level", TRUSTED)
def test_generated_positions(generated, level):
    assert len(mistakes(partial(choose, level), generated)) <= len(generated) // 100


def test_expert_breaks_no_guard_to_save_a_bag(read_cases):
    endings = read_cases("guarded-endings.jsonl")
    assert endings and mistakes(partial(choose, "expert"), endings) == []


def test_easy_still_covers_a_nil(fixed, generated):
    covers = [case for case in fixed + generated if case.kind == "cover-the-nil"]
    assert covers and mistakes(partial(choose, "easy"), covers) == []


def test_the_generator_labels_the_fixed_positions_as_they_are_labelled(fixed):
    assert {case.kind for case in fixed} == set(KINDS)
    for kind, view, accept in fixed:
        assert set(KINDS[kind].accept(view)) == set(accept), kind


def test_every_generated_position_can_be_got_wrong(generated, each):
    assert Counter(case.kind for case in generated) == dict.fromkeys(KINDS, each)
    assert all(set(case.accept) < set(case.view.legal_moves()) for case in generated)


def test_a_seed_repeats_its_positions(generated, each):
    again = list(islice(cases_of("duck-as-nil", "test"), each))
    assert again == [case for case in generated if case.kind == "duck-as-nil"]
