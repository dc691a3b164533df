"""A session with its records kept, on storage that a test can see and fill."""

from datetime import date
from pathlib import Path

import pytest
from games import MemoryBackend, saved

from spades.app.features.daily.deal import DailyDeals
from spades.app.features.daily.diary import DIARY
from spades.app.features.fair_deals.seeds import SeedRecorder
from spades.app.features.statistics.history import HISTORY
from spades.app.features.statistics.recorder import HandRecorder
from spades.app.features.statistics.totals import STATISTICS
from spades.app.pacing.other_seats import next_move
from spades.app.play.session import MATCH, Session
from spades.app.storage.store import Store
from spades.bots import choose

SAVES = Path(__file__).parent / "saves"
TODAY = date(2026, 3, 14)


class Tab:
    """A session with its recorders. Set `day` to change the date."""

    def __init__(self, backend=None, game=None):
        self.backend = MemoryBackend() if backend is None else backend
        if game:
            self.backend[MATCH.key] = saved(game)[MATCH.key]
        self.day = TODAY
        self.store = Store(self.backend)
        self.session = Session(self.store)
        self.hands = HandRecorder(self.session, lambda: self.day)
        self.dailies = DailyDeals(self.session, lambda: self.day)
        self.seeds = SeedRecorder(self.session, lambda: self.day)
        self.session.load()

    def statistics(self):
        return self.store.get(STATISTICS)

    def history(self):
        return self.store.get(HISTORY)

    def diary(self):
        return self.store.get(DIARY)

    def open_daily(self):
        self.session.open_side_game(self.dailies.todays_game())

    def work_out_pars(self):
        list(self.dailies.work_out_pars())
        list(self.hands.work_out_pars())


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
