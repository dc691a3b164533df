"""How a link holds bytes: with a checksum, and in Base32 so that case and wrapping don't matter.

Links are published, so nothing here can ever change (docs/deal-text.md).
"""

import re
from base64 import b32decode, b32encode
from collections.abc import Callable, Mapping
from functools import cache
from hashlib import sha256
from urllib.parse import unquote

from spades.app.features.deals.pasted import flattened, without_spaces
from spades.app.play.lineup import Levels, Lineup
from spades.bots import LEVELS
from spades.engine.errors import NewerVersionError, SpadesError
from spades.engine.option import value_text
from spades.engine.rules import OPTIONS, Rules

TAG_BYTES = 3
_CHECKSUM_BYTES = 3
_BLOCK_BYTES, _BLOCK_LETTERS = 5, 8
DAMAGED = "The link is damaged: part of it has been changed or lost."

# For each format of a kind of link: the size of its body, given the body's first byte.
Sizes = Mapping[int, Callable[[int], int]]


def link_to(address: str, kind: str, version: int, body: bytes) -> str:
    data = (body + _checksum(body)).ljust(_padded_size(len(body)), b"\0")
    return f"{address}#{kind}-{version}-{b32encode(data).decode().lower()}"


def find_body(text: str, kind: str, sizes: Sizes) -> tuple[int, bytes] | None:
    """Find the link of this kind in the text, and return its format number and its body.

    Returns None if there is no such link. Raises `SpadesError` if it is damaged or not alone.
    """
    plain = without_spaces(flattened(unquote(flattened(text))))
    bodies, faults = set(), []
    for version, code in re.findall(rf"#{kind}-([0-9]{{1,4}})-([a-z2-7]{{0,1400}})", plain):
        try:
            bodies.add((int(version), _body(int(version), code, sizes)))
        except SpadesError as fault:
            faults.append(fault)
    # Mail and chat often show a link cut short beside the whole one.
    if len(bodies) > 1 or (bodies and any(isinstance(f, NewerVersionError) for f in faults)):
        raise SpadesError(f"This holds links to more than one {kind}. Paste one at a time.")
    if not bodies and f"#{kind}-" in plain:
        raise faults[0] if faults else SpadesError(DAMAGED)
    return bodies.pop() if bodies else None


def tags_of(rules: Rules, levels: Levels | None = None) -> bytes:
    """A short hash of each level and changed rule, so that a new option needs no new format."""
    choices = rules.changed_options() | (levels._asdict() if levels else {})
    return b"".join(_tag(name, value) for name, value in choices.items())


def read_tags(tags: bytes) -> Lineup:
    known = known_tags()
    found = [tags[start : start + TAG_BYTES] for start in range(0, len(tags), TAG_BYTES)]
    if not known.keys() >= set(found):
        raise NewerVersionError("The link")
    # Blind nil is off unless it is named, even where the house would turn it on.
    return lineup_of({"blind_nil": False} | dict(known[tag] for tag in found))


def lineup_of(chosen: Mapping[str, object]) -> Lineup:
    levels = {who: str(chosen[who]) for who in Levels._fields if who in chosen}
    return Lineup(Rules.from_options(chosen), Levels(**levels))


@cache
def known_tags() -> dict[bytes, tuple[str, object]]:
    choices = {**OPTIONS, **dict.fromkeys(Levels._fields, LEVELS)}
    return {_tag(name, v): (name, v) for name, values in choices.items() for v in values}


def _tag(name: str, value: object) -> bytes:
    return sha256(f"{name}={value_text(value)}".encode()).digest()[:TAG_BYTES]


def _checksum(body: bytes) -> bytes:
    return sha256(body).digest()[:_CHECKSUM_BYTES]


def _padded_size(size: int) -> int:
    """The size of a body with its checksum, rounded up to a whole Base32 block."""
    return -(-(size + _CHECKSUM_BYTES) // _BLOCK_BYTES) * _BLOCK_BYTES


def _body(version: int, code: str, sizes: Sizes) -> bytes:
    if version not in sizes:
        raise NewerVersionError("The link") if version else SpadesError(DAMAGED)
    # Whatever follows the link in the text has run on into `code`.
    data = b32decode(code[: len(code) // _BLOCK_LETTERS * _BLOCK_LETTERS], casefold=True)
    if not data or len(data) < _padded_size(size := sizes[version](data[0])):
        raise SpadesError("The link is cut short. Copy the whole of it.")
    if data[size : size + _CHECKSUM_BYTES] != _checksum(data[:size]):
        raise SpadesError(DAMAGED)
    return data[:size]
