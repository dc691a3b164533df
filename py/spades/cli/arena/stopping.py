"""Turns a request to stop into an exception, so that outside programs are ended on the way out."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_STOPS = [stop for stop in signal.Signals if stop.name in ("SIGTERM", "SIGHUP")]
_KILLED_BY_SIGNAL = 128


@contextmanager
def exit_when_told_to_stop() -> Iterator[None]:
    def leave(number: int, _: object) -> None:
        for stop in _STOPS:
            signal.signal(stop, signal.SIG_IGN)  # a second must not cut the clean-up short
        sys.exit(_KILLED_BY_SIGNAL + number)

    # Under nohup, a hang-up is meant to be ignored.
    heeded = [stop for stop in _STOPS if signal.getsignal(stop) != signal.SIG_IGN]
    before = {stop: signal.signal(stop, leave) for stop in heeded}
    try:
        yield
    finally:
        for stop, handler in before.items():
            signal.signal(stop, handler)
