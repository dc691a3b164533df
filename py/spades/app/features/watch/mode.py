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

# Milliseconds to take in a move, and then for each letter of its reason.
_GLANCE, _LETTER = 1100, 38
_CLAIMED_CARD = 250  # milliseconds: TRAM's cards all have the same reason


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
        """What is said before the first move, and then in place of the first moves' reasons."""
        return ("An understudy takes your seat. Nobody on stage sees another’s cards.",)

    def reason(self, game: Game) -> str:
        """Why the last move was made, from what its maker could see."""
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
        return _CLAIMED_CARD if is_claimed(game) else _GLANCE + _LETTER * len(self.reason(game))


def watched_roster(rules: Rules) -> Roster:
    """Expert in every seat, the owner's included."""
    return Roster.solo(rules, Levels("expert", "expert"), OWNER._replace(mover="computer"))


def watched_game(rules: Rules, seed: str) -> Game:
    deal = Match.start(rules, seed).hand.deal
    if rules.bids_itself(deal.number):
        deal = deal._replace(number=2)  # the bidding is half of the lesson
    return Game(Match.single(rules, deal), watched_roster(rules), Watch())


def is_claimed(game: Game) -> bool:
    """Whether the last move was only TRAM playing out the hand."""
    return game.tram_from is not None and len(game.hand.moves) > game.tram_from


def _moves_made(game: Game) -> int:
    return len(game.hand.moves) - game.first_move


@lru_cache(1)  # a reason is timed, drawn and spoken
def _last_reason(hand: Hand, roster: Roster) -> str:
    view = hand.rewound(len(hand.moves) - 1).view(hand.movers[-1])
    return narrate(view, hand.moves[-1], roster.names)
