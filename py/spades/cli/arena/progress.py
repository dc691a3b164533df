"""A progress bar: redrawn in place on a terminal, and a line at each tenth in a log."""

import time
from typing import TextIO

_WIDTH = 30


class ProgressLine:
    def __init__(self, total: int, stream: TextIO | None, unit: str = "matches") -> None:
        self._total, self._stream, self._unit = total, stream, unit
        self._is_live = stream is not None and stream.isatty()
        self._start = time.monotonic()
        self._tenths = 0
        self.show(0)

    def show(self, done: int) -> None:
        tenths = 10 * done // self._total
        if self._stream is None or not (self._is_live or tenths > self._tenths):
            return
        self._tenths = tenths
        bar = "#" * (_WIDTH * done // self._total)
        text = f"[{bar:-<{_WIDTH}}] {done}/{self._total} {self._unit}"
        if 0 < done < self._total:
            left = round((time.monotonic() - self._start) * (self._total - done) / done)
            text += f", {left // 60}:{left % 60:02} left"
        self._stream.write(f"\r{text:<72}" if self._is_live else f"{text}\n")
        self._stream.flush()

    def close(self) -> None:
        if self._is_live:
            print(file=self._stream)
