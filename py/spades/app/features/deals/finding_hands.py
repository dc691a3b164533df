"""Finds the four hands in flattened text: in a PBN tag, as bare PBN, or a seat to a line."""

import re
from itertools import chain
from typing import NamedTuple

from spades.app.features.deals.pasted import wrapped_pattern
from spades.app.features.deals.pbn import (
    COMPASS_LETTERS,
    SEAT_NAMES,
    card_count,
    read_hands,
    symbol_cards,
    without_chat,
)
from spades.app.storage.codec import require
from spades.engine.cards import HAND_SIZE, SUIT_SYMBOLS
from spades.engine.holdings import Hands
from spades.engine.seats import COMPASS, SEATS, Seat

SEAT_BY_NAME = {
    name.lower(): seat
    for names in (SEAT_NAMES, COMPASS, COMPASS_LETTERS)
    for seat, name in enumerate(names)
}
SEAT_WORDS = "|".join(name for name in SEAT_BY_NAME if len(name) > 1)
SEVERAL_DEALS = "This holds more than one deal. Paste one at a time."

# A word of cards, up to a space or punctuation. Jokers come at its head, or in a fifth field.
_WORD = (
    rf"(?=[-abhjklqt0-9{SUIT_SYMBOLS}.])(?:♠?(?:bl?|l))?[-akqjt0-9{SUIT_SYMBOLS}.]{{0,80}}"
    r"(?:(?<=[. ])(?:hl?|lh?))?(?![^\W_])"
)
_DEAL = wrapped_pattern("deal")
_TAGGED = re.compile(rf'(?:\[ ?|(?<![a-z])){_DEAL} ?" ?([swne]) ?:([^"\]]{{0,400}})')
_BARE = re.compile(rf"\b([swne]) ?: ?((?:(?>{_WORD})[,;]? ){{3,120}}{_WORD})")
_SEAT_HAND = re.compile(rf"\b({SEAT_WORDS}|[swne])\)? ?: ?((?:(?>{_WORD})[,;]? ){{0,40}}{_WORD})")
_ARTICLE = re.compile(r"(?<= )a(?= [a-z]{2})")


class FoundHands(NamedTuple):
    first: Seat  # the seat listed first
    hands: Hands
    start: int  # where they begin in the text


def find_hands(text: str) -> FoundHands | None:
    found = _find_hands(text)
    if found and _repeats_a_card(found.hands):
        # A hand that is a card short may have taken the "A" of chat such as "A tough one" for an
        # ace. Read it again without that, so that the message names the missing card.
        plainer = _find_hands(_ARTICLE.sub("?", text))
        if plainer and not _repeats_a_card(plainer.hands):
            return plainer
    return found


def _repeats_a_card(hands: Hands) -> bool:
    return len(set(chain(*hands))) < sum(map(len, hands))


def _find_hands(text: str) -> FoundHands | None:
    tagged = [(match, match[2]) for match in _TAGGED.finditer(text)]
    named = [match for match in _SEAT_HAND.finditer(text) if _is_a_hand(match[2])]
    if not tagged and len({match[1] for match in named}) > 1:
        return _hands_by_name(named)
    bare = (
        (match, without_chat(match[2], len(SEATS) * HAND_SIZE))
        for match in _BARE.finditer(text)
        if re.search(f"[.{SUIT_SYMBOLS}]", match[2]) and card_count(match[2]) > HAND_SIZE
    )
    readings = [
        FoundHands(SEAT_BY_NAME[m[1]], read_hands(SEAT_BY_NAME[m[1]], cards), m.start())
        for m, cards in tagged or bare
    ]
    require(len({reading.hands for reading in readings}) <= 1, SEVERAL_DEALS)
    return readings[0] if readings else None


def _is_a_hand(text: str) -> bool:
    """Whether the text is a hand, rather than a remark such as `Dottie: A♠ was the lead`."""
    return any(symbol in text for symbol in SUIT_SYMBOLS) and card_count(text) > HAND_SIZE // 2


def _hands_by_name(named: list[re.Match[str]]) -> FoundHands:
    """Read hands that are listed one to a line, as in `Earl: ♠A K 3 ♥Q 2 …`."""
    # A set, since a reply may quote the same hands again.
    listed = {
        (SEAT_BY_NAME[m[1]], tuple(sorted(chain(*symbol_cards(without_chat(m[2], HAND_SIZE))))))
        for m in named
    }
    held = dict(listed)
    require(len(held) == len(listed) == len(SEATS), "A deal has four hands, one for each seat.")
    first = named[0]
    return FoundHands(SEAT_BY_NAME[first[1]], tuple(held[seat] for seat in SEATS), first.start())
