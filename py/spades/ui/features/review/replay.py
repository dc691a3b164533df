"""Someone else's hand, to step through. Nothing in it is priced."""

from spades.app.features.review.study import Study
from spades.app.features.review.walk import Walk
from spades.app.play.lineup import Levels
from spades.engine.hand import Hand
from spades.ui.browser.timer import Timer
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.features.review import board, caption, frame, steppers


class ReplaySheet:
    _walk: Walk

    def __init__(self, page: Page) -> None:
        self._page, self._guest, self._timer = page, "", Timer()
        self._sheet: Sheet | None = None
        steppers.listen_for(page, self._is_showing, self._press)
        page.sheets.changed.connect(self._draw)

    def open(self, hand: Hand, levels: Levels, guest: str) -> None:
        """`guest` names whoever sat in the player's seat."""
        self._walk, self._guest = Walk(Study(hand, levels)), guest
        body, buttons = frame.replay_body(guest), steppers.frame(f"{guest}’s")
        self._sheet = Sheet(f"{guest}’s play", lambda: body, lambda: buttons, is_wide=True)
        self._page.sheets.open(self._sheet)

    def _is_showing(self) -> bool:
        return self._sheet is not None and self._page.sheets.top is self._sheet

    def _press(self, key: str) -> None:
        self._walk.press(key)
        self._draw()

    def _draw(self) -> None:
        self._timer.cancel()
        if self._is_showing():
            caption.draw_move(self._walk, self._guest)
            steppers.draw(self._walk)
            self._timer.spread(board.draw(self._walk, self._page.session.settings))
