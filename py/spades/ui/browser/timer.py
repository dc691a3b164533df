"""Calls that wait: for a time, or for the browser to paint."""

from collections.abc import Callable, Iterator
from time import monotonic

from spades.ui.browser.dom import callback, window


def run_slice(steps: Iterator[None], seconds: float) -> bool:
    """Run a generator for about this long. False once it has ended."""
    deadline = monotonic() + seconds
    return any(monotonic() > deadline for _ in steps)


class Timer:
    """One pending call at most: starting it again replaces the last."""

    def __init__(self) -> None:
        self._timeout: int | None = None
        self._frame: int | None = None
        self._function: Callable[[], object] = lambda: None
        self._on_time = callback(self._run)
        # A frame's callbacks come just before its painting, and a timer set there just after.
        self._on_frame = callback(lambda _: self.start(0, self._function))

    @property
    def is_running(self) -> bool:
        return (self._timeout, self._frame) != (None, None)

    def now(self) -> float:
        return float(window.performance.now())

    def start(self, milliseconds: float, function: Callable[[], object]) -> None:
        self.cancel()
        self._function, self._timeout = function, window.setTimeout(self._on_time, milliseconds)

    def after_paint(self, function: Callable[[], object]) -> None:
        self.cancel()
        self._function, self._frame = function, window.requestAnimationFrame(self._on_frame)

    def spread(self, steps: Iterator[None]) -> None:
        """Run a generator, and let the browser paint wherever it yields."""
        self.cancel()
        for _ in steps:
            return self.after_paint(lambda: self.spread(steps))
        return None

    def cancel(self) -> None:
        if self._timeout is not None:
            window.clearTimeout(self._timeout)
        if self._frame is not None:
            window.cancelAnimationFrame(self._frame)
        self._timeout = self._frame = None

    def _run(self) -> None:
        self._timeout = None
        self._function()
