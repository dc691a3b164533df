"""Runs a generator straight to its end, where there is no page to keep responsive."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")


def finish(work: Generator[None, None, T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as finished:
        result: T = finished.value
        return result
