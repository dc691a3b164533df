"""What a session announces: the game on the table before and after, and why it changed."""

from typing import Literal, NamedTuple

from spades.app.play.game import Game
from spades.app.play.profile import Profile

Cause = Literal[
    "move",
    "deal",  # fresh cards: a new match, a new side game, or Replay
    "onward",  # from a match's summary, to the next hand or the result
    "undo",
    "claim",  # TRAM was turned on when the leader was already sure
    "open",  # a side game that is already under way
    "leave",  # the topmost side game
    "end",  # the match, and every side game over it
    "load",  # everything has been read afresh
    "settings",
    "help",  # the hand is marked as helped
    "mode",  # the mode's own data has changed
    "arrival",  # moves have come from other devices, and are still to be shown
    "turn",  # the table has been turned to another viewer, or their cards have been shown
]


class Change(NamedTuple):
    before: Game | None  # the game on the table
    after: Game | None
    cause: Cause
    dropped: tuple[Game, ...] = ()  # the games that have left the session
    profile: Profile = Profile()

    def seen(self) -> "Change":
        """With each game as its viewer sees it, and the owner under their own name and face."""

        def seen(game: Game) -> Game:
            return game._replace(roster=self.profile.shown_in(game.roster)).seen()

        before, after = (game and seen(game) for game in (self.before, self.after))
        return self._replace(before=before, after=after, dropped=tuple(map(seen, self.dropped)))

    @property
    def is_jump(self) -> bool:
        """Whether the table shows a position that doesn't follow from the last by a move."""
        return self.cause not in ("move", "settings", "help", "mode", "arrival")

    @property
    def is_deal(self) -> bool:
        is_next_hand = self.cause == "onward" and not (self.after and self.after.hand.is_over)
        return self.cause == "deal" or is_next_hand

    @property
    def move(self) -> tuple[Game, Game] | None:
        """The game before and after, if this is one new move. A reload or Undo replays none."""
        before, after = self.before, self.after
        return (before, after) if before and after and self.cause == "move" else None
