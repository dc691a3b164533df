"""A person at a live table, who is known by the public key that their device made for it."""

from dataclasses import dataclass
from typing import Annotated

from spades.app.features.live.shapes import Hex
from spades.app.play.typed_names import player_name
from spades.app.storage.codec import matching, require


@dataclass(frozen=True, order=True)
class Person:
    key: Hex
    name: Annotated[str, player_name]
    face: Annotated[str, matching("[a-z0-9-]{1,24}")]  # a newer version's may be unknown here

    def __post_init__(self) -> None:
        require(self.name, "Give a name, so that the others know who you are.")
