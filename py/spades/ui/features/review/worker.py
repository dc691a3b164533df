"""The page's end of the PyScript worker. The other end is `spades.app.features.review.job`."""

import asyncio
from typing import Any

from spades.ui.browser.dom import document, set_attributes, window

_SOURCE = "from spades.app.features.review.job import answer\n__export__ = ['answer']"
_POLL_SECONDS = 0.05
# A worker that fails to boot reports no error, so silence for this long counts as failure.
_TIMEOUT_SECONDS = 120


class WorkerError(Exception):
    pass


class Worker:
    """A second interpreter, which starts to boot at once and lives until `stop`."""

    def __init__(self) -> None:
        self._script = document.createElement("script")
        config = window.spadesLoader.workerConfig
        set_attributes(
            self._script, {"type": "py", "worker": "", "name": "review", "config": config}
        )
        self._script.textContent = _SOURCE
        document.body.append(self._script)
        self._thread = asyncio.ensure_future(self._find_thread())

    async def simulate(self, order: str) -> str:
        from pyodide.ffi import JsException

        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                thread = await asyncio.shield(self._thread)
                await thread.ready
                return str(await thread.sync.answer(order))
        except (JsException, TimeoutError) as error:
            raise WorkerError(repr(error)) from error

    def stop(self) -> None:
        # PyScript may not have made the thread yet, and will whether or not it is still wanted.
        self._thread.add_done_callback(self._terminate)

    def _terminate(self, found: "asyncio.Future[Any]") -> None:
        if thread := found.result():
            thread.terminate()
        self._script.remove()

    async def _find_thread(self) -> Any:
        while not (thread := getattr(self._script, "xworker", None)):
            await asyncio.sleep(_POLL_SECONDS)
        return thread
