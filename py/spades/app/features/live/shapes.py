"""Frozen dataclasses to and from JSON. A field's type states its limits, and reading holds them."""

import json
import re
from collections.abc import Callable
from dataclasses import is_dataclass
from functools import cache, lru_cache
from hashlib import sha256
from itertools import accumulate
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from spades.engine.errors import SpadesError
from spades.engine.rules import Rules

_T = TypeVar("_T")
Reader = Callable[[Any], Any]

Hex = Annotated[str, re.compile("[0-9a-f]{64}")]
Count = Annotated[int, range(2**31)]
SeatNumber = Annotated[int, range(4)]

MAX_DEPTH = 10
_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)


class ShapeError(SpadesError):
    def __init__(self) -> None:
        super().__init__("A live table’s data is damaged.")


def digest(*parts: object) -> str:
    """The parts hold no line break, so no two lists of them give the same text."""
    return sha256("\n".join(map(str, parts)).encode()).hexdigest()


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), default=_fields)


def _fields(value: object) -> dict[str, Any]:
    return value.options() if isinstance(value, Rules) else vars(value)


def from_json(text: str) -> object:
    """The depth is checked first, since overflowing the browser's stack kills Python outright."""
    steps = (1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
    if max(accumulate(steps), default=0) > MAX_DEPTH:
        raise ShapeError
    try:
        return json.loads(text)
    except ValueError:
        raise ShapeError from None


def read(kind: type[_T], value: object) -> _T:
    """Raises `SpadesError` unless the JSON value has this type, within its limits."""
    result: _T = _reader(kind)(value)  # type: ignore[arg-type]
    return result


@cache
def _reader(kind: Any) -> Reader:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _limited(*arguments)
    if origin is Literal:
        return _checked(lambda value: value in arguments)
    if type(None) in arguments:
        inner = _reader(arguments[0])
        return lambda value: None if value is None else inner(value)
    if kind is Rules:
        return _read_rules
    if isinstance(kind, type) and is_dataclass(kind):
        return _record(kind)
    return _checked(lambda value: type(value) is kind)


def _limited(kind: Any, limit: Any) -> Reader:
    """Text has a pattern, a number has a range, and a tuple has a range for its length."""
    if kind is str:
        return _checked(lambda value: type(value) is str and limit.fullmatch(value))
    if kind is int:
        return _checked(lambda value: type(value) is int and value in limit)
    items = _checked(lambda value: type(value) is list and len(value) in limit)
    item = _reader(get_args(kind)[0])
    return lambda value: tuple(map(item, items(value)))


def _record(kind: type) -> Reader:
    hints = get_type_hints(kind, include_extras=True)
    readers = [(name, _reader(hint)) for name, hint in hints.items()]
    whole = _checked(lambda value: type(value) is dict and value.keys() >= hints.keys())

    def read_record(value: Any) -> Any:
        whole(value)
        return kind(**{name: reader(value[name]) for name, reader in readers})

    return read_record


def _checked(is_right: Callable[[Any], object]) -> Reader:
    def check(value: Any) -> Any:
        if not is_right(value):
            raise ShapeError
        return value

    return check


def _read_rules(options: object) -> Rules:
    return _parse_rules(json.dumps(options))


@lru_cache(maxsize=8)
def _parse_rules(text: str) -> Rules:
    """Every message carries the rules, and building them is slow."""
    return Rules.from_record(json.loads(text))
