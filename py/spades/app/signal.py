"""A list of listeners, so that features can follow the game without it knowing them."""

from collections.abc import Callable
from functools import partial
from typing import Generic, ParamSpec

_P = ParamSpec("_P")


class Signal(Generic[_P]):
    def __init__(self) -> None:
        self._listeners: list[Callable[_P, object]] = []
        self._calls: list[Callable[[], object]] = []

    def connect(self, listener: Callable[_P, object], is_first: bool = False) -> None:
        self._listeners.insert(0 if is_first else len(self._listeners), listener)

    def emit(self, *args: _P.args, **kwargs: _P.kwargs) -> None:
        """Call each listener. A nested emit is queued, so that all hear events in one order."""
        is_nested = bool(self._calls)
        self._calls += (partial(listener, *args, **kwargs) for listener in self._listeners)
        if not is_nested:
            try:
                for call in self._calls:
                    call()
            finally:
                self._calls.clear()
