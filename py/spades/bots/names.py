"""What the players at a table are called, for sentences about them."""

from typing import Literal, NamedTuple

Pronoun = Literal["you", "he", "she", "they"]


class Name(NamedTuple):
    text: str
    pronoun: Pronoun = "they"

    @property
    def possessive(self) -> str:
        """`your`, `Earl’s`."""
        return "your" if self.pronoun == "you" else f"{self.text}’s"


# By seat, as they sit in a game for one.
COMPANY = (Name("You", "you"), Name("Earl", "he"), Name("Dottie", "she"), Name("Frank", "he"))
