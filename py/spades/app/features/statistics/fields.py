"""Fields of stored records, bounded so that no arithmetic on them can fail."""

from datetime import date

from spades.engine.errors import SpadesError, quoted
from spades.engine.records import read_field, read_list

_LARGEST = 10**9


def read_number(record: object, name: str, least: int = 0) -> int:
    return _bounded(name, read_field(record, name, int), least)


def read_points(record: object, name: str) -> int:
    return read_number(record, name, -_LARGEST)


def read_par(record: object) -> int | None:
    """None until it has been worked out."""
    is_known = isinstance(record, dict) and record.get("par") is not None
    return read_points(record, "par") if is_known else None


def read_counts(record: object, name: str, length: int) -> tuple[int, ...]:
    counts = read_list(record, name, int)
    if len(counts) != length:
        raise SpadesError(f"The field “{name}” should hold {length} counts.")
    return tuple(_bounded(name, count, 0) for count in counts)


def read_series(record: object, name: str) -> tuple[int, ...]:
    return tuple(_bounded(name, points, -_LARGEST) for points in read_list(record, name, int))


def read_date(record: object, name: str = "date") -> date:
    text = read_field(record, name, str)
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise SpadesError(f"{quoted(text)} is not a date.") from None


def bumped(counts: tuple[int, ...], index: int) -> tuple[int, ...]:
    return (*counts[:index], counts[index] + 1, *counts[index + 1 :])


def _bounded(name: str, value: int, least: int) -> int:
    if not least <= value <= _LARGEST:
        raise SpadesError(f"The field “{name}” is out of range.")
    return value
