"""The hub that every feature of the page is installed on."""

from collections.abc import Callable
from functools import partial
from typing import Any

from htpy import Node

from spades.app.kinds import Kind
from spades.app.pacing.picture import Picture
from spades.app.pacing.presenter import Presenter
from spades.app.pacing.tempo import TEMPOS
from spades.app.play.game import Game
from spades.app.play.lineup import Levels
from spades.app.play.session import Session
from spades.app.signal import Signal
from spades.engine.hand import Hand
from spades.ui.browser.dom import document, guarded, listen, root, window
from spades.ui.browser.element import Element
from spades.ui.browser.timer import Timer
from spades.ui.core.announcer import announce
from spades.ui.core.coach import Coach
from spades.ui.core.notices import Notices
from spades.ui.core.sheets import Sheets


class Page:
    def __init__(self, session: Session, draw: Callable[["Page", Picture, Picture], None]) -> None:
        self.session = session
        # The match must go on even if drawing fails.
        self.presenter = presenter = Presenter(session, Timer(), guarded(partial(draw, self)))
        self.sheets = Sheets(lambda: self.is_covered)
        self.notices = Notices()
        self.coach = Coach(presenter)
        self.is_covered = False
        self.is_using_keys = False  # rather than a pointer

        # Called with the element, on a click in `data-action="NAME"` or a change in `data-change`.
        self.actions: dict[str, Callable[[Element], object]] = {}
        self.setting_rows: list[Callable[[], Node]] = []  # the end of Table settings
        self.summary_extras: list[Callable[[Game], Node]] = []  # above the ledgers
        self.result_notes: list[Callable[[Game], Node]] = []  # above the score sheet
        self.result_extras: list[Callable[[Game], Node]] = []  # below the score sheet
        self.result_buttons: list[Callable[[Game], Node]] = []  # after New match
        self.own_results: dict[Kind, Callable[[Game], Node]] = {}  # in place of a match's result

        self.drawn = presenter.drawn
        self.started: Signal[[]] = Signal()  # once, when the saved game is on the table
        self.covered: Signal[[bool]] = Signal()
        self.review_wanted: Signal[[Hand, Levels]] = Signal()
        # Someone else's hand, and the name of whoever sat in the player's seat.
        self.replay_wanted: Signal[[Hand, Levels, str]] = Signal()

        speed = window.URLSearchParams.new(window.location.search).get("speed")
        presenter.speed_override = speed if isinstance(speed, str) and speed in TEMPOS else None
        self.drawn.connect(self._refresh_sheet)
        self.drawn.connect(self.notices.follow)  # ahead of the features, which may add to them
        self.sheets.changed.connect(lambda: presenter.pause("sheet", bool(self.sheets.top)))
        listen(document, "visibilitychange", lambda _: presenter.pause("hidden", document.hidden))
        presenter.pause("hidden", document.hidden)

    @property
    def game(self) -> Game | None:
        return self.session.game

    @property
    def picture(self) -> Picture:
        return self.presenter.picture

    def say(self, message: str, **cues: Any) -> None:
        """Tell the player something at the table, until the next move."""
        announce(message)
        self.presenter.show(self.picture.cues._replace(message=message, **cues))

    def cover(self, is_covered: bool) -> None:
        """Freeze everything, or let it go on: the other seats, animation, sound and input."""
        self.is_covered = is_covered
        root.toggleAttribute("data-paused", is_covered)
        self.presenter.pause("cover", is_covered)
        self.covered.emit(is_covered)

    def _refresh_sheet(self, picture: Picture) -> None:
        if any(change.cause != "move" for change in picture.news):
            self.sheets.refresh()
