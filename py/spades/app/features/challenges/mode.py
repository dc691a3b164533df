"""The mode in which the player answers a challenge."""

from dataclasses import dataclass

from spades.app.features.challenges.challenge import Challenge
from spades.app.features.challenges.link import challenge_link, read_link
from spades.app.play.game import Game
from spades.app.play.mode import Mode
from spades.app.storage.codec import require
from spades.engine.match import Match


@dataclass(frozen=True)
class ChallengeMode(Mode):
    id = "challenge"
    name = "the challenge"
    plaque = "Challenge"
    saving = "kept"
    is_recorded = True

    link: str  # the challenge's link, so that a saved game also holds the sender's moves

    @property
    def last_hand(self) -> int:
        return read_link(self.link).length

    def check_saved(self, game: Game) -> None:
        challenge = read_link(self.link)
        dealt = game.match.rules, game.roster, game.match.seed
        fits = dealt == (challenge.rules, challenge.roster, challenge.seed)
        require(fits, "A challenge doesn’t fit its link.")


def challenge_game(challenge: Challenge) -> Game:
    """A new game that answers this challenge."""
    match = Match.start(challenge.rules, challenge.seed)
    return Game(match, challenge.roster, ChallengeMode(challenge_link("", challenge)))


def challenge_of(game: Game) -> Challenge | None:
    """The challenge that a game answers, if any."""
    return read_link(game.mode.link) if isinstance(game.mode, ChallengeMode) else None
