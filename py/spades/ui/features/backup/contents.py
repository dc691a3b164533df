"""Lists what a backup holds, for the Export and Import sheets."""

from collections.abc import Mapping
from typing import Any

from htpy import Node, table, tbody, td, th, thead, tr

from spades.app.storage.backup import Backup, backed_up
from spades.app.storage.stored import STORED, Stored
from spades.app.words import counted, sentence_case

_NONE = "None"


def title_of(key: str) -> str:
    """The title of a stored value. A key from a newer version has none, so it is quoted."""
    return STORED[key].title if key in STORED else f"“{key}”"


def description(stored: Stored[Any], value: Any) -> str:
    return stored.describe(value) if stored.describe and value != stored.default else _NONE


def _descriptions(backup: Backup) -> dict[str, str]:
    """A description of each value in the backup, by key, sorted by title."""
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
    """A table of what an import loses and gains. Merged values are not listed as lost."""
    lost = {key: words for key, words in _descriptions(here).items() if not STORED[key].merge}
    new = _descriptions(offered)
    keys = sorted(lost | new, key=title_of)
    rows = {title_of(key): (lost.get(key, _NONE), new.get(key, _NONE)) for key in keys}
    return side_by_side(("You lose", "You get"), rows) if rows else None
