"""Paces everything that happens by itself. It keeps one timer, and none while the player thinks."""

from spades.engine.cards import HAND_SIZE
from spades.ui.dom import Timer, document, listen
from spades.ui.page import Page

# A tab that is following another lets that one move the other seats.
_DEFERENCE = 2000
_TRAM_PACE = 0.3


class Director:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._timer = Timer()

    def schedule(self) -> None:
        self._timer.cancel()
        page = self._page
        game, cues, tempo = page.game, page.cues, page.tempo
        if game is None or page.is_behind or page.holds or page.sheets.top or document.hidden:
            return
        is_playing_out = game.tram_from not in (None, len(game.hand.moves))
        pace = _TRAM_PACE if is_playing_out else 1
        if cues.finished_trick == "held":
            self._timer.start(tempo.play + tempo.hold * pace + cues.linger, self._collect)
        elif cues.finished_trick == "collected":
            self._timer.start(tempo.collect, self._clear)
        elif game.phase == "wait":
            dealing = tempo.deal_gap * HAND_SIZE if cues.is_dealing else 0
            self._timer.start(tempo.think * pace + dealing + cues.linger, page.session.step)

    def _collect(self) -> None:
        self._page.cues.finished_trick = "collected"
        self._page.cues.linger = 0
        self._page.redraw()

    def _clear(self) -> None:
        page = self._page
        page.cues.finished_trick = None
        if page.game and page.game.phase == "wait":
            page.session.step()
        else:
            page.redraw()


def install(page: Page) -> None:
    director = Director(page)
    session = page.session
    # Not only on `drawn`, which may be some frames away: the timer for the old position must go.
    session.moved.connect(lambda *_: director.schedule())
    session.jumped.connect(director.schedule)
    page.drawn.connect(director.schedule)
    page.holds_changed.connect(director.schedule)
    page.sheets.changed.connect(director.schedule)
    page.followed.connect(lambda: page.linger(_DEFERENCE))
    listen(document, "visibilitychange", lambda _: director.schedule())
