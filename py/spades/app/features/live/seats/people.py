"""A person at a live table, who is known by the public key that their device made for it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import chain, count
from typing import Annotated

from spades.app.features.live.shapes import Hex
from spades.app.play.roster import OWNER
from spades.app.play.typed_names import LONGEST_PLAYER_NAME, player_name
from spades.app.storage.codec import matching, require


@dataclass(frozen=True, order=True)
class Person:
    key: Hex
    name: Annotated[str, player_name]
    face: Annotated[str, matching("[a-z0-9-]{1,24}")]  # a newer version's may be unknown here

    def __post_init__(self) -> None:
        require(self.name, "Give a name, so that the others know who you are.")

    def named_apart(self, others: Iterable["Person"]) -> "Person":
        """The second Ann sits down as Ann 2."""
        taken = {name.casefold() for name in (OWNER.name, *(other.name for other in others))}
        stem = self.name[: LONGEST_PLAYER_NAME - len(" 2")].rstrip()
        names = chain([self.name], (f"{stem} {number}" for number in count(2)))
        return replace(self, name=next(name for name in names if name.casefold() not in taken))
