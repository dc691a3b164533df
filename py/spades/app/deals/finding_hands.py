"""Finds the four hands in flattened text: in a PBN tag, as bare PBN, or a seat to a line."""

import re
from itertools import chain
from typing import NamedTuple

from spades.app.deals.pasted import loose
from spades.app.deals.pbn import COMPASS, COMPASS_LETTERS, read_hands, symbol_cards
from spades.engine.cards import SUIT_SYMBOLS
from spades.engine.errors import SpadesError
from spades.engine.hand import Hands
from spades.engine.seats import SEAT_NAMES, SEATS, Seat

SEAT_BY_NAME = {
    name.lower(): seat
    for names in (SEAT_NAMES, COMPASS, COMPASS_LETTERS)
    for seat, name in enumerate(names)
}
SEAT_WORDS = "|".join(name for name in SEAT_BY_NAME if len(name) > 1)
SEVERAL_DEALS = "This holds more than one deal. Paste one at a time."

# A word of cards. Jokers come only at its head, or "all" would be one.
_CARDS = f"(?=\\S)(?:♠?(?:bl?|l))?[-akqjt0-9{SUIT_SYMBOLS}.]"
_TAGGED = re.compile(rf'(?:\[ ?|(?<![a-z])){loose("deal")} ?" ?([swne]) ?:([^"\]]{{0,400}})')
_BARE = re.compile(rf"\b([swne]) ?: ?((?:{_CARDS}{{0,80}}+(?: |$)){{4,120}})")
_SEAT_HAND = re.compile(rf"\b({SEAT_WORDS}|[swne])\)? ?: ?((?:{_CARDS}{{0,40}}+,?(?: |$)){{1,40}})")


class FoundHands(NamedTuple):
    first: Seat  # the seat listed first
    hands: Hands
    start: int  # where they begin in the text


def find_hands(text: str) -> FoundHands | None:
    tagged = list(_TAGGED.finditer(text))
    named = [m for m in _SEAT_HAND.finditer(text) if re.search(f"[{SUIT_SYMBOLS}]", m[2])]
    if not tagged and len({match[1] for match in named}) > 1:
        return _hands_by_name(named)
    bare = (m for m in _BARE.finditer(text) if re.search(f"[.{SUIT_SYMBOLS}]", m[2]))
    readings = [
        FoundHands(SEAT_BY_NAME[m[1]], read_hands(SEAT_BY_NAME[m[1]], m[2]), m.start())
        for m in tagged or bare
    ]
    if len({reading.hands for reading in readings}) > 1:
        raise SpadesError(SEVERAL_DEALS)
    return readings[0] if readings else None


def _hands_by_name(named: list[re.Match[str]]) -> FoundHands:
    """A hand to a line, as in `Earl: ♠A K 3 ♥Q 2 …`."""
    held = {SEAT_BY_NAME[m[1]]: tuple(sorted(chain(*symbol_cards(m[2])))) for m in named}
    if not len(held) == len(named) == len(SEATS):
        raise SpadesError("A deal has four hands, one for each seat.")
    first = named[0]
    return FoundHands(SEAT_BY_NAME[first[1]], tuple(held[seat] for seat in SEATS), first.start())
