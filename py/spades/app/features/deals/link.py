"""A deal in a link. Links are published, so neither format can ever change (docs/deal-text.md).

Format 2 is written, and both are read.
"""

import struct
from collections.abc import Sequence

from spades.app.features.deals import link_code
from spades.app.features.deals.link_code import DAMAGED, TAG_BYTES
from spades.app.features.deals.shared import SharedDeal
from spades.app.storage.codec import require
from spades.engine.hand import Deal
from spades.engine.holdings import Hands
from spades.engine.pack import Pack
from spades.engine.rules import Rules
from spades.engine.seats import SEATS

_FORMAT_1_LEVELS = ("easy", "standard", "expert")
# Format 1's choices are the digits of one mixed-radix number, least significant first.
_DIGITS: dict[str, tuple[object, ...]] = {
    "dealer": SEATS,
    "target": (500, 300),
    "bag_penalty": (False, True),
    "blind_nil": (False, True),
    "house": ("standard", "safe-harbor"),
    "cutthroat": (False, True),
    "opponents": _FORMAT_1_LEVELS,
    "partner": _FORMAT_1_LEVELS,
    "variation": (
        *("standard", "whiz", "suicide", "crawl", "frizz"),
        *("frill", "double-nil", "naughty-whiz", "vanity"),
    ),
}
_LAYOUT_1 = struct.Struct(">13sH4h4B")  # who holds each card, the choices, scores, bags
# The count of the tags that follow, who holds each card, dealer, sets, number, scores, bags.
_LAYOUT_2 = struct.Struct(">B13sBBH4i4B")
_SIZES = {1: lambda _: _LAYOUT_1.size, 2: lambda tags: _LAYOUT_2.size + TAG_BYTES * tags}


def deal_link(address: str, shared: SharedDeal) -> str:
    rules, levels, deal = shared
    holders = _holders(rules.pack, deal.hands)
    unused = (0,) * (len(SEATS) - len(deal.scores))
    standing = (*deal.scores, *unused, *deal.bags, *unused)
    tags = link_code.tags_of(rules, levels)
    sets = sum(1 << side for side in deal.sets)
    head = _LAYOUT_2.pack(
        len(tags) // TAG_BYTES, holders, deal.dealer, sets, deal.number, *standing
    )
    return link_code.link_to(address, "deal", 2, head + tags)


def find_link(text: str) -> SharedDeal | None:
    """The deal of the link in this text, or None if there is no link."""
    found = link_code.find_body(text, "deal", _SIZES)
    return found and (_read_format_1 if found[0] == 1 else _read_format_2)(found[1]).checked()


def _read_format_1(body: bytes) -> SharedDeal:
    holders, digits, *standing = _LAYOUT_1.unpack(body)
    chosen = {}
    for name, values in _DIGITS.items():
        digits, index = divmod(digits, len(values))
        chosen[name] = values[index]
    require(not digits, DAMAGED)
    rules, levels = link_code.lineup_of(chosen)
    deal = _deal(rules, SEATS.index(chosen["dealer"]), holders, standing)
    return SharedDeal(rules, levels, deal)


def _read_format_2(body: bytes) -> SharedDeal:
    _, holders, dealer, sets, number, *standing = _LAYOUT_2.unpack_from(body)
    rules, levels = link_code.read_tags(body[_LAYOUT_2.size :])
    were_set = tuple(side for side in SEATS if sets >> side & 1)
    deal = _deal(rules, dealer, holders, standing)._replace(number=number, sets=were_set)
    return SharedDeal(rules, levels, deal)


def _holders(pack: Pack, hands: Hands) -> bytes:
    places = pack.unshuffled
    return sum(s << 2 * places.index(card) for s in SEATS for card in hands[s]).to_bytes(13)


def _deal(rules: Rules, dealer: int, holders: bytes, standing: Sequence[int]) -> Deal:
    seats, sides = int.from_bytes(holders), len(rules.sides)
    held = sorted((card, seats >> 2 * n & 3) for n, card in enumerate(rules.pack.unshuffled))
    hands = tuple(tuple(card for card, holder in held if holder == seat) for seat in SEATS)
    return Deal(dealer, hands, tuple(standing[:sides]), tuple(standing[4 : 4 + sides]))
