"""The rules that training plays under. Rare ones hide blunders, so they get more than their due."""

from contextlib import suppress
from random import Random

from spades.engine.errors import SpadesError
from spades.engine.ready_made import READY_MADE
from spades.engine.rules import OPTIONS, Rules

# Options that change most hands are drawn more often than the rest.
_WEIGHTS = {"variation": 0, "pack": 0, "cutthroat": 1.5, "ten_for_200": 2}


def plain_rules(random: Random) -> Rules:
    return Rules(target=random.choice((300, *[500] * 6)), bag_penalty=random.random() < 0.92)


def varied_rules(random: Random) -> Rules:
    """The Kitchen table, a variation or the standard game, with a few options changed."""
    kind = random.random()
    if kind < 0.22:
        return _changed(READY_MADE["kitchen-table"].rules, random.choice((0, 0, 1, 2)), random)
    rules = _with(Rules(), "variation", random) if kind < 0.36 else Rules()
    if kind > 0.76:  # a pass changes every bid, and has moves of its own to learn
        rules = _with(rules, "nil_pass", random)
        return _changed(rules, random.choice((0, 0, 1, 2)), random)
    if random.random() < 0.6:
        return _changed(_with(rules, "pack", random), random.choice((0, 1, 2, 3)), random)
    return _changed(rules, random.choice((1, 2, 3, 4)) - (kind < 0.36), random)


def boston_rules(random: Random) -> Rules:
    if random.random() < 0.6:
        return READY_MADE["kitchen-table"].rules
    return _with(_changed(Rules(), random.choice((0, 1)), random), "boston", random)


def _changed(rules: Rules, count: int, random: Random) -> Rules:
    weights = [_WEIGHTS.get(name, 1) for name in OPTIONS]
    for name in random.choices(list(OPTIONS), weights, k=count):
        rules = _with(rules, name, random)
    return rules


def _with(rules: Rules, name: str, random: Random) -> Rules:
    """With another value of this option, unless the rest refuse it."""
    value = random.choice([value for value in OPTIONS[name] if value != getattr(rules, name)])
    options = rules.options() | {name: value}
    if name == "house" and random.random() < 0.8:
        del options["blind_nil"]  # the house has its own default
    with suppress(SpadesError):
        return Rules.from_options(options)
    return rules
