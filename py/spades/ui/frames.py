"""Spreads a large change over several frames, so that no one task is long."""

from collections.abc import Iterator

from spades.ui.dom import Timer, callback, window


class Frames:
    """Runs one generator at a time. Wherever it yields, the browser paints before it goes on."""

    def __init__(self) -> None:
        self._steps: Iterator[None] = iter(())
        self._request: int | None = None
        self._timer = Timer()
        # A frame's callbacks come just before its painting, and a timer set there just after.
        self._on_frame = callback(lambda _: self._timer.start(0, self._step))

    @property
    def is_running(self) -> bool:
        return self._request is not None

    def start(self, steps: Iterator[None]) -> None:
        self.cancel()
        self._steps = steps
        self._step()

    def cancel(self) -> None:
        self._steps = iter(())
        self._timer.cancel()
        if self._request is not None:
            window.cancelAnimationFrame(self._request)
            self._request = None

    def _step(self) -> None:
        self._request = None
        for _ in self._steps:
            self._request = window.requestAnimationFrame(self._on_frame)
            return
