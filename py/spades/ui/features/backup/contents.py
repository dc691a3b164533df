"""What a backup holds, in a few lines, alone or beside what it would replace."""

from collections.abc import Mapping
from typing import Any

from htpy import Node, table, tbody, td, th, thead, tr

from spades.app.storage.backup import Backup, backed_up
from spades.app.storage.stored import STORED, Stored
from spades.app.words import counted, sentence_case

_NONE = "None"


def title_of(key: str) -> str:
    """A newer version's backup may hold a key that this one has no title for."""
    return STORED[key].title if key in STORED else f"“{key}”"


def description(stored: Stored[Any], value: Any) -> str:
    return stored.describe(value) if stored.describe and value != stored.default else _NONE


def _descriptions(backup: Backup) -> dict[str, str]:
    """By key, in the order of their titles."""
    found = {key: description(s, backup.value(s)) for key, s in backed_up().items()}
    found |= dict.fromkeys(backup.too_new, "Too new")
    return {key: found[key] for key in sorted(found, key=title_of) if found[key] != _NONE}


def contents(backup: Backup) -> dict[str, str]:
    found = {sentence_case(title_of(key)): words for key, words in _descriptions(backup).items()}
    if backup.set_aside:
        found["Set aside"] = counted(len(backup.set_aside), "item")
    return found


def side_by_side(headings: tuple[str, str], rows: Mapping[str, tuple[str, str]]) -> Node:
    return table(".side-by-side")[
        thead[tr[td, (th(scope="col")[heading] for heading in headings)]],
        tbody[
            (
                tr[th(scope="row")[sentence_case(title)], td[old], td[new]]
                for title, (old, new) in rows.items()
            )
        ],
    ]


def replacement(here: Backup, offered: Backup) -> Node:
    """What an import loses and gains. Values that it merges, or that are set aside, aren't lost."""
    lost = {key: words for key, words in _descriptions(here).items() if not STORED[key].merge}
    new = _descriptions(offered)
    keys = sorted(lost | new, key=title_of)
    rows = {title_of(key): (lost.get(key, _NONE), new.get(key, _NONE)) for key in keys}
    return side_by_side(("You lose", "You get"), rows) if rows else None
