"""The four seats, numbered clockwise. Who sits in them is not the engine's business."""

from typing import TypeVar

Seat = int
_T = TypeVar("_T")

SEATS = (0, 1, 2, 3)
COMPASS = ("south", "west", "north", "east")


def left_of(seat: Seat, places: int = 1) -> Seat:
    return (seat + places) % 4


def clockwise_from(seat: Seat) -> tuple[Seat, ...]:
    return SEATS[seat:] + SEATS[:seat]


def turned(items: tuple[_T, ...], seat: Seat) -> tuple[_T, ...]:
    """Values by seat or by side, in the order that they have once `seat` has become seat 0."""
    start = seat % len(items)
    return items[start:] + items[:start]
