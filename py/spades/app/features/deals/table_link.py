"""A table's rules and name in a link. It is published, so it can't change (docs/deal-text.md)."""

from typing import NamedTuple

from spades.app.features.deals.link import rules_from_changes
from spades.app.features.deals.link_code import (
    DAMAGED,
    TAG_BYTES,
    find_body,
    link_to,
    read_tags,
    tags_of,
)
from spades.app.play.tables.saved import clean_name
from spades.engine.errors import SpadesError
from spades.engine.rules import Rules

# Two counts, each of a tag's length in bytes: all that follows them, and the tags alone.
_HEAD = 2
_SIZES = {1: lambda length: _HEAD + TAG_BYTES * length}


class SharedTable(NamedTuple):
    rules: Rules
    name: str = ""  # if its sender had saved it


def table_link(address: str, table: SharedTable) -> str:
    changes, name = table.rules.changed_options(), table.name.encode()
    rest = tags_of(changes) + name + bytes(-len(name) % TAG_BYTES)
    return link_to(address, "table", 1, bytes((len(rest) // TAG_BYTES, len(changes))) + rest)


def find_table_link(text: str) -> SharedTable | None:
    """The table of the link in this text, or None if there is no link."""
    found = find_body(text, "table", _SIZES)
    if found is None:
        return None
    body = found[1]
    name_at = _HEAD + TAG_BYTES * body[1]
    if name_at > len(body):
        raise SpadesError(DAMAGED)
    rules = rules_from_changes(read_tags(body[_HEAD:name_at]))
    try:
        name = body[name_at:].rstrip(b"\0").decode()
        return SharedTable(rules, name and clean_name(name))
    except ValueError:
        raise SpadesError(DAMAGED) from None
