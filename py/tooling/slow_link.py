"""A slow connection for the stand-in host, which all of a browser's requests share.

The browser's own throttling would leave out what its workers fetch.
"""

import gzip
import threading
import time
from collections.abc import Callable
from functools import cache

_CHUNK = 16_384


@cache
def gzipped(body: bytes) -> bytes:
    return gzip.compress(body, 6)


class SlowLink:
    def __init__(self, bits_a_second: float) -> None:
        self.sent: list[tuple[float, int]] = []  # when each response began, and its size
        self._seconds_a_byte = 8 / bits_a_second
        self._free_at = 0.0
        self._lock = threading.Lock()

    def send(self, body: bytes, write: Callable[[bytes], object]) -> None:
        self.sent.append((time.time(), len(body)))
        asked_at = time.monotonic()
        for start in range(0, len(body), _CHUNK):
            chunk = body[start : start + _CHUNK]
            with self._lock:
                # Not from the present moment, or each late waking would slow the link.
                self._free_at = max(self._free_at, asked_at) + len(chunk) * self._seconds_a_byte
                due = self._free_at
            time.sleep(max(due - time.monotonic(), 0))
            write(chunk)
