"""A presenter on a fake clock, with a record of all that it draws."""

from math import inf

from games import MemoryBackend, saved

from spades.app.pacing.presenter import Presenter
from spades.app.play.session import Session
from spades.app.storage.store import Store
from spades.bots import choose


class FakeClock:
    """A frame takes no time."""

    def __init__(self):
        self.time = 0
        self.cancel()

    @property
    def is_pending(self):
        return self._function is not None

    def now(self):
        return self.time

    def start(self, milliseconds, function):
        self._due, self._function, self._is_frame = self.time + milliseconds, function, False

    def after_paint(self, function):
        self._due, self._function, self._is_frame = self.time, function, True

    def cancel(self):
        self._due, self._function, self._is_frame = inf, None, False

    def run_frames(self, most=100):
        for _ in range(most):
            if self._is_frame:
                self._fire()

    def run(self, milliseconds=inf):
        """Until that much time has passed, or nothing is pending."""
        end = self.time + milliseconds
        while self.is_pending and self._due <= end:
            self._fire()

    def _fire(self):
        self.time, function = max(self.time, self._due), self._function
        self.cancel()
        function()


class Stage:
    """The records begin once the saved game is on the table."""

    def __init__(self, game, speed_override=None, **settings):
        self.session, self.clock = (
            Session(Store(MemoryBackend(saved(game, **settings)))),
            FakeClock(),
        )
        self.drawn, self.heard, self.times = [], [], []
        self.presenter = Presenter(self.session, self.clock, lambda new, _: self.drawn.append(new))
        self.presenter.speed_override = speed_override
        self.session.load()
        self.drawn.clear()
        self.presenter.drawn.connect(self.heard.append)
        self.presenter.drawn.connect(lambda new: self.times.append((self.clock.time, new.activity)))

    def parts(self):
        return [picture.part for picture in self.drawn]

    def play(self):
        self.session.make_move(choose("standard", self.session.game.hand.view(0)))

    def play_to_summary(self):
        self.clock.run()
        while self.presenter.picture.screen != "summary":
            self.play()
            self.clock.run()
