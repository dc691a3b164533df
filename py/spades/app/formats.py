"""Which format number stored data needs: the lowest whose readers get it right.

A tab of an older version may still be open, and a backup may be taken to one.
"""

from collections.abc import Callable, Mapping
from typing import Any

from spades.app.features.deals.shared import FORMAT_1_LEVELS
from spades.engine.rules import FORMAT_1_OPTIONS

NEWEST_FORMAT = 2

_FORMAT_1_KINDS = (None, "match", "daily", "opened", "practice")
_FORMAT_1_VARIATIONS = {
    "Standard": "standard",
    "Whiz": "whiz",
    "Suicide": "suicide",
    "Crawl": "crawl",
    "Frizz": "frizz",
    "Frill": "frill",
    "Double Nil": "double-nil",
    "Naughty Whiz": "naughty-whiz",
    "Vanity": "vanity",
}
# Format 1 keyed statistics by these titles. Each has the id that took its place.
FORMAT_1_GAMES = {
    **_FORMAT_1_VARIATIONS,
    **{f"Cutthroat {title}": f"cutthroat-{name}" for title, name in _FORMAT_1_VARIATIONS.items()},
    "Cutthroat": "cutthroat-standard",
}

# The fields that have grown since format 1, wherever they occur, and what it allows in each.
_FITS_FORMAT_1: Mapping[str, Callable[[Any], bool]] = {
    "rules": lambda rules: all(v in FORMAT_1_OPTIONS.get(name, ()) for name, v in rules.items()),
    "levels": lambda levels: all(level in FORMAT_1_LEVELS for level in levels.values()),
    "by_game": lambda wins: all(game in FORMAT_1_GAMES for game in wins),
    "longer_spades": lambda counts: not counts,
    "lessons": lambda _: False,
    "rating": lambda _: False,
    "puzzles": lambda _: False,
    "mistakes": lambda _: False,
    "challenges": lambda _: False,
    "honors": lambda _: False,
    "tables": lambda _: False,  # in a backup, where format 1 would drop them without a word
}


def format_of(data: object) -> int:
    return 1 if _fits_format_1(data) else 2


def _fits_format_1(data: object) -> bool:
    if isinstance(data, list | tuple):
        return all(_fits_format_1(item) for item in data if isinstance(item, dict))
    if not isinstance(data, dict):
        return True
    if data.get("pack", "standard") != "standard" or data.get("kind") not in _FORMAT_1_KINDS:
        return False
    return all(
        _FITS_FORMAT_1[name](value)
        if name in _FITS_FORMAT_1 and isinstance(value, dict)
        else _fits_format_1(value)
        for name, value in data.items()
        if isinstance(value, dict | list | tuple)
    )
