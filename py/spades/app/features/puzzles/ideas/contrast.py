"""The facts about a puzzle's best card and a tempting one, from which ideas are worded."""

from typing import NamedTuple

from spades.bots.names import COMPANY
from spades.bots.reasons.turn import Turn
from spades.bots.reasons.voice import with_names
from spades.engine.cards import Card
from spades.engine.view import View

EARL, DOTTIE = 1, 2  # every puzzle is played with the Company, in their usual seats


class Idea(NamedTuple):
    name: str  # the miner limits how many puzzles share one
    words: str


class Contrast(Turn):
    """A `Turn` for the best card, with the same facts about the rival card beside it."""

    def __init__(self, view: View, card: Card, rival: Card) -> None:
        super().__init__(view, card)
        self.rival, self.rival_suit = rival, self.suit_of(rival)
        self.other = self.short(rival) if self.rival_suit == self.suit else self.full(rival)
        # Whether each card would be winning the trick so far.
        self.wins, self.rival_wins = card in self.winners, rival in self.winners
        is_same_suit = self.rival_suit == self.suit
        self.is_higher = is_same_suit and self.pack.beats(card, rival)
        self.is_lower = is_same_suit and self.pack.beats(rival, card)
        self.is_trumping = bool(self.trick) and not self.follows_suit and self.is_spade(card)
        self.verb = "Play" if self.follows_suit or self.is_trumping else "Throw"
        is_trumped = self.best is not None and self.is_spade(self.best)
        self.trump = "overtrump" if is_trumped else "trump"
        self.holder = "" if self.winner is None else COMPANY[self.winner].text

    @property
    def theirs(self) -> str:
        return with_names(super().theirs, COMPANY)
