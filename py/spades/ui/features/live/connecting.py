"""Gets a table what it needs from the browser: its lock, and then the libraries."""

import asyncio
from collections.abc import Callable

from spades.app.features.live.services import Services
from spades.app.signal import Signal
from spades.engine.errors import SpadesError
from spades.ui.browser.dom import guarded
from spades.ui.browser.live import LiveLibrary
from spades.ui.browser.lock import Lock


class Connector:
    def __init__(self, report: Callable[[Exception], object]) -> None:
        """`report` is told when a computer player fails."""
        self.library = LiveLibrary()
        self.lock_lost: Signal[[]] = Signal()
        self.failed: Signal[[SpadesError]] = Signal()
        self._report = report
        self._lock = Lock("live", self._lock_changed)
        self._waiting: list[Callable[[Services], object]] = []
        self._loading: asyncio.Task[None] | None = None  # asyncio itself keeps no task alive

    def connect(self, then: Callable[[Services], object]) -> None:
        self._waiting.append(then)
        self._lock.take()

    def _lock_changed(self, is_held: bool) -> None:
        if is_held:
            self._loading = asyncio.ensure_future(self._load())
        else:
            self.lock_lost.emit()

    async def _load(self) -> None:
        try:
            await self.library.load()
        except SpadesError as error:
            self._waiting.clear()
            self.failed.emit(error)
        while self._waiting:
            guarded(self._waiting.pop(0))(self.library.services(self._report))
