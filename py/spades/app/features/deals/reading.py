"""Reads a deal back from its details, its link, or PBN, however it has been pasted.

The bids and plays are not read: an opened deal starts at the first bid.
"""

import re
from contextlib import suppress

from spades.app.features.deals.details import NEWEST_FORMAT, TITLE
from spades.app.features.deals.finding_hands import SEVERAL_DEALS, find_hands
from spades.app.features.deals.labeled_lines import REQUIRED_LABELS, read_labeled_lines
from spades.app.features.deals.link import find_link
from spades.app.features.deals.pasted import plain_lines, wrapped_pattern
from spades.app.features.deals.shared import SharedDeal
from spades.app.play.lineup import Levels
from spades.app.words import counted, sentence_case
from spades.bots.names import COMPANY
from spades.engine.cards import HAND_SIZE
from spades.engine.errors import NewerVersionError, SpadesError
from spades.engine.hand import Deal
from spades.engine.holdings import Hands
from spades.engine.pack import Pack
from spades.engine.rules import Rules
from spades.engine.seats import COMPASS

NO_DEAL = "No deal was found: there are no hands here, and no link."
_TITLE = re.compile((wrapped_pattern(TITLE.lower()) + " ?([0-9]{1,4})").replace(" ?", r"\s?"))


def find_deal(text: str) -> SharedDeal | None:
    """The deal in a pasted text, or None. Where the text and its link differ, the text wins.

    Raises `SpadesError` if there is a deal that can't be read.
    """
    plain = "\n".join(plain_lines(text))
    _, *titled = _TITLE.split(plain)
    versions = list(map(int, titled[::2]))
    if any(version > NEWEST_FORMAT for version in versions):
        raise NewerVersionError("This deal")
    parts: list[tuple[str, int | None]] = list(zip(titled[1::2], versions, strict=True))
    deals = {_read_part(*part) for part in dict.fromkeys(parts or [(plain, None)])} - {None}
    if len(deals) > 1:
        raise SpadesError(SEVERAL_DEALS)
    return deals.pop() if deals else find_link(text)


def _read_part(part: str, version: int | None) -> SharedDeal | None:
    lines = part.split("\n")
    text = " ".join(lines)
    found = find_hands(text)
    if found is None:
        return None
    _check_sizes(found.hands)
    linked = _same_deal_in_link(text, found.hands)
    # A newer rule would be in the link too, so with a readable link an unknown rule is a typo.
    may_be_newer = (version or 1) > 1 and linked is None
    read = read_labeled_lines(lines, found.start, version is not None, may_be_newer)
    rules: Rules = read.get("rules") or (linked.rules if linked else _rules_for(found.hands))
    if version is not None and linked is None:
        by_rule = ("hand number",) * rules.counts_hands + ("set last hand",) * rules.two_sets
        if missing := [label for label in REQUIRED_LABELS + by_rule if label not in read]:
            raise SpadesError(f"The line “{missing[0].capitalize()}:” is missing.")
    zeros = (0,) * len(rules.sides)
    base = linked or SharedDeal(rules, Levels(), Deal(found.first, found.hands, zeros, zeros))
    deal = Deal(
        read.get("dealer", base.deal.dealer),
        found.hands,
        read.get("score", base.deal.scores),
        read.get("bags", base.deal.bags),
        read.get("hand number", base.deal.number),
        read.get("set last hand", base.deal.sets),
    )
    return SharedDeal(rules, read.get("levels", base.levels), deal).checked()


def _check_sizes(hands: Hands) -> None:
    """The engine checks sizes too, but its message gives the compass point without the name."""
    for name, point, cards in zip(COMPANY, COMPASS, hands, strict=True):
        if len(cards) != HAND_SIZE:
            whose = f"{sentence_case(name.possessive)} hand ({point.title()})"
            raise SpadesError(f"{whose} has {counted(len(cards), 'card')}, not {HAND_SIZE}.")


def _rules_for(hands: Hands) -> Rules:
    """The standard rules, with the pack that the cards show."""
    cards = {card for hand in hands for card in hand}
    packs = [pack for pack in Pack if cards <= set(pack.cards)] or [Pack.STANDARD]
    if len(packs) > 1 and Pack.STANDARD not in packs:
        lines = " or ".join(f"“Rules: pack {pack}”" for pack in packs)
        raise SpadesError(f"These cards fit more than one pack. Add the line {lines}.")
    return Rules(pack=packs[0])


def _same_deal_in_link(text: str, hands: Hands) -> SharedDeal | None:
    with suppress(SpadesError):
        linked = find_link(text)
        if linked and linked.deal.hands == hands:
            return linked
    return None
