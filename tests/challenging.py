"""Challenges between two devices, each a session on storage of its own."""

from functools import cache

from games import MemoryBackend, at_phase, text_of
from keeping import TODAY

from spades.app.features.challenges.challenge import Challenge, version_hash
from spades.app.features.challenges.mode import challenge_game
from spades.app.features.challenges.tracker import ChallengeTracker
from spades.app.play.session import MATCH, Session
from spades.app.storage.store import Store
from spades.bots import choose

VERSION = "one"


def open_tracker(backend=None, game=None, version=VERSION):
    backend = MemoryBackend() if backend is None else backend
    if game:
        backend[MATCH.key] = text_of(MATCH, game)
    tracker = ChallengeTracker(Session(Store(backend)), lambda: TODAY, version)
    tracker.session.load()
    return tracker


def sent_challenge(name="Sam", version=VERSION, **options):
    return Challenge.of(at_phase("over", **options), name, version_hash(version))


def easy_move(game):
    """Easy in the player's seat, so that the hand goes otherwise than Standard's did."""
    seat = game.hand.turn
    return choose("standard" if seat else "easy", game.hand.view(seat))


@cache
def answers(challenge):
    """Every position of the receiver's game."""
    games = [game := challenge_game(challenge)]
    while not game.is_closed:
        games.append(game := game.continued() if game.hand.is_over else game.after(easy_move(game)))
    return games


def play_on_to(session, phase):
    while (game := session.game).phase != phase:
        if game.phase == "summary":
            session.leave_summary()
        else:
            session.step(easy_move(game))
