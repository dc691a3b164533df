"""The mode in which computer players take all four seats, and each move is explained."""

from dataclasses import dataclass
from functools import lru_cache

from spades.app.play.game import Game
from spades.app.play.lineup import Levels
from spades.app.play.mode import Mode
from spades.app.play.roster import OWNER, Roster
from spades.bots import narrate
from spades.engine.hand import Hand
from spades.engine.match import Match
from spades.engine.rules import Rules

# Reading time in milliseconds: for any move, and for each letter of its reason.
_MOVE_TIME, _LETTER_TIME = 1100, 38
_TRAM_CARD_TIME = 250  # milliseconds: TRAM's cards all have the same reason


@dataclass(frozen=True)
class Watch(Mode):
    id = "watch"
    name = "Watch a hand"
    plaque = "The Company plays"
    aids = ("details", "tram")
    saving = "never"
    shows_each_trick = True

    is_paused: bool = False

    @property
    def opening_lines(self) -> tuple[str, ...]:
        """The text for the opening position, then any that replace the first moves' reasons."""
        return ("An understudy takes your seat. Nobody on stage sees another’s cards.",)

    def reason(self, game: Game) -> str:
        """The reason for the last move, based only on what its player could see."""
        if self.tells_latest(game):
            return _last_reason(game.hand, game.roster)
        if is_claimed(game):
            return "TRAM: the rest of the tricks are certain, whatever is played."
        return self.opening_lines[_moves_made(game)]

    def tells_latest(self, game: Game) -> bool:
        return _moves_made(game) >= len(self.opening_lines) and not is_claimed(game)

    def is_held(self, game: Game) -> bool:
        return self.is_paused

    def reading_time(self, game: Game) -> int:
        if is_claimed(game):
            return _TRAM_CARD_TIME
        return _MOVE_TIME + _LETTER_TIME * len(self.reason(game))


def watched_roster(rules: Rules) -> Roster:
    """Expert in every seat, the owner's included."""
    return Roster.solo(rules, Levels("expert", "expert"), OWNER._replace(mover="computer"))


def watched_game(rules: Rules, seed: str) -> Game:
    deal = Match.start(rules, seed).hand.deal
    if rules.bids_itself(deal.number):
        deal = deal._replace(number=2)  # so that there is bidding to watch
    return Game(Match.single(rules, deal), watched_roster(rules), Watch())


def is_claimed(game: Game) -> bool:
    """Whether the last move was made by TRAM and not chosen by a player."""
    return game.tram_from is not None and len(game.hand.moves) > game.tram_from


def _moves_made(game: Game) -> int:
    return len(game.hand.moves) - game.first_move


@lru_cache(1)  # the same reason is asked for three times: to time it, draw it and speak it
def _last_reason(hand: Hand, roster: Roster) -> str:
    view = hand.rewound(len(hand.moves) - 1).view(hand.movers[-1])
    return narrate(view, hand.moves[-1], roster.names)
