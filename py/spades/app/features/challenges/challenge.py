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


def version_hash(version: str) -> bytes:
    return sha256(version.encode()).digest()[:VERSION_BYTES]


def can_be_sent(game: Game) -> bool:
    """Whether the match is over, so that its seed may be shown, and the seed fits in a link."""
    return game.match.is_over and bool(re.fullmatch("[0-9a-f]{64}", game.match.seed or ""))


class Run(NamedTuple):
    """One person's moves on all the deals of a challenge."""

    name: str
    version: bytes  # the `version_hash` of the game. Its bots may differ from this version's
    moves: tuple[bytes, ...]  # for each hand, the `coded_moves` of all four seats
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
        """A key that a challenge shares with its replies. It ignores names and versions."""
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
