"""Runs a study's simulations while its review is in view, on the page and in a worker."""

import asyncio
import json
from collections import deque
from collections.abc import Callable, Iterator
from time import monotonic

from spades.app.features.review.job import order_text
from spades.app.features.review.orders import BATCH
from spades.app.features.review.study import Study
from spades.ui.browser import dom
from spades.ui.browser.timer import Timer, run_slice
from spades.ui.features.review.worker import Worker, WorkerError

SLICE_SECONDS = 0.012  # the longest that the page works before it may paint
_REPORT_SECONDS = 0.6
_WORKER_DEALS = 8 * BATCH
_WORKER_ORDERS = 2  # in flight at once, so that the worker never waits for the busy page


class StudyRunner:
    def __init__(self, changed: Callable[[], object]) -> None:
        self.has_failed = False
        self._changed = changed
        self._timer = Timer()
        self._sharing: list[asyncio.Task[None]] = []
        self._worker: Worker | None = None
        self._answers: deque[Iterator[None]] = deque()  # the worker's results, not yet added
        self._reported: object = None
        self._report_due = 0.0

    def work_on(self, study: Study) -> None:
        self._reported = None
        self._timer.start(0, lambda: self._work(study))

    def rest(self) -> None:
        """Pause the work. The worker finishes its orders and is kept for later."""
        self._timer.cancel()
        for share in self._sharing:
            share.cancel()
        self._sharing = []

    def stop(self) -> None:
        self.rest()
        self._answers.clear()
        self._stop_worker()

    def _work(self, study: Study) -> None:
        try:
            goes_on = self._run_slice(study)
        except Exception as error:
            self.has_failed, goes_on = True, False
            dom.failed.emit(error)
        has_verdicts = study.is_priced or bool(study.faults)
        if goes_on:
            self._timer.start(0, lambda: self._work(study))
            # The worker starts after the first verdicts, since its boot would delay them.
            if has_verdicts and study.pricings and not self._sharing:
                shares = (self._share_with_worker(study) for _ in range(_WORKER_ORDERS))
                self._sharing = list(map(asyncio.ensure_future, shares))
        else:
            self.stop()
        news = study.is_priced, study.par, has_verdicts
        if news != self._reported or monotonic() > self._report_due or not goes_on:
            self._reported, self._report_due = news, monotonic() + _REPORT_SECONDS
            self._changed()

    def _run_slice(self, study: Study) -> bool:
        if not self._answers:
            return run_slice(study.work, SLICE_SECONDS)
        if not run_slice(self._answers[0], SLICE_SECONDS):
            self._answers.popleft()
        return True

    async def _share_with_worker(self, study: Study) -> None:
        try:
            while (place := study.most_urgent) is not None:
                self._worker = self._worker or Worker()
                order = study.pricings[place].order(_WORKER_DEALS)
                answer = await self._worker.simulate(order_text(study.positions[place], order))
                self._answers.append(study.take(place, order, json.loads(answer)))
        except WorkerError as error:
            dom.window.console.warn(f"The review goes on without its worker: {error}")
            self._stop_worker()

    def _stop_worker(self) -> None:
        if self._worker:
            self._worker.stop()
        self._worker = None
