"""A list of listeners, so that features can follow the game without it knowing them."""

from collections.abc import Callable
from typing import Generic, ParamSpec

_P = ParamSpec("_P")


class Signal(Generic[_P]):
    def __init__(self) -> None:
        self._listeners: list[Callable[_P, object]] = []

    def connect(self, listener: Callable[_P, object]) -> None:
        self._listeners.append(listener)

    def emit(self, *args: _P.args, **kwargs: _P.kwargs) -> None:
        for listener in self._listeners:
            listener(*args, **kwargs)
