"""Does long work a slice at a time, so that the page never stalls."""

from collections.abc import Callable, Iterator

from spades.app.play.change import Change
from spades.ui.browser.dom import document, listen
from spades.ui.browser.timer import Timer, run_slice
from spades.ui.core.page import Page

_SLICE_SECONDS = 0.005
_LULL_MILLISECONDS = 600


class BackgroundWork:
    """The work runs while the other seats play, or while the player is waiting for its result.

    With Speed off the other seats take no time, so it runs whenever the player pauses instead.
    """

    def __init__(
        self, page: Page, work: Callable[[], Iterator[None]], is_awaited: Callable[[], bool]
    ) -> None:
        self._page, self._work, self._is_awaited = page, work, is_awaited
        self._timer = Timer()
        self._steps: Iterator[None] | None = None
        self._may_have_work = False
        page.drawn.connect(lambda _: self._schedule())
        page.sheets.changed.connect(self._schedule)
        page.covered.connect(lambda _: self._schedule())
        page.rested.connect(lambda _: self._schedule())
        page.session.changed.connect(self._restart_after_load)
        listen(document, "visibilitychange", lambda _: self._schedule())

    def wake(self) -> None:
        self._may_have_work = True
        self._schedule()

    def _restart_after_load(self, change: Change) -> None:
        """An earlier visit, another tab or an import may have left work, or done this work."""
        if change.cause == "load":
            self._steps = None
            self.wake()

    def _schedule(self, lull: int = _LULL_MILLISECONDS) -> None:
        page = self._page
        if self._steps is None and not self._may_have_work:
            return
        is_busy = page.is_covered or page.picture.part is not None or document.hidden
        if is_busy or page.session.store.is_resting:
            self._timer.cancel()
        elif page.presenter.is_playing_on or self._is_awaited():
            self._timer.start(0, self._run_slice)
        elif not page.presenter.tempo.think and not page.sheets.top:
            self._timer.start(lull, self._run_slice)
        else:
            self._timer.cancel()

    def _run_slice(self) -> None:
        if self._steps is None:
            self._steps, self._may_have_work = self._work(), False
        if not run_slice(self._steps, _SLICE_SECONDS):
            self._steps = None
        self._schedule(lull=0)
