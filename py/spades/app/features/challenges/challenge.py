"""The deals of a challenge, and each player's moves on them. Scores come only from replaying."""

import re
from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from spades.app.features.challenges.move_code import coded_moves, played_out
from spades.app.play.game import Game
from spades.app.play.lineup import Levels
from spades.app.play.roster import Roster
from spades.engine.errors import SpadesError
from spades.engine.hand import Hand
from spades.engine.match import Match
from spades.engine.rules import Rules

MOST_HANDS = 8
VERSION_BYTES = 4

_played_out = lru_cache(4 * MOST_HANDS)(played_out)


def version_mark(version: str) -> bytes:
    return sha256(version.encode()).digest()[:VERSION_BYTES]


def can_be_sent(game: Game) -> bool:
    """A seed may be shown only once its match is over, and a link holds one as 32 bytes."""
    return game.match.is_over and bool(re.fullmatch("[0-9a-f]{64}", game.match.seed or ""))


class Run(NamedTuple):
    """One person's playing of the deals."""

    name: str
    version: bytes  # of the game, whose other seats may have played differently
    moves: tuple[bytes, ...]  # by hand, of all four seats
    helped: tuple[bool, ...]

    @classmethod
    def of(cls, game: Game, name: str, version: bytes) -> "Run":
        hands = [hand for hand in game.match.hands[:MOST_HANDS] if hand.is_over]
        helped = tuple(marks.helped for marks in game.marks[: len(hands)])
        return cls(name, version, tuple(map(coded_moves, hands)), helped)


class Challenge(NamedTuple):
    rules: Rules
    levels: Levels
    seed: str
    sent: Run
    reply: Run | None = None

    @classmethod
    def of(cls, game: Game, name: str, version: bytes) -> "Challenge":
        assert game.match.seed is not None
        run = Run.of(game, name, version)
        return cls(game.match.rules, game.roster.levels, game.match.seed, run)

    @property
    def roster(self) -> Roster:
        return Roster.solo(self.rules, self.levels)

    @property
    def length(self) -> int:
        return len(self.sent.moves)

    @property
    def identity(self) -> tuple[object, ...]:
        """The same for a challenge and its replies, under whatever name or version it is sent."""
        return self.rules, self.levels, self.seed, self.sent.moves

    def hands(self, run: Run) -> tuple[Hand, ...]:
        *_, match = self._replaying(run)
        return match.hands

    def checking(self) -> Iterator[None]:
        """Replay every move, pausing after each hand. Raises `SpadesError` if one can't be made."""
        for run, most in (self.sent, MOST_HANDS), (self.reply, self.length):
            if run:
                for match in self._replaying(run):  # noqa: B007
                    yield
                if len(run.moves) > most or (len(run.moves) < most and not match.is_over):
                    raise SpadesError("Its hands don’t make up a whole challenge.")

    def _replaying(self, run: Run) -> Iterator[Match]:
        match = Match.start(self.rules, self.seed)
        for number, code in enumerate(run.moves, 1):
            try:
                match = match.next_hand() if number > 1 else match
                match = match.with_hand(_played_out(match.hand, code))
            except SpadesError:
                # The engine's own words could name one of the sender's cards.
                raise SpadesError(f"Its moves in hand {number} break the rules.") from None
            yield match
