"""Someone else's hand, to step through. Nothing in it is priced."""

from spades.app.features.review.study import Study
from spades.app.features.review.walk import Walk
from spades.app.play.roster import YOU, Roster
from spades.engine.hand import Hand
from spades.ui.browser.dom import by_id, paint
from spades.ui.browser.timer import Timer
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.features.review import board, caption, frame, steppers


class ReplaySheet(steppers.SteppedSheet):
    def __init__(self, page: Page) -> None:
        self._page, self._timer = page, Timer()
        page.sheets.changed.connect(self.moved)

    def open(self, hand: Hand, roster: Roster) -> None:
        """The roster's seat 0 is the player whose hand it is."""
        self.walk, whose = Walk(Study(hand, roster)), roster.whose(YOU)
        body = frame.replay_body(roster)
        self._sheet = Sheet(f"{whose} play", body, steppers.frame(whose), is_wide=True)
        self._page.sheets.open(self._sheet)

    def moved(self) -> None:
        self._timer.cancel()
        if self.is_showing:
            paint(by_id("review-move"), caption.move_line(self.walk))
            steppers.draw(self.walk)
            self._timer.spread(board.draw(self.walk, self._page.session.settings))
