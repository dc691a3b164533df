import re
from pathlib import Path

import pytest

import spades
from spades.engine.errors import SpadesError
from spades.engine.rules import Rules, every_rules
from spades.engine.variations import HOUSES, VARIATIONS


def test_format_1_has_every_combination_but_cutthroat_suicide():
    assert len(set(every_rules())) == 2 * 2 * 2 * 2 * (9 * 2 - 1)
    with pytest.raises(SpadesError, match="Suicide needs partners"):
        Rules(variation="suicide", cutthroat=True)


def test_blind_nil_is_on_by_default_only_under_safe_harbor():
    assert not Rules.from_options({}).blind_nil
    assert Rules.from_options({"house": "safe-harbor"}).blind_nil
    assert not Rules.from_options({"house": "safe-harbor", "blind_nil": False}).blind_nil


def test_options_from_a_later_version_are_ignored():
    assert Rules.from_options({"target": 300, "jokers": True}) == Rules(target=300)


@pytest.mark.parametrize(
    "options", [{"target": 425}, {"target": 500.0}, {"blind_nil": 1}, {"variation": ["whiz"]}]
)
def test_a_wrong_option_is_named(options):
    with pytest.raises(SpadesError, match=f"The rule {next(iter(options))} can’t be"):
        Rules.from_options(options)


def test_nothing_outside_the_rules_tests_a_variations_name():
    names = "|".join(name for name in (*VARIATIONS, *HOUSES) if name != "standard")
    test = re.compile(rf"""(==|!=|\bin|\bcase)\W+({names})["']|\.(variation|house) (==|!=|in )""")
    files = list(Path(spades.__file__).parent.rglob("*.py"))
    assert len(files) > 20
    assert [file.name for file in files if test.search(file.read_text(encoding="utf-8"))] == []
