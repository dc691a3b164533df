"""Which scenes are on stage, and for how long. It knows no DOM, and its clock is passed in."""

from spades.app.pacing.picture import Picture
from spades.app.pacing.presenter import Clock, Presenter
from spades.app.pacing.scenes import Scene, SceneMemory
from spades.app.play.game import Game
from spades.app.signal import Signal

# Milliseconds. Words take as long to read with Speed off as with it on.
_STAYS = {"stately": 3000, "brisk": 2000, "off": 3000}
_STAY_FOR_EACH_EXTRA_CALL = 900
_GLIMPSE = 900  # a call that has been up for less than this is repeated with the next

# In lengths of the Herald's call: how long the other seats wait, and how long a curtain call is.
_PAUSE_FOR_A_SCENE = 0.55
_CURTAIN_CALL = 2.8

_MID_HAND = ("blind six bid", "spades drawn", "nil broken")


class SceneTimer:
    def __init__(self, presenter: Presenter, clock: Clock) -> None:
        self.scenes: list[Scene] = []
        self.stay = 0.0  # milliseconds
        self.staged: Signal[[Game, list[Scene]]] = Signal()  # with the scenes that are new
        self.shortened: Signal[[Game]] = Signal()  # some scenes have gone, and the rest stay
        self.cleared: Signal[[]] = Signal()  # all have gone
        self._presenter, self._clock = presenter, clock
        self._memory = SceneMemory()
        self._began = 0.0
        self._is_frozen = False
        presenter.drawn.connect(self._follow)

    def freeze(self, is_frozen: bool) -> None:
        now = self._clock.now()
        if is_frozen and self.scenes:
            self._clock.cancel()
            self.stay -= now - self._began
        elif self.scenes:
            self._clock.start(self.stay, self._clear)
        self._began, self._is_frozen = now, is_frozen

    def _follow(self, picture: Picture) -> None:
        for change in picture.news:
            if change.is_jump or change.cause == "settings":
                self._clear()
            if (scenes := self._memory.new_scenes(change)) and change.after:
                self._stage(change.after, scenes)
        self._drop_stale_news(self._presenter.picture)

    def _stage(self, game: Game, scenes: list[Scene]) -> None:
        presenter, now = self._presenter, self._clock.now()
        if now - self._began >= _GLIMPSE:
            self._clear()
        self.scenes, self._began = scenes + self.scenes, now
        extra = _STAY_FOR_EACH_EXTRA_CALL * (len(self.scenes) - 1)
        self.stay = _STAYS[presenter.picture.settings.speed] + extra
        if call := presenter.tempo.call:
            presenter.linger(round(call * _PAUSE_FOR_A_SCENE))
            if any(scene.kind == "curtain call" for scene in scenes):
                self.stay = call * _CURTAIN_CALL
        if not self._is_frozen:
            self._clock.start(self.stay, self._clear)
        self.staged.emit(game, scenes)

    def _drop_stale_news(self, picture: Picture) -> None:
        """News from the middle of a hand is stale on any screen but the table."""
        fresh = [scene for scene in self.scenes if scene.kind not in _MID_HAND]
        if picture.game is None or picture.screen == "table" or fresh == self.scenes:
            return
        if fresh:
            self.scenes = fresh
            self.shortened.emit(picture.game)
        else:
            self._clear()

    def _clear(self) -> None:
        if self.scenes:
            self.scenes = []
            self._clock.cancel()
            self.cleared.emit()
