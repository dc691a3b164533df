"""Keeps the screen awake, where the browser allows it."""

import asyncio
from contextlib import suppress

from spades.ui.browser.dom import window


class WakeLock:
    def __init__(self) -> None:
        self._released: asyncio.Future[None] | None = None
        self._requests: set[asyncio.Task[None]] = set()  # asyncio itself keeps no task alive

    def keep(self, is_wanted: bool) -> None:
        """The browser ends it when the page is hidden, so ask afresh after that."""
        if self._released and not is_wanted:
            self._released.set_result(None)
            self._released = None
        elif is_wanted and not self._released:
            self._released = asyncio.Future()
            request = asyncio.ensure_future(_hold(self._released))
            self._requests.add(request)
            request.add_done_callback(self._requests.discard)


async def _hold(released: asyncio.Future[None]) -> None:
    from pyodide.ffi import JsException

    # An older browser has none, and a phone that is saving its battery refuses.
    with suppress(AttributeError, JsException):
        lock = await window.navigator.wakeLock.request("screen")
        await released
        await lock.release()
