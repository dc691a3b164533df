"""Reads each field of a request, checking its shape. An error names the field."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from spades.cli.protocol.wire import Message, shown
from spades.engine.cards import Card, Cards, parse_card, require_distinct
from spades.engine.errors import SpadesError
from spades.engine.hand import MAX_HAND_NUMBER
from spades.engine.pack import Pack
from spades.engine.rules import Rules
from spades.engine.seats import Seat
from spades.engine.table import Played, Table

_T = TypeVar("_T")

MAX_SCORE = 1_000_000


def field(request: Message, name: str, read: Callable[[object], _T], default: object = None) -> _T:
    """A field that is absent or null takes the default; with no default, it is required."""
    value = default if request.get(name) is None else request[name]
    if value is None:
        raise SpadesError(f"The field “{name}” is missing.")
    try:
        return read(value)
    except SpadesError as error:
        raise SpadesError(f"In “{name}”: {error}") from None


def whole_number(low: int, high: int) -> Callable[[object], int]:
    def read(value: object) -> int:
        if type(value) is not int or not low <= value <= high:
            raise SpadesError(f"{shown(value)} is not a whole number from {low:,} to {high:,}.")
        return value

    return read


def list_of(
    read_item: Callable[[object], _T], size: int | None = None
) -> Callable[[object], tuple[_T, ...]]:
    def read(value: object) -> tuple[_T, ...]:
        if not isinstance(value, list):
            raise SpadesError(f"{shown(value)} is not a list.")
        if size is not None and len(value) != size:
            raise SpadesError(f"The list needs {size} entries, and has {len(value)}.")
        return tuple(map(read_item, value))

    return read


read_seat = whole_number(0, 3)


def read_switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise SpadesError(f"{shown(value)} is not true or false.")
    return value


def _read_card(pack: Pack, value: object) -> Card:
    card = parse_card(value)
    pack.require([card])
    return card


def read_cards(pack: Pack, value: object) -> Cards:
    cards = list_of(partial(_read_card, pack))(value)
    require_distinct(cards)
    return tuple(sorted(cards))


def read_play(pack: Pack, value: object) -> Played:
    if not isinstance(value, list) or len(value) != 2:
        raise SpadesError('Each play is a seat and a card, as in [2, "AS"].')
    return read_seat(value[0]), _read_card(pack, value[1])


def read_fresh_table(request: Message, dealer: Seat) -> Table:
    """The rules and the state of the match, before any bid."""
    rules = field(request, "rules", Rules.from_options, {})
    sides = len(rules.sides)
    zeros = [0] * sides
    scores = field(request, "scores", list_of(whole_number(-MAX_SCORE, MAX_SCORE), sides), zeros)
    bags = field(request, "bags", list_of(whole_number(0, rules.bag_limit - 1), sides), zeros)
    table = Table(rules, dealer, scores, bags)
    # Each is read only where a rule needs it: elsewhere a program may have its own use for the key.
    if rules.counts_hands:
        table = table._replace(
            number=field(request, "hand_number", whole_number(1, MAX_HAND_NUMBER), 1)
        )
    if rules.two_sets:
        were_set = field(request, "sets", list_of(read_switch, sides), [False] * sides)
        table = table._replace(sets=tuple(side for side in range(sides) if were_set[side]))
    return table
