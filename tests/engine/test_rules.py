import pytest
from tables import every_rules

from spades.engine.errors import SpadesError
from spades.engine.rules import Rules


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
