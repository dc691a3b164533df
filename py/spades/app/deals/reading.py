"""Reads a deal back from its details, its link, or bare PBN, however it has been pasted.

Line ends can't be trusted, so a field runs from its label to the next label. The bids and plays
are not read: an opened deal starts at the first bid.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import chain

from spades.app.deals.details import FORMAT, SWITCHES, TITLE
from spades.app.deals.link import find_link
from spades.app.deals.pasted import flattened, loose, squashed
from spades.app.deals.pbn import COMPASS, COMPASS_LETTERS, read_hands, symbol_cards
from spades.app.deals.shared import SharedDeal
from spades.app.lineup import Levels, read_levels
from spades.engine.cards import SUIT_SYMBOLS
from spades.engine.errors import SpadesError, quoted
from spades.engine.hand import Deal, Hands
from spades.engine.rules import Rules
from spades.engine.seats import SEAT_NAMES, SEATS, Seat
from spades.engine.variations import HOUSES, VARIATIONS, Variant

_Option = tuple[str, object]

_NEEDED = ("rules", "levels", "dealer", "score", "bags")
_LABELS = "|".join(map(loose, (*_NEEDED, "seats", "suit named", "bids", "plays", "link")))
_SEAT_BY_NAME = {
    name.lower(): seat
    for names in (SEAT_NAMES, COMPASS, COMPASS_LETTERS)
    for seat, name in enumerate(names)
}
_SEAT_WORDS = "|".join(name for name in _SEAT_BY_NAME if len(name) > 1)
_CARDS = f"[-akqjt0-9{SUIT_SYMBOLS}.]"

_TITLE = re.compile(loose(TITLE.lower()) + " ?([0-9]{1,4})")
_LABEL = re.compile(rf'({_LABELS}) ?[:"]|\[ ?{loose("deal")} ?"')
_TAGGED_HANDS = re.compile(rf'{loose("deal")} ?" ?([swne]) ?:([^"\]]{{0,400}})')
_BARE_HANDS = re.compile(rf"\b([swne]) ?: ?((?:{_CARDS}{{1,80}}+(?: |$)){{4,120}})")
_SEAT_HAND = re.compile(
    rf"\b({_SEAT_WORDS}|[swne])\)? ?: ?((?:{_CARDS}{{1,40}}+,?(?: |$)){{1,40}})"
)


def read_deal(text: str) -> SharedDeal:
    """Raises `SpadesError`, naming what is wrong. Where text and link differ, the text wins."""
    flat = flattened(text)
    if not flat:
        raise SpadesError("Paste a deal’s details or its link first.")
    _, *titled = _TITLE.split(flat)
    if any(int(version) > FORMAT for version in titled[::2]):
        raise SpadesError("These details were written by a newer version of the game.")
    found = None
    for part in dict.fromkeys(titled[1::2] or [flat]):
        shared = _read_part(part, is_ours=bool(titled))
        if found and shared and shared != found:
            raise SpadesError("This holds more than one deal. Paste one at a time.")
        found = found or shared
    found = found or find_link(text)
    if found is None:
        raise SpadesError("No deal was found: there are no hands here, and no link.")
    return found


def _read_part(text: str, is_ours: bool) -> SharedDeal | None:
    located = _find_hands(text)
    if located is None:
        return None
    first, hands, position = located
    fields = _fields(text, position)
    missing = [name for name in _NEEDED if name not in fields]
    base = _same_deal_in_link(text, hands) if missing else None
    if missing and is_ours and base is None:
        raise SpadesError(f"The line “{missing[0].title()}:” is missing.")
    rules = _rules(fields["rules"]) if "rules" in fields else base.rules if base else Rules()
    zeros = (0,) * len(rules.sides)
    base = base or SharedDeal(rules, Levels(), Deal(first, hands, zeros, zeros))
    deal = Deal(
        _seat(fields["dealer"]) if "dealer" in fields else base.deal.dealer,
        hands,
        _numbers(fields["score"]) if "score" in fields else base.deal.scores,
        _numbers(fields["bags"]) if "bags" in fields else base.deal.bags,
    )
    levels = _levels(fields["levels"]) if "levels" in fields else base.levels
    return SharedDeal(rules, levels, deal).checked()


def _find_hands(text: str) -> tuple[Seat, Hands, int] | None:
    """The seat listed first, the hands, and where in the text they begin."""
    tagged = list(_TAGGED_HANDS.finditer(text))
    named = [m for m in _SEAT_HAND.finditer(text) if re.search(f"[{SUIT_SYMBOLS}]", m[2])]
    if not tagged and len({match[1] for match in named}) > 1:
        return _hands_by_name(named)
    bare = (m for m in _BARE_HANDS.finditer(text) if re.search(f"[.{SUIT_SYMBOLS}]", m[2]))
    readings = [
        (_SEAT_BY_NAME[match[1]], read_hands(_SEAT_BY_NAME[match[1]], match[2]), match.start())
        for match in tagged or bare
    ]
    if len({hands for _, hands, _ in readings}) > 1:
        raise SpadesError("This holds more than one deal. Paste one at a time.")
    return readings[0] if readings else None


def _hands_by_name(named: list[re.Match[str]]) -> tuple[Seat, Hands, int]:
    """A hand to a line, as in `Earl: ♠A K 3 ♥Q 2 …`."""
    held = {_SEAT_BY_NAME[m[1]]: tuple(sorted(chain(*symbol_cards(m[2])))) for m in named}
    if not len(held) == len(named) == len(SEATS):
        raise SpadesError("A deal has four hands, one for each seat.")
    return _SEAT_BY_NAME[named[0][1]], tuple(held[seat] for seat in SEATS), named[0].start()


def _fields(text: str, hands_at: int) -> dict[str, str]:
    """Each label's text. A greeting may use a label too, so the last before the hands wins."""
    fields: dict[str, str] = {}
    for part in (text[hands_at:], text[:hands_at]):
        _, *pieces = _LABEL.split(part)
        pairs = zip(pieces[::2], pieces[1::2], strict=True)
        fields |= {squashed(label): value[:200] for label, value in pairs if label}
    return fields


