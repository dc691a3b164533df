"""Works out par a few moves at a time, so that the page never stalls."""

from collections.abc import Callable, Iterator
from time import perf_counter

from spades.app.records.keeper import Keeper
from spades.ui.browser.dom import document, listen
from spades.ui.browser.timer import Timer
from spades.ui.core.page import Page

_SLICE_SECONDS = 0.005


class ParWorker:
    """It runs while the other seats think or a par is awaited, and never on the player's turn."""

    def __init__(self, page: Page, keeper: Keeper, is_awaited: Callable[[], bool]) -> None:
        self._page = page
        self._keeper = keeper
        self._is_awaited = is_awaited
        self._timer = Timer()
        self._steps: Iterator[None] | None = None
        self._may_have_work = True  # an earlier visit may have left some
        keeper.par_wanted.connect(self._want)
        page.drawn.connect(lambda _: self._schedule())
        page.sheets.changed.connect(self._schedule)
        page.covered.connect(lambda _: self._schedule())
        listen(document, "visibilitychange", lambda _: self._schedule())

    def _want(self) -> None:
        self._may_have_work = True
        self._schedule()

    def _schedule(self) -> None:
        page = self._page
        if self._steps is None and not self._may_have_work:
            return
        is_busy = page.is_covered or page.picture.part is not None or document.hidden
        if (page.picture.phase == "wait" or self._is_awaited()) and not is_busy:
            self._timer.start(0, self._work)
        else:
            self._timer.cancel()

    def _work(self) -> None:
        if self._steps is None:
            self._steps, self._may_have_work = self._keeper.work_out_pars(), False
        deadline = perf_counter() + _SLICE_SECONDS
        for _ in self._steps:
            if perf_counter() > deadline:
                break
        else:
            self._steps = None
        self._schedule()
