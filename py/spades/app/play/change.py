"""The one thing that a session announces."""

from typing import Literal, NamedTuple

from spades.app.play.game import Game

Cause = Literal[
    "move",
    "deal",  # fresh cards: a new match, a new single hand, or Replay
    "onward",  # from a match's summary, to the next hand or the result
    "undo",
    "claim",  # TRAM was turned on when the leader was already sure
    "open",  # a single hand that is already under way
    "leave",  # the topmost single hand
    "end",  # the match, and every single hand over it
    "load",  # at launch, or because another tab has saved
    "settings",
    "help",  # the hand is marked as helped
]


class Change(NamedTuple):
    before: Game | None  # the game on the table
    after: Game | None
    cause: Cause
    dropped: tuple[Game, ...] = ()  # the games that have left the session

    @property
    def is_jump(self) -> bool:
        """Whether the table shows a position that doesn't follow from the last by a move."""
        return self.cause not in ("move", "settings", "help")

    @property
    def is_deal(self) -> bool:
        is_next_hand = self.cause == "onward" and not (self.after and self.after.is_closed)
        return self.cause == "deal" or is_next_hand

    @property
    def move(self) -> tuple[Game, Game] | None:
        """The game before and after, if this is one new move. A reload or Undo replays none."""
        before, after = self.before, self.after
        return (before, after) if before and after and self.cause == "move" else None
