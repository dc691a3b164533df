"""A deal in a link: `#deal-1-` and 48 characters of Base32, so that case and wrapping are moot.

Links are published, so the layout and tables of format 1 can never change (docs/formats.md).
"""

import re
import struct
from base64 import b32decode, b32encode
from hashlib import sha256
from urllib.parse import unquote

from spades.app.deals.pasted import flattened, squashed
from spades.app.deals.shared import SharedDeal
from spades.app.lineup import read_levels
from spades.engine.cards import PACK
from spades.engine.errors import SpadesError
from spades.engine.hand import Deal
from spades.engine.rules import Rules
from spades.engine.seats import SEATS

_LEVELS = ("easy", "standard", "expert")
# The choices are the digits of one mixed-radix number, least significant first.
_CHOICES: dict[str, tuple[object, ...]] = {
    "dealer": SEATS,
    "target": (500, 300),
    "bag_penalty": (False, True),
    "blind_nil": (False, True),
    "house": ("standard", "safe-harbor"),
    "cutthroat": (False, True),
    "opponents": _LEVELS,
    "partner": _LEVELS,
    "variation": (
        *("standard", "whiz", "suicide", "crawl", "frizz"),
        *("frill", "double-nil", "naughty-whiz", "vanity"),
    ),
}
_LAYOUT = struct.Struct(">13sH4h4B")  # who holds each card, the choices, scores, bags
_CHECK_BYTES = 3
_LENGTH = 48
_DAMAGED = "The link is damaged: part of it has been changed or lost."


def deal_link(address: str, shared: SharedDeal) -> str:
    rules, levels, deal = shared
    chosen = {**rules.options(), **levels._asdict(), "dealer": deal.dealer}
    choices = 0
    for name, values in reversed(_CHOICES.items()):
        choices = choices * len(values) + values.index(chosen[name])
    holders = sum(seat << 2 * card for seat in SEATS for card in deal.hands[seat])
    unused = (0,) * (len(SEATS) - len(deal.scores))
    body = _LAYOUT.pack(holders.to_bytes(13), choices, *deal.scores, *unused, *deal.bags, *unused)
    return f"{address}#deal-1-{b32encode(body + _check(body)).decode().lower()}"


def find_link(text: str) -> SharedDeal | None:
    """The deal of the link in this text, or None if there is no link."""
    plain = squashed(flattened(unquote(flattened(text))))
    links = re.findall(rf"#deal-([0-9]{{1,4}})-([a-z2-7]{{0,{_LENGTH}}})", plain)
    # Mail and chat often show a link cut short beside the whole one.
    whole = {link for link in links if len(link[1]) == _LENGTH}
    if len(whole) > 1:
        raise SpadesError("This holds links to more than one deal. Paste one at a time.")
    if links:
        return _read(*(whole.pop() if whole else links[0]))
    if "#deal-" in plain:
        raise SpadesError(_DAMAGED)
    return None


def _check(body: bytes) -> bytes:
    return sha256(body).digest()[:_CHECK_BYTES]


def _read(version: str, code: str) -> SharedDeal:
    if int(version) > 1:
        raise SpadesError("The link was made by a newer version of the game.")
    if len(code) < _LENGTH:
        raise SpadesError("The link is cut short. Copy the whole of it.")
    data = b32decode(code, casefold=True)
    body = data[:-_CHECK_BYTES]
    if version != "1" or data[-_CHECK_BYTES:] != _check(body):
        raise SpadesError(_DAMAGED)
    packed, choices, *standing = _LAYOUT.unpack(body)
    chosen = {}
    for name, values in _CHOICES.items():
        choices, index = divmod(choices, len(values))
        chosen[name] = values[index]
    if choices:
        raise SpadesError(_DAMAGED)
    rules, holders = Rules.from_options(chosen), int.from_bytes(packed)
    hands = tuple(tuple(c for c in PACK if holders >> 2 * c & 3 == seat) for seat in SEATS)
    sides = len(rules.sides)
    scores, bags = tuple(standing[:sides]), tuple(standing[4 : 4 + sides])
    deal = Deal(SEATS.index(chosen["dealer"]), hands, scores, bags)
    return SharedDeal(rules, read_levels(chosen), deal).checked()