def _same_deal_in_link(text: str, hands: Hands) -> SharedDeal | None:
    with suppress(SpadesError):
        linked = find_link(text)
        if linked and linked.deal.hands == hands:
            return linked
    return None


def _seat(text: str) -> Seat:
    match = re.match(_SEAT_WORDS, squashed(text)) or re.match(r"[swne]\b", text.strip())
    if match is None:
        raise SpadesError(f"The dealer can’t be {quoted(text.strip())}: name a seat.")
    return _SEAT_BY_NAME[match[0]]


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall("-?[0-9]+", squashed(text))))


def _levels(text: str) -> Levels:
    named = re.findall("(opponents|partner)([a-z]*)", squashed(text))
    if {who for who, _ in named} != set(Levels._fields):
        raise SpadesError("The levels must name both the opponents’ and the partner’s.")
    return read_levels(dict(named))


def _rules(text: str) -> Rules:
    def titled(variants: Mapping[str, Variant], option: str, noun: str) -> dict[str, _Option]:
        return {squashed(v.title.lower()) + noun: (option, name) for name, v in variants.items()}

    known = titled(VARIATIONS, "variation", "game") | titled(HOUSES, "house", "house")
    for words, name in SWITCHES.items():
        known |= {f"{squashed(words)}on": (name, True), f"{squashed(words)}off": (name, False)}
    options: list[_Option] = []
    for phrase in filter(str.strip, text.strip(" .").split(",")):
        if target := re.fullmatch("to([0-9]+)", squashed(phrase)):
            options.append(("target", int(target[1])))
        elif squashed(phrase) in known:
            options.append(known[squashed(phrase)])
        else:
            raise SpadesError(f"{quoted(phrase.strip())} is not a rule of this game.")
    return Rules.from_options(dict(options))
