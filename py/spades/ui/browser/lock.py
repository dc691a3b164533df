"""A Web Lock: one tab of this site holds it at a time, and closing the tab frees it."""

import asyncio
from collections.abc import Callable

from spades.ui.browser.dom import guarded, js_object, window
from spades.ui.browser.storage import site_prefix


class Lock:
    def __init__(self, name: str, on_change: Callable[[bool], object]) -> None:
        """`on_change` hears whether this tab holds it, after each request and when it is taken."""
        self._name, self._on_change = site_prefix() + name, guarded(on_change)
        self._released: asyncio.Future[None] | None = None  # the latest request's
        self._requests: set[asyncio.Task[None]] = set()  # asyncio itself keeps no task alive

    def take(self) -> None:
        """Take it even from another tab, since one that is frozen could never give it up."""
        self._ask(steal=True)

    def take_if_free(self) -> None:
        self._ask(ifAvailable=True)

    def release(self) -> None:
        if self._released:
            self._released.set_result(None)
            self._released = None

    def _ask(self, **options: bool) -> None:
        self.release()
        self._released = asyncio.Future()
        request = asyncio.ensure_future(self._hold(self._released, options))
        self._requests.add(request)
        request.add_done_callback(self._requests.discard)

    async def _hold(self, released: asyncio.Future[None], options: dict[str, bool]) -> None:
        from pyodide.ffi import JsException, create_once_callable

        def tell(is_held: bool) -> None:
            if not released.done():  # or else a later request has replaced this one
                self._on_change(is_held)

        def granted(lock: object) -> asyncio.Future[None] | None:
            tell(bool(lock))
            return released if lock else None  # the browser holds it until this is done

        locks = window.navigator.locks
        try:
            await locks.request(self._name, js_object(**options), create_once_callable(granted))
        except JsException as error:
            # Where storage is blocked, locks are too, and there is nothing for them to guard.
            tell(error.name != "AbortError")
