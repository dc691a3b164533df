"""The hub that every feature of the page is installed on."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Literal, NamedTuple

from htpy import Node

from spades.app.pacing.picture import Picture, ScreenName
from spades.app.pacing.presenter import Presenter
from spades.app.pacing.tempo import TEMPOS
from spades.app.play.game import Game
from spades.app.play.mode import Mode
from spades.app.play.roster import Roster
from spades.app.play.session import Session
from spades.app.registry import Registry
from spades.app.signal import Signal
from spades.engine.hand import Hand
from spades.ui.browser.dom import document, guarded, listen, root, window
from spades.ui.browser.element import Element
from spades.ui.browser.timer import Timer
from spades.ui.core.actions import OPEN_PASTED, Action
from spades.ui.core.announcer import announce
from spades.ui.core.coach import Coach
from spades.ui.core.links import Links
from spades.ui.core.notices import Notices
from spades.ui.core.sheets import Sheets

Handler = Callable[[Element], object]
Slot = Literal[
    "bid note",  # plain text, beside the advice on the viewer's bid
    "summary",  # above the ledgers
    "comparison",  # there too, and in place of the running totals
    "onward button",  # in place of Next hand
    "summary buttons",
    "result notes",  # above the score sheet
    "score notes",  # below it, wherever it is shown
    "result",  # below those
    "result buttons",
    "settings top",
    "settings",
    "statistics",
    "play with people",
]


class Section(NamedTuple):
    """What a feature adds to a screen or a sheet. It may draw nothing."""

    slot: Slot
    rank: int  # the lowest in a slot comes first
    draw: Callable[[], Node]


class OwnScreen(NamedTuple):
    """A screen that one mode draws for itself."""

    mode: type[Mode]
    screen: ScreenName
    draw: Callable[[Game], Node]


class OwnLeaving(NamedTuple):
    """What Leave does in a mode that has more to it than closing the game."""

    mode: type[Mode]
    leave: Callable[[], object]


class Page:
    def __init__(self, session: Session, draw: Callable[["Page", Picture, Picture], None]) -> None:
        self.session = session
        # The match must go on even if drawing fails.
        self.presenter = presenter = Presenter(session, Timer(), guarded(partial(draw, self)))
        self.sheets = Sheets(lambda: self.is_covered)
        self.notices = Notices()
        self.links = Links(session.store, self.sheets, self.notices)
        self.coach = Coach(presenter)
        self.is_covered = False
        self.is_using_keys = False  # rather than a pointer
        self.handlers: Registry[Handler] = Registry("handler")
        self._sections: Registry[Section] = Registry("section")
        self._screens: Registry[OwnScreen] = Registry("screen")
        self.leavings: Registry[OwnLeaving] = Registry("way of leaving")

        self.drawn = presenter.drawn
        self.started: Signal[[]] = Signal()  # once: the game is loaded, and this tab may write
        self.rested: Signal[[bool]] = Signal()  # whether another tab is now the one that writes
        self.reread: Signal[[]] = Signal()  # what another tab wrote has been loaded
        self.covered: Signal[[bool]] = Signal()
        self.review_wanted: Signal[[Hand, Roster]] = Signal()  # of seat 0's moves
        self.replay_wanted: Signal[[Hand, Roster]] = Signal()  # the same, with nothing priced

        speed = window.URLSearchParams.new(window.location.search).get("speed")
        presenter.speed_override = speed if isinstance(speed, str) and speed in TEMPOS else None
        self.started.connect(self.links.start)
        self.handle({OPEN_PASTED: lambda _: self.links.follow_pasted()})
        self.drawn.connect(self._refresh_sheet)
        self.drawn.connect(self.notices.follow)  # ahead of the features, which may add to them
        self.sheets.changed.connect(lambda: presenter.pause("sheet", bool(self.sheets.top)))
        listen(document, "visibilitychange", lambda _: presenter.pause("hidden", document.hidden))
        presenter.pause("hidden", document.hidden)

    @property
    def game(self) -> Game | None:
        """The game on the table, as its viewer sees it."""
        return self.presenter.picture.game

    @property
    def picture(self) -> Picture:
        return self.presenter.picture

    @property
    def bid_note(self) -> str:
        return " ".join(map(str, self.sections("bid note"))) if self.picture.phase == "bid" else ""

    def handle(self, handlers: Mapping[Action, Handler]) -> None:
        """Each is called with the element that was pressed or changed."""
        for action, handler in handlers.items():
            self.handlers.add(action, handler)

    def add(self, *parts: Section | OwnScreen | OwnLeaving) -> None:
        for part in parts:
            if isinstance(part, Section):
                self._sections.add(f"{part.slot} {part.rank:03}", part)
            elif isinstance(part, OwnLeaving):
                self.leavings.add(part.mode.id, part)
            else:
                self._screens.add(f"{part.mode.id} {part.screen}", part)

    def sections(self, slot: Slot) -> list[Node]:
        return [node for s in self._sections.values() if s.slot == slot and (node := s.draw())]

    def own_screen(self, game: Game, screen: ScreenName) -> Node:
        own = self._screens.get(f"{game.mode.id} {screen}")
        return own and own.draw(game)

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
