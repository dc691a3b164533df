"""Keeps a study growing for as long as its review is in sight."""

import asyncio
from collections.abc import Callable
from time import monotonic

from spades.app.review.job import job_text, read_tallies, tallies_text
from spades.app.review.study import Study
from spades.ui.browser import dom
from spades.ui.features.review.worker import Worker, WorkerError

_SLICE_SECONDS = 0.008  # of the page's own thread
_PAINT_SECONDS = 0.2
_BATCH_SECONDS = 0.6  # of the worker's


async def _breathe() -> None:
    await asyncio.sleep(0.001)  # a timer, so that the browser can paint


class Analyst:
    def __init__(self, changed: Callable[[], object]) -> None:
        self.has_failed = False
        self._changed = changed
        self._task: asyncio.Task[None] | None = None
        self._worker: Worker | None = None

    def work_on(self, study: Study) -> None:
        if self._task is None:
            self.has_failed = False
            self._task = asyncio.ensure_future(self._work(study))

    def rest(self) -> None:
        """The worker falls idle after its batch, ready to go on."""
        if self._task:
            self._task.cancel()
        self._task = None

    def stop(self) -> None:
        self.rest()
        self._dismiss_worker()

    async def _work(self, study: Study) -> None:
        try:
            await self._lay_groundwork(study)
            await self._simulate(study)
        except WorkerError as error:
            dom.window.console.warn(f"The review’s worker failed: {error}")
            self._fail()
        except Exception as error:
            self._fail()
            dom.failed.emit(error)

    async def _lay_groundwork(self, study: Study) -> None:
        deadline = 0.0
        for _ in study.groundwork:
            if monotonic() > deadline:
                await _breathe()
                deadline = monotonic() + _SLICE_SECONDS
        await _breathe()
        self._changed()
        # Only now the worker, whose boot takes both cores and would slow all this drawing.
        await asyncio.sleep(_PAINT_SECONDS)

    async def _simulate(self, study: Study) -> None:
        job = job_text(study)
        while not study.is_exact:
            self._worker = self._worker or Worker()
            answer = await self._worker.simulate(job, tallies_text(study.tallies), _BATCH_SECONDS)
            study.tallies = read_tallies(answer)
            self._changed()
        self._dismiss_worker()

    def _fail(self) -> None:
        self._task, self.has_failed = None, True
        self._dismiss_worker()
        self._changed()

    def _dismiss_worker(self) -> None:
        if self._worker:
            self._worker.stop()
        self._worker = None
