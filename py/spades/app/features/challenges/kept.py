"""The challenges and replies that have been opened here, as they are stored."""

import datetime
from typing import NamedTuple

from spades.app.features.challenges.challenge import VERSION_BYTES, Challenge, player_name
from spades.app.features.challenges.link import challenge_link, challenge_of, read_link
from spades.app.features.statistics.fields import read_date, read_number
from spades.app.play.game import Game, read_game
from spades.app.storage.store import parsed
from spades.engine.errors import SpadesError
from spades.engine.records import Record, read_field, read_list

MOST_KEPT = 20


class KeptChallenge(NamedTuple):
    challenge: Challenge  # with the player's own reply, once they have finished it
    date: datetime.date
    hand: int = 0  # the hand that the player has reached, or 0 if they haven't played it
    version: bytes = b""  # that they played it on
    game: Record | None = None  # while it is unfinished. Reading it is slow, so that waits

    @property
    def is_from_a_friend(self) -> bool:
        """Whether it is someone else's reply."""
        return self.challenge.reply is not None and not self.hand

    @property
    def key(self) -> tuple[object, ...]:
        """A challenge has one place in the list, and so has each friend's reply to it."""
        return self.challenge.identity, self.is_from_a_friend and self.challenge.reply

    def resumed(self) -> Game:
        """Raises `SpadesError` if the game is damaged."""
        game = parsed(self.game, read_game)
        challenge = challenge_of(game)
        if challenge is None or challenge.identity != self.challenge.identity:
            raise SpadesError("It holds another game.")
        return game


class KeptChallenges(NamedTuple):
    name: str = ""  # the player's, as last sent
    kept: tuple[KeptChallenge, ...] = ()  # the one last touched comes last

    def with_kept(self, new: KeptChallenge) -> "KeptChallenges":
        """Past the limit, the oldest goes that holds no unfinished play, if there is one."""
        kept = [*(old for old in self.kept if old.key != new.key), new]
        if len(kept) > MOST_KEPT:
            kept.remove(next((old for old in kept if old.game is None), kept[0]))
        return self._replace(kept=tuple(kept))


def challenges_record(challenges: KeptChallenges) -> Record:
    kept = [
        {
            "link": challenge_link("", one.challenge),
            "date": one.date.isoformat(),
            "hand": one.hand,
            "version": one.version.hex(),
            **({"game": one.game} if one.game else {}),
        }
        for one in challenges.kept
    ]
    return {"name": challenges.name, "challenges": kept}


def read_challenges(record: object) -> KeptChallenges:
    kept = read_list(record, "challenges", dict)
    if len(kept) > MOST_KEPT:
        raise SpadesError(f"It holds more than {MOST_KEPT} challenges.")
    name = player_name(read_field(record, "name", str))
    return KeptChallenges(name, tuple(map(_read_kept, kept)))


def _read_kept(record: Record) -> KeptChallenge:
    version = bytes.fromhex(read_field(record, "version", str))
    if len(version) not in (0, VERSION_BYTES):
        raise SpadesError("A challenge’s version is damaged.")
    return KeptChallenge(
        read_link(read_field(record, "link", str)),
        read_date(record),
        read_number(record, "hand"),
        version,
        read_field(record, "game", dict) if "game" in record else None,
    )
