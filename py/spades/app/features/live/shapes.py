"""The types that a live table's messages and saves share, and the hash that names things."""

from hashlib import sha256
from typing import Annotated

from spades.app.storage.codec import between, matching
from spades.engine.errors import SpadesError

Hex = Annotated[str, matching("[0-9a-f]{64}")]
SeatNumber = Annotated[int, between(0, 3)]


class ShapeError(SpadesError):
    def __init__(self) -> None:
        super().__init__("A live table’s data is damaged.")


def digest(*parts: object) -> str:
    """The parts hold no line break, so no two lists of them give the same text."""
    return sha256("\n".join(map(str, parts)).encode()).hexdigest()
