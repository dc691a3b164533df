"""The challenges and replies that have been opened here, as they are stored."""

import datetime
from typing import Annotated, Any, NamedTuple

from spades.app.features.challenges.challenge import VERSION_BYTES, Challenge
from spades.app.features.challenges.link import challenge_link, read_link
from spades.app.features.challenges.mode import challenge_of
from spades.app.play.format_2_game import migrated_game
from spades.app.play.game import Game
from spades.app.play.session import SIDE_GAMES
from spades.app.play.typed_names import player_name
from spades.app.storage.codec import Codec, Count, require, sized
from spades.app.storage.stored import Stored
from spades.engine.errors import SpadesError
from spades.engine.records import Record

MOST_KEPT = 20
_AS_LINK = Codec(read_link, lambda challenge: challenge_link("", challenge))


class KeptChallenge(NamedTuple):
    challenge: Annotated[Challenge, _AS_LINK]  # with the player's own reply, once it is finished
    date: datetime.date
    hand: Count = 0  # the hand that the player has reached, or 0 if they haven't played it
    version: bytes = b""  # the `version_hash` of the game when they played it
    game: Record | None = None  # the unfinished game as raw data, since parsing it is slow

    @property
    def is_from_a_friend(self) -> bool:
        """Whether it is someone else's reply."""
        return self.challenge.reply is not None and not self.hand

    @property
    def key(self) -> tuple[object, ...]:
        """Identifies an entry in the list. Each friend's reply has an entry of its own."""
        return self.challenge.identity, self.is_from_a_friend and self.challenge.reply

    def resumed(self) -> Game:
        """The unfinished game. Raises `SpadesError` if it is damaged."""
        (game,) = SIDE_GAMES.read([self.game])
        challenge = challenge_of(game)
        if challenge is None or challenge.identity != self.challenge.identity:
            raise SpadesError("It holds another game.")
        return game

    def checked(self) -> "KeptChallenge":
        require(len(self.version) in (0, VERSION_BYTES), "A challenge’s version is damaged.")
        return self


class KeptChallenges(NamedTuple):
    name: Annotated[str, player_name] = ""  # stored by format 2, and offered until a name is typed
    kept: Annotated[tuple[KeptChallenge, ...], sized(0, MOST_KEPT)] = ()  # the latest comes last

    def with_kept(self, new: KeptChallenge) -> "KeptChallenges":
        """Add or replace an entry. A full list drops its oldest, a finished one if possible."""
        kept = [*(old for old in self.kept if old.key != new.key), new]
        if len(kept) > MOST_KEPT:
            kept.remove(next((old for old in kept if old.game is None), kept[0]))
        return self._replace(kept=tuple(kept))


def _from_format_2(old: Any) -> Record:
    def migrated(link: str, game: Record | None = None, **rest: object) -> Record:
        return {"challenge": link, "game": game and migrated_game(game), **rest}

    return {"name": old["name"], "kept": [migrated(**one) for one in old["challenges"]]}


CHALLENGES = Stored(
    "challenges",
    KeptChallenges,
    KeptChallenges(),
    "challenges",
    lambda challenges: f"{len(challenges.kept)} kept",
    {2: _from_format_2},
)
