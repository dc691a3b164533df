"""How the page names sides, numbers and games."""

from collections.abc import Iterable

from spades.engine.cards import Card, card_name
from spades.engine.moves import bid_name, is_nil
from spades.engine.rules import Rules, Side
from spades.engine.seats import SEAT_NAMES, YOU, Seat
from spades.engine.table import Table
from spades.engine.variations import HOUSES


def side_name(rules: Rules, side: Side, joiner: str = "&") -> str:
    return f" {joiner} ".join(SEAT_NAMES[seat] for seat in rules.sides[side])


def side_class(rules: Rules, side: Side) -> str:
    return "us" if side == rules.side_of(YOU) else "them"


def seat_does(seat: Seat, verb: str) -> str:
    """`You take`, `Earl takes`."""
    ending = "" if seat == YOU else "es" if verb.endswith("s") else "s"
    return f"{SEAT_NAMES[seat]} {verb}{ending}"


def side_does(rules: Rules, side: Side, verb: str) -> str:
    seats = rules.sides[side]
    return (
        seat_does(seats[0], verb) if len(seats) == 1 else f"{side_name(rules, side, 'and')} {verb}"
    )


def side_is(rules: Rules, side: Side) -> str:
    """`You are`, `Earl is`, `Earl and Frank are`."""
    seats = rules.sides[side]
    return (
        f"{side_name(rules, side, 'and')} {'is' if len(seats) == 1 and YOU not in seats else 'are'}"
    )


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def cards_named(cards: Iterable[Card]) -> str:
    return " and ".join(f"the {card_name(card)}" for card in cards)


def game_name(rules: Rules) -> str:
    house = HOUSES[rules.house]
    return f"{rules.title} · {house.title}" if house.changes else rules.title


def _nils(table: Table, side: Side) -> list[str]:
    bids = (table.bids[seat] for seat in table.rules.sides[side])
    return [bid_name(bid) for bid in bids if bid is not None and is_nil(bid)]


def side_bid(table: Table, side: Side) -> str:
    """A side's bids in brief: `6`, `4+Nil`, `4+Blind nil`, or a dash before it has any."""
    nils = _nils(table, side)
    if len(nils) > 1:
        return f"2 {sentence_case(nils[0])}s" if nils[0] == nils[1] else "Nil+Blind"
    contract = table.contract(side)
    return "+".join([str(contract)] * bool(contract) + [*map(sentence_case, nils)]) or "–"


def side_bid_in_full(table: Table, side: Side) -> str:
    """`Bid 6`, `Bid 4 + blind nil`, `No bid`."""
    contract = "blind six" if table.six == side else str(table.contract(side) or "")
    names = [contract, *_nils(table, side)]
    return f"Bid {' + '.join(filter(None, names))}" if any(names) else "No bid"
