"""A touched card sets off at once, and its move is made after that frame has been painted.

Making the move saves the game and tells every feature, which a slow phone would show as a delay.
"""

from spades.engine.cards import parse_card
from spades.engine.errors import IllegalMoveError
from spades.engine.moves import Play
from spades.ui.browser.dom import by_id, listen, set_attributes, window
from spades.ui.browser.element import Element
from spades.ui.browser.timer import Timer
from spades.ui.core import flight
from spades.ui.core.page import Page
from spades.ui.input.decisions import attempt


class TouchedCard:
    def __init__(self, page: Page) -> None:
        self._page, self._timer = page, Timer()
        self._waiting: tuple[Play, Element] | None = None
        # Whatever else happens in that frame finds the move already made.
        for kind in ("pointerdown", "click", "keydown", "visibilitychange"):
            listen(window, kind, self.make_move, capture=True)

    def play(self, card: Element) -> None:
        page, game = self._page, self._page.session.game
        if game is None or self._waiting or page.picture.part is not None:
            return
        move = Play(parse_card(card.dataset.card))
        try:
            game.mode.check_move(game, move)
        except IllegalMoveError as objection:
            page.say(str(objection))
            return
        if not page.presenter.tempo.play:
            attempt(page, move)
            return
        self._waiting = move, (face := card.firstElementChild)
        flight.lift(face)
        _mark_stage("wait", is_drawing=True)
        self._timer.after_paint(self.make_move)

    def make_move(self, _: object = None) -> None:
        if self._waiting:
            (move, face), self._waiting = self._waiting, None
            page, before = self._page, self._page.session.game
            self._timer.cancel()
            attempt(page, move)
            if page.session.game is before:  # another tab or device changed the game meanwhile
                flight.recall(face)
                _mark_stage(page.picture.phase, is_drawing=False)


def _mark_stage(phase: str, is_drawing: bool) -> None:
    set_attributes(by_id("stage"), {"data-phase": phase, "data-drawing": is_drawing})
