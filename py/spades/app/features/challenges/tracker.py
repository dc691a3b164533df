"""Keeps the list of challenges up to date, so that leaving a challenge never loses it."""

from collections.abc import Callable
from datetime import date

from spades.app.features.challenges.challenge import Challenge, Run, version_hash
from spades.app.features.challenges.comparison import Comparison, Viewer
from spades.app.features.challenges.kept import CHALLENGES, MOST_KEPT, KeptChallenge, KeptChallenges
from spades.app.features.challenges.mode import challenge_game, challenge_of
from spades.app.features.fair_deals.seeds import SEEDS
from spades.app.play.change import Change
from spades.app.play.game import Game
from spades.app.play.session import SIDE_GAMES, Session


class ChallengeTracker:
    def __init__(self, session: Session, today: Callable[[], date], version: str) -> None:
        self.session = session
        self.version = version_hash(version)
        self._today = today
        session.changed.connect(self._follow)

    def stored(self) -> KeptChallenges:
        return self.session.store.get(CHALLENGES)

    def own_name(self) -> str:
        return self.session.profile.name or self.stored().name

    def forget_old_name(self) -> None:
        """Drop the name that format 2 stored here, now that the profile has one."""
        self.session.store.change(CHALLENGES, lambda stored: stored._replace(name=""))

    def find(self, challenge: Challenge) -> KeptChallenge | None:
        """The player's own entry for this challenge, or for the one that this replies to."""
        key = challenge.identity, False
        return next((kept for kept in self.stored().kept if kept.key == key), None)

    def note(self, challenge: Challenge) -> None:
        """Add an opened challenge or a friend's reply to the list, unless it is there."""
        new, stored = KeptChallenge(challenge, self._today()), self.stored()
        if self.viewer(challenge) != "receiver" and all(k.key != new.key for k in stored.kept):
            self._save(new)

    def in_progress(self, challenge: Challenge) -> Game | None:
        """Its unfinished game, if any. Raises `SpadesError` if what was kept is damaged."""
        for game in self.session.side_games:
            if (answered := challenge_of(game)) and answered.identity == challenge.identity:
                return None if game.is_closed else game
        kept = self.find(challenge)
        return kept.resumed() if kept and kept.game else None

    def unfinished_to_drop(self) -> KeptChallenge | None:
        """The unfinished challenge that beginning one more would drop."""
        unfinished = [kept for kept in self.stored().kept if kept.game]
        return unfinished[0] if len(unfinished) == MOST_KEPT else None

    def has_seen_deals(self, challenge: Challenge) -> bool:
        met = (kept for kept in self.stored().kept if kept.hand or kept.challenge.reply)
        return self._was_dealt_here(challenge) or any(
            kept.challenge.seed == challenge.seed for kept in met
        )

    def would_spoil(self, reply: Challenge) -> bool:
        """Whether this reply shows deals that the player could still play unaided."""
        shown = (kept.challenge.seed for kept in self.stored().kept if kept.challenge.reply)
        return not self._was_dealt_here(reply) and reply.seed not in shown

    def fresh_game(self, challenge: Challenge) -> Game:
        game = challenge_game(challenge)
        return game.foreseen() if self.has_seen_deals(challenge) else game

    def viewer(self, challenge: Challenge) -> Viewer:
        kept = self.find(challenge)
        own = kept and kept.challenge.reply
        if own and challenge.reply and own.moves == challenge.reply.moves:
            return "receiver"
        return "sender" if self._was_dealt_here(challenge) else "onlooker"

    def reply(self, game: Game) -> Challenge | None:
        """The challenge that this game answers, with the hands that the player has finished."""
        challenge = challenge_of(game)
        return challenge and challenge._replace(
            reply=Run.of(game, "", self._version_played(challenge))
        )

    def comparison(self, game: Game) -> Comparison | None:
        """The scores so far, if this game answers a challenge. Its hand must be finished."""
        reply = self.reply(game)
        return reply and Comparison.of(reply, "receiver", game.match.hands)

    def _version_played(self, challenge: Challenge) -> bytes:
        """The version to name in a reply.

        If the game was updated partway, this is whichever version differs from the sender's.
        """
        kept = self.find(challenge)
        if kept and kept.version and (kept.version != challenge.sent.version or not kept.game):
            return kept.version
        return self.version

    def _was_dealt_here(self, challenge: Challenge) -> bool:
        match = self.session.match
        ended = self.session.store.get(SEEDS)
        return challenge.seed in (match and match.match.seed, *(one.seed for one in ended))

    def _follow(self, change: Change) -> None:
        if not change.is_jump or change.cause == "load":
            return
        # A game that is beneath another was kept when that one was opened over it.
        covered = change.before if change.cause in ("open", "deal") else None
        for game in filter(None, (covered, *change.dropped, change.after)):
            self._keep(game, is_left=game in change.dropped and game != change.after)

    def _keep(self, game: Game, is_left: bool = False) -> None:
        if challenge := challenge_of(game):
            version = self._version_played(challenge)
            kept = KeptChallenge(challenge, self._today(), len(game.match.hands), version)
            if game.is_closed or (is_left and game.is_played_out):
                kept = kept._replace(challenge=challenge._replace(reply=Run.of(game, "", version)))
            else:
                kept = kept._replace(game=SIDE_GAMES.write((game,))[0])
            self._save(kept)

    def _save(self, kept: KeptChallenge) -> None:
        self.session.store.change(CHALLENGES, lambda stored: stored.with_kept(kept))
