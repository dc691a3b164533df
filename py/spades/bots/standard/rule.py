"""A rule of card play: a function that may pick a card, and the reason that it gives."""

from collections.abc import Callable
from typing import NamedTuple

from spades.bots.position import Position
from spades.engine.cards import Card

Pick = Callable[[Position], Card | None]


class Rule(NamedTuple):
    pick: Pick
    reason: str  # with the blanks that `spades.bots.phrases` fills


def because(reason: str) -> Callable[[Pick], Rule]:
    return lambda pick: Rule(pick, reason)
