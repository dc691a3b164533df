"""A rule of card play: a function that may pick a card, and the reason that it gives."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from spades.engine.cards import Card

Facts = TypeVar("Facts")  # what the rule reads: the position, or a count of its ending


@dataclass(frozen=True)
class Rule(Generic[Facts]):
    pick: Callable[[Facts], Card | None]
    reason: str  # with the blanks that `spades.bots.phrases` fills


def because(reason: str) -> Callable[[Callable[[Facts], Card | None]], Rule[Facts]]:
    return lambda pick: Rule(pick, reason)
