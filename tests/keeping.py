"""A session with its records kept, on storage that a test can see and fill."""

from datetime import date
from pathlib import Path

import pytest
from games import MemoryBackend

from spades.app.features.statistics.recorder import Keeper
from spades.app.pacing.other_seats import next_move
from spades.app.play.game import game_record
from spades.app.play.session import Session
from spades.app.storage.store import Store, wrap
from spades.bots import choose

SAVES = Path(__file__).parent / "saves"
TODAY = date(2026, 3, 14)


def open_keeper(backend=None, game=None):
    """Each call on one backend is another tab."""
    backend = MemoryBackend() if backend is None else backend
    if game:
        backend["match"] = wrap(game_record(game))
    keeper = Keeper(Session(Store(backend)), lambda: TODAY)
    keeper.session.load()
    return keeper


def open_daily(keeper):
    keeper.session.open_side_game(keeper.todays_game())


def step(session):
    """The next move that isn't the player's, thought out at once."""

    def thought():
        session.step((yield from next_move(session.game, pytest.fail)))

    list(thought())


def play_move(session):
    if session.game.phase == "wait":
        step(session)
    else:
        session.make_move(choose("standard", session.game.hand.view(0)))


def play_to_summary(session):
    while session.game.phase != "summary":
        play_move(session)


def play_match(session):
    while session.game.phase != "over":
        play_to_summary(session)
        session.leave_summary()
