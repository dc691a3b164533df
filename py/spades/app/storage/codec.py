"""Turns a typed value into plain JSON data and back, going by its type alone.

Reading checks everything, since the data may come from a file or from another version. Beyond the
types themselves, `Annotated[T, check]` passes the value through `check`, and a record's `checked`
method is called. Either returns the value or raises `SpadesError`.
"""

import re
from collections.abc import Callable, Mapping, Sized
from dataclasses import fields, is_dataclass
from datetime import date
from enum import Enum
from functools import cache
from inspect import signature
from types import NoneType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    TypeVar,
    get_args,
    get_origin,
    get_type_hints,
)

from spades.engine.errors import NewerVersionError, SpadesError, quoted
from spades.engine.hand import Hand
from spades.engine.match import Match
from spades.engine.moves import Move, move_code, parse_move
from spades.engine.records import Record, hand_record, match_record, read_hand, read_match
from spades.engine.rules import Rules

_LARGEST = 10**9  # far past any real figure, and safe for arithmetic
_T = TypeVar("_T")
_S = TypeVar("_S", bound=Sized)


class Codec(NamedTuple):
    """`Annotated[T, Codec(...)]` stores a value in a form of its own."""

    read: Callable[[Any], Any]
    write: Callable[[Any], Any] = lambda value: value


def require(condition: object, message: str) -> None:
    if not condition:
        raise SpadesError(message)


def between(least: int, most: int = _LARGEST) -> Callable[[int], int]:
    def check(number: int) -> int:
        require(least <= number <= most, f"The number {quoted(number)} is out of range.")
        return number

    return check


def sized(least: int, most: int) -> Callable[[_S], _S]:
    def check(items: _S) -> _S:
        require(least <= len(items) <= most, f"A list can’t hold {len(items)} items.")
        return items

    return check


def matching(pattern: str) -> Callable[[str], str]:
    is_match = re.compile(pattern).fullmatch

    def check(text: str) -> str:
        require(is_match(text), "Some text has the wrong form.")
        return text

    return check


def latest(most: int) -> Callable[[tuple[_T, ...]], tuple[_T, ...]]:
    """A check that keeps only the last `most` items of a list."""
    return lambda items: items[-most:]


Count = Annotated[int, between(0)]


def _exactly(kind: type[_T], data: object) -> _T:
    if type(data) is not kind:
        raise SpadesError(f"{quoted(data)} is the wrong kind of value.")
    return data


def _read_date(data: object) -> date:
    try:
        return date.fromisoformat(_exactly(str, data))
    except ValueError:
        raise SpadesError(f"{quoted(data)} is not a date.") from None


_in_range = between(-_LARGEST)
_SIMPLE: Mapping[object, Codec] = {
    bool: Codec(lambda data: _exactly(bool, data)),
    int: Codec(lambda data: _in_range(_exactly(int, data)), int),
    str: Codec(lambda data: _exactly(str, data)),
    bytes: Codec(bytes.fromhex, bytes.hex),
    date: Codec(_read_date, date.isoformat),
    Record: Codec(lambda data: _exactly(dict, data)),  # raw data, which is parsed only when needed
    Rules: Codec(Rules.from_record, Rules.options),
    Match: Codec(read_match, match_record),
    Hand: Codec(read_hand, hand_record),
    Move: Codec(lambda data: parse_move(_exactly(str, data)), move_code),
}


@cache
def codec_for(kind: Any) -> Codec:
    """The functions that read and write values of this type."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _annotated(*parts)
    if kind in _SIMPLE:
        return _SIMPLE[kind]
    if origin is Literal:
        return _choice({value: value for value in parts})
    if NoneType in parts:
        (other,) = set(parts) - {NoneType}
        return Codec(*map(_unless_none, codec_for(other)))
    if origin is tuple:
        return _sequence(codec_for(parts[0]))
    if origin is Mapping:
        return _mapping(*map(codec_for, parts))
    if issubclass(kind, Enum):
        return _choice({member.value: member for member in kind})
    return _record(kind)


def _annotated(kind: Any, *extras: Any) -> Codec:
    *earlier, last = extras
    if isinstance(last, Codec):
        return last
    read, write = _annotated(kind, *earlier) if earlier else codec_for(kind)
    return Codec(lambda data: last(read(data)), write)


def _unless_none(convert: Callable[[Any], Any]) -> Callable[[Any], Any]:
    return lambda value: None if value is None else convert(value)


def _choice(choices: Mapping[str, Any]) -> Codec:
    def read(data: object) -> Any:
        if _exactly(str, data) not in choices:
            raise NewerVersionError(f"The value {quoted(data)}")
        return choices[str(data)]

    return Codec(read, str)


def _sequence(item: Codec) -> Codec:
    return Codec(
        lambda data: tuple(map(item.read, _exactly(list, data))),
        lambda items: list(map(item.write, items)),
    )


def _mapping(key: Codec, value: Codec) -> Codec:
    return Codec(
        lambda data: {key.read(k): value.read(v) for k, v in _exactly(dict, data).items()},
        lambda items: {key.write(k): value.write(v) for k, v in items.items()},
    )


def _record(kind: Any) -> Codec:
    """A dataclass or a named tuple. A missing field takes its default, so fields can be added."""
    hints = get_type_hints(kind, include_extras=True)
    names = [field.name for field in fields(kind)] if is_dataclass(kind) else kind._fields
    codecs = {name: codec_for(hints[name]) for name in names}
    needed = [name for name, p in signature(kind).parameters.items() if p.default is p.empty]

    def read(data: Any) -> Any:
        for name in needed:
            require(name in _exactly(dict, data), f"The field “{name}” is missing.")
        for name in _exactly(dict, data):
            if name not in codecs:
                raise NewerVersionError(f"The field {quoted(name)}")
        record = kind(**{name: codecs[name].read(value) for name, value in data.items()})
        return record.checked() if hasattr(record, "checked") else record

    return Codec(read, lambda record: {n: c.write(getattr(record, n)) for n, c in codecs.items()})
