"""Where the kernel's records keep their fields once compiled. They are packed, in field order."""

import struct
from dataclasses import Field, fields
from functools import cache
from typing import Any


def _item(field: Field[Any]) -> Any:
    return field.metadata.get("item", "d" if field.type is float else "q")


def _field_size(field: Field[Any]) -> int:
    item = _item(field)
    size = struct.calcsize(item) if isinstance(item, str) else size_of(item)
    return size * int(field.metadata.get("count", 1))


def parts(kind: type) -> list[tuple[str, Any, int | None]]:
    """Each field's name, its `struct` code or its record, and its count if it is a list."""
    return [(field.name, _item(field), field.metadata.get("count")) for field in fields(kind)]


@cache
def size_of(kind: type) -> int:
    return sum(map(_field_size, fields(kind)))


@cache
def offset_of(kind: type, path: str) -> int:
    """`path` is a field's name, or several joined by dots."""
    name, _, rest = path.partition(".")
    offset = 0
    for field in fields(kind):
        if field.name == name:
            return offset + (offset_of(_item(field), rest) if rest else 0)
        offset += _field_size(field)
    raise KeyError(path)


def flattened(value: Any) -> list[int]:
    """An integer, or a list or record of nothing else, as the integers in it."""
    if isinstance(value, int):
        return [value]
    if isinstance(value, list):
        return value
    return [number for field in fields(value) for number in flattened(getattr(value, field.name))]
