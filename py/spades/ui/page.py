"""The hub that every feature of the page is installed on."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple, ParamSpec

from htpy import Node

from spades.app.game import Game, Phase
from spades.app.session import Session
from spades.app.signal import Signal
from spades.bots import Advice
from spades.engine.cards import Cards
from spades.ui.announcer import announce
from spades.ui.dom import Element, root, window
from spades.ui.notices import Notices
from spades.ui.sheets import Sheets

_P = ParamSpec("_P")


class Tempo(NamedTuple):
    """Milliseconds. The stylesheets get each of them as `--time-NAME`."""

    deal: int
    deal_gap: int
    think: int
    play: int
    hold: int
    collect: int
    call: int


TEMPOS = {
    "stately": Tempo(deal=360, deal_gap=45, think=620, play=380, hold=900, collect=450, call=1800),
    "brisk": Tempo(deal=200, deal_gap=18, think=260, play=180, hold=450, collect=220, call=1000),
    "off": Tempo(deal=0, deal_gap=0, think=0, play=0, hold=0, collect=0, call=0),
}


@dataclass
class Cues:
    """What the table shows beyond the game itself. It is never saved, and any move resets it."""

    message: str = ""
    hint: Advice | None = None
    chosen: Cards = ()  # picked up to pass, or tapped once
    typed_one: bool = False
    finished_trick: Literal["held", "collected"] | None = None
    is_dealing: bool = False
    linger: int = 0  # milliseconds that a feature adds to the wait after this move


class Page:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.cues = Cues()
        self.sheets = Sheets(lambda: self.is_paused)
        self.notices = Notices()

        # Called with the element, on a click in `data-action="NAME"` or a change in `data-change`.
        self.actions: dict[str, Callable[[Element], object]] = {}
        self.setting_rows: list[Callable[[], Node]] = []  # the end of Table settings
        self.summary_extras: list[Callable[[Game], Node]] = []  # above the ledgers
        self.result_extras: list[Callable[[Game], Node]] = []  # below the score sheet

        self.started: Signal[[]] = Signal()  # once, when the saved game is on the table
        self.drawn: Signal[[]] = Signal()  # the core listens first, so features see it finished
        self.paused: Signal[[bool]] = Signal()
        self.holds_changed: Signal[[]] = Signal()
        self.followed: Signal[[]] = Signal()  # another tab moved, and this one has caught up

        self.is_behind = False  # the screen is catching up with the game over a few frames
        self._awaiting_drawing: list[Callable[[], object]] = []
        self.holds: set[str] = set()
        self.is_using_keys = False  # rather than a pointer
        self._speed_override = window.URLSearchParams.new(window.location.search).get("speed")

    @property
    def game(self) -> Game | None:
        return self.session.game

    @property
    def phase(self) -> Phase | Literal["start"]:
        """The game's phase, except that the summary waits for the last trick to be gathered."""
        if self.game is None:
            return "start"
        phase = self.game.phase
        return "wait" if phase == "summary" and self.cues.finished_trick else phase

    @property
    def is_at_table(self) -> bool:
        return self.phase not in ("start", "summary", "over")

    @property
    def way_back(self) -> str | None:
        """Where leaving the single hand on the table leads, in a button's words."""
        if self.game and self.game.first_try:
            return "Back to the review"
        beneath = (self.session.match, *self.session.asides)[-2:-1]
        return f"Back to {beneath[0].name}" if beneath and beneath[0] else None

    @property
    def speed(self) -> str:
        override = self._speed_override
        is_known = isinstance(override, str) and override in TEMPOS
        return override if is_known else self.session.settings.speed

    def drop_speed_override(self) -> None:
        self._speed_override = None

    @property
    def tempo(self) -> Tempo:
        return TEMPOS[self.speed]

    def redraw(self) -> None:
        waiting, self._awaiting_drawing, self.is_behind = self._awaiting_drawing, [], False
        self.drawn.emit()
        for listener in waiting:
            listener()

    def once_drawn(self, listener: Callable[_P, object]) -> Callable[_P, None]:
        """Wraps a listener so that each call waits for the screen to show the game as it is."""

        def call(*args: _P.args, **kwargs: _P.kwargs) -> None:
            if self.is_behind:
                self._awaiting_drawing.append(partial(listener, *args, **kwargs))
            else:
                listener(*args, **kwargs)

        return call

    def say(self, message: str) -> None:
        """Tell the player something at the table, until the next move."""
        self.cues.message = message
        announce(message)
        self.redraw()

    def linger(self, milliseconds: int) -> None:
        """From a `session.moved` listener: put off what follows by itself. Input stays open."""
        self.cues.linger = max(self.cues.linger, milliseconds)
        self.holds_changed.emit()

    def hold(self, reason: str, is_held: bool) -> None:
        """The other seats wait for as long as there is any reason to."""
        (self.holds.add if is_held else self.holds.discard)(reason)
        self.holds_changed.emit()

    @property
    def is_paused(self) -> bool:
        return "paused" in self.holds

    def pause(self) -> None:
        """Freeze everything: the other seats, animation, sound and input."""
        self._set_paused(True)

    def resume(self) -> None:
        self._set_paused(False)

    def _set_paused(self, is_paused: bool) -> None:
        root.toggleAttribute("data-paused", is_paused)
        self.hold("paused", is_paused)
        self.paused.emit(is_paused)
