"""All that it takes to set a deal on another table. It never holds a seed."""

from typing import NamedTuple

from spades.app.game import Game
from spades.app.lineup import Levels
from spades.engine.errors import SpadesError
from spades.engine.hand import Deal, check_deal
from spades.engine.match import Match
from spades.engine.rules import Rules

MAX_SCORE = 9999


class SharedDeal(NamedTuple):
    rules: Rules
    levels: Levels
    deal: Deal

    @classmethod
    def of(cls, game: Game) -> "SharedDeal":
        return cls(game.hand.rules, game.levels, game.hand.deal)

    def checked(self) -> "SharedDeal":
        check_deal(self.rules, self.deal)
        if any(abs(score) > MAX_SCORE for score in self.deal.scores):
            raise SpadesError(f"A score must be between −{MAX_SCORE} and {MAX_SCORE}.")
        return self

    def opened(self) -> Game:
        return Game(Match.single(self.rules, self.deal), self.levels, "opened")
