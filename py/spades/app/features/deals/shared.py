"""A deal as it is shared, with its rules and levels. It never holds a seed."""

from dataclasses import dataclass
from typing import NamedTuple

from spades.app.play.game import Game
from spades.app.play.lineup import Levels
from spades.app.play.mode import Mode
from spades.app.play.roster import Roster
from spades.engine.errors import SpadesError
from spades.engine.hand import Deal, check_deal
from spades.engine.match import Match
from spades.engine.rules import Rules

MAX_SCORE = 9999
_MAX_SCORE_WITH_NO_FLOOR = 1_000_000


@dataclass(frozen=True)
class OpenedDeal(Mode):
    id = "opened"
    name = "the opened deal"
    plaque = "Opened deal"


class SharedDeal(NamedTuple):
    rules: Rules
    levels: Levels
    deal: Deal

    @classmethod
    def of(cls, game: Game) -> "SharedDeal":
        return cls(game.hand.rules, game.roster.levels, game.hand.deal)

    def checked(self) -> "SharedDeal":
        check_deal(self.rules, self.deal)
        most = MAX_SCORE if self.rules.losing_score else _MAX_SCORE_WITH_NO_FLOOR
        if any(abs(score) > most for score in self.deal.scores):
            raise SpadesError(f"A score must be between −{most} and {most}.")
        return self._replace(deal=self.deal.under(self.rules))

    def opened(self) -> Game:
        roster = Roster.solo(self.rules, self.levels)
        return Game(Match.single(self.rules, self.deal), roster, OpenedDeal())
