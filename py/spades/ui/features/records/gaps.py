"""Does long work a slice at a time, so that the page never stalls."""

from collections.abc import Callable, Iterator
from time import perf_counter

from spades.ui.browser.dom import document, listen
from spades.ui.browser.timer import Timer
from spades.ui.core.page import Page

_SLICE_SECONDS = 0.005


class GapWorker:
    """It runs while the other seats play or its result is awaited, never on the player's turn."""

    def __init__(
        self, page: Page, work: Callable[[], Iterator[None]], is_awaited: Callable[[], bool]
    ) -> None:
        self._page, self._work, self._is_awaited = page, work, is_awaited
        self._timer = Timer()
        self._steps: Iterator[None] | None = None
        self._may_have_work = True  # an earlier visit may have left some
        page.drawn.connect(lambda _: self._schedule())
        page.sheets.changed.connect(self._schedule)
        page.covered.connect(lambda _: self._schedule())
        listen(document, "visibilitychange", lambda _: self._schedule())

    def wake(self) -> None:
        self._may_have_work = True
        self._schedule()

    def _schedule(self) -> None:
        page = self._page
        if self._steps is None and not self._may_have_work:
            return
        is_busy = page.is_covered or page.picture.part is not None or document.hidden
        if (page.presenter.is_playing_on or self._is_awaited()) and not is_busy:
            self._timer.start(0, self._run_slice)
        else:
            self._timer.cancel()

    def _run_slice(self) -> None:
        if self._steps is None:
            self._steps, self._may_have_work = self._work(), False
        deadline = perf_counter() + _SLICE_SECONDS
        for _ in self._steps:
            if perf_counter() > deadline:
                break
        else:
            self._steps = None
        self._schedule()
