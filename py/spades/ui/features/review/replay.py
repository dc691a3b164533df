"""Someone else's hand, to step through. Nothing in it is priced."""

from spades.app.features.review.study import Study
from spades.app.features.review.walk import Walk
from spades.app.play.roster import YOU, Roster
from spades.engine.hand import Hand
from spades.ui.browser.timer import Timer
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.features.review import board, caption, frame, steppers


class ReplaySheet:
    _walk: Walk

    def __init__(self, page: Page) -> None:
        self._page, self._timer = page, Timer()
        self._sheet: Sheet | None = None
        page.sheets.changed.connect(self._draw)

    def open(self, hand: Hand, roster: Roster) -> None:
        """The roster's seat 0 is the player whose hand it is."""
        self._walk, whose = Walk(Study(hand, roster)), roster.whose(YOU)
        body, buttons = frame.replay_body(roster), steppers.frame(whose)
        self._sheet = Sheet(f"{whose} play", lambda: body, lambda: buttons, is_wide=True)
        self._page.sheets.open(self._sheet)

    @property
    def is_showing(self) -> bool:
        return self._sheet is not None and self._page.sheets.top is self._sheet

    def press(self, key: str) -> None:
        self._walk.press(key)
        self._draw()

    def _draw(self) -> None:
        self._timer.cancel()
        if self.is_showing:
            caption.draw_move(self._walk)
            steppers.draw(self._walk)
            self._timer.spread(board.draw(self._walk, self._page.session.settings))
