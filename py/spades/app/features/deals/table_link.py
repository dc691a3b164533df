"""A table's rules and name in a link. It is published, so it can't change (docs/deal-text.md)."""

from typing import NamedTuple

from spades.app.features.deals import link_code
from spades.app.features.deals.link_code import DAMAGED, TAG_BYTES
from spades.app.play.tables.saved import clean_name
from spades.engine.errors import SpadesError
from spades.engine.rules import Rules

# The head is two lengths, in units of `TAG_BYTES`: of all that follows it, and of the tags alone.
_HEAD = 2
_SIZES = {1: lambda length: _HEAD + TAG_BYTES * length}


class SharedTable(NamedTuple):
    rules: Rules
    name: str = ""  # if its sender had saved it


def table_link(address: str, table: SharedTable) -> str:
    tags, name = link_code.tags_of(table.rules), table.name.encode()
    rest = tags + name + bytes(-len(name) % TAG_BYTES)
    head = bytes((len(rest) // TAG_BYTES, len(tags) // TAG_BYTES))
    return link_code.link_to(address, "table", 1, head + rest)


def find_table_link(text: str) -> SharedTable | None:
    """The table of the link in this text, or None if there is no link."""
    found = link_code.find_body(text, "table", _SIZES)
    return found and _read(found[1])


def _read(body: bytes) -> SharedTable:
    name_at = _HEAD + TAG_BYTES * body[1]
    if name_at > len(body):
        raise SpadesError(DAMAGED)
    rules = link_code.read_tags(body[_HEAD:name_at]).rules
    try:
        name = body[name_at:].rstrip(b"\0").decode()
        return SharedTable(rules, name and clean_name(name))
    except ValueError:
        raise SpadesError(DAMAGED) from None
