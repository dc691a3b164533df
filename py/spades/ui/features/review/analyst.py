"""Keeps a study growing while its review is in sight: on the page, and on a second core."""

import asyncio
import json
from collections.abc import Callable, Coroutine, Iterator
from time import monotonic

from spades.app.review.job import order_text
from spades.app.review.orders import BATCH
from spades.app.review.study import Study
from spades.ui.browser import dom
from spades.ui.features.review.worker import Worker, WorkerError

_SLICE_SECONDS = 0.01  # of the page's own thread
_NEWS_SECONDS = 0.6
_WORKER_DEALS = 8 * BATCH


async def _breathe() -> None:
    await asyncio.sleep(0.001)  # a timer, so that the browser can paint


def run_slice(steps: Iterator[None]) -> bool:
    """False once there are no more."""
    deadline = monotonic() + _SLICE_SECONDS
    return any(monotonic() > deadline for _ in steps)


class Analyst:
    def __init__(self, changed: Callable[[], object]) -> None:
        self.has_failed = False
        self._changed = changed
        self._tasks: list[asyncio.Task[None]] = []
        self._worker: Worker | None = None

    def work_on(self, study: Study) -> None:
        if not self._tasks:
            self._start(self._work(study))

    def rest(self) -> None:
        """The worker falls idle after its order, ready to go on."""
        for task in self._tasks:
            task.cancel()
        self._tasks = []

    def stop(self) -> None:
        self.rest()
        self._dismiss_worker()

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.ensure_future(work)
        task.add_done_callback(self._check)
        self._tasks.append(task)

    def _check(self, task: "asyncio.Task[None]") -> None:
        if not task.cancelled() and isinstance(error := task.exception(), Exception):
            self.has_failed = True
            self.stop()
            self._changed()
            dom.failed.emit(error)

    async def _work(self, study: Study) -> None:
        told, due, has_help = None, 0.0, False
        while run_slice(study.work):
            news = study.is_priced, study.par, study.is_priced or bool(study.faults)
            if news != told or monotonic() > due:
                told, due = news, monotonic() + _NEWS_SECONDS
                self._changed()
            # Only after the first verdicts, which the worker's boot would slow.
            if study.par is not None and not has_help:
                has_help = True
                self._start(self._share_with_worker(study))
            await _breathe()
        self.stop()
        self._changed()

    async def _share_with_worker(self, study: Study) -> None:
        try:
            while (place := study.most_urgent) is not None:
                self._worker = self._worker or Worker()
                order = study.pricings[place].order(_WORKER_DEALS)
                answer = await self._worker.simulate(order_text(study.positions[place], order))
                taking = study.take(place, order, json.loads(answer))
                while run_slice(taking):
                    await _breathe()
        except WorkerError as error:
            dom.window.console.warn(f"The review goes on without its worker: {error}")
            self._dismiss_worker()

    def _dismiss_worker(self) -> None:
        if self._worker:
            self._worker.stop()
        self._worker = None
