"""Sets of rules to test under. Every combination would be billions, so: every pair, and chance."""

from contextlib import suppress
from functools import cache
from itertools import combinations, product
from random import Random

from spades.engine.errors import SpadesError
from spades.engine.rules import OPTIONS, Rules


def playable(options):
    with suppress(SpadesError):
        return Rules(**options)
    return None


def random_rules(rng, **fixed):
    """Each option in turn takes a value by chance, from those that go with the ones before."""
    options = dict(fixed)
    for name in rng.sample(list(OPTIONS), len(OPTIONS)):
        if name not in fixed:
            values = rng.sample(OPTIONS[name], len(OPTIONS[name]))
            options[name] = next(value for value in values if playable(options | {name: value}))
    return Rules(**options)


def pairs_of(rules):
    return combinations([(name, getattr(rules, name)) for name in OPTIONS], 2)


def playable_pairs():
    choices = [(name, value) for name, values in OPTIONS.items() for value in values]
    return [p for p in combinations(choices, 2) if p[0][0] != p[1][0] and playable(dict(p))]


@cache
def pairwise_rules():
    """About 500 tables that between them hold every playable pair of option values."""
    rng, tables, covered = Random(0), [], set()
    # The options with the most values go first, and chance covers most other pairs meanwhile.
    for pair in sorted(playable_pairs(), key=lambda p: -sum(len(OPTIONS[name]) for name, _ in p)):
        if pair not in covered:
            tables.append(random_rules(rng, **dict(pair)))
            covered.update(pairs_of(tables[-1]))
    return tuple(tables)


_BASIC_VALUES = {
    "target": (500, 300),
    "bag_penalty": (True, False),
    "blind_nil": (False, True),
    "house": ("standard", "safe-harbor"),
    "variation": [name for name in OPTIONS["variation"] if name != "mirror"],
    "cutthroat": (False, True),
}


def every_rules():
    """Every playable table that format 1 could hold."""
    for values in product(*_BASIC_VALUES.values()):
        with suppress(SpadesError):
            yield Rules.from_options(dict(zip(_BASIC_VALUES, values, strict=True)))
