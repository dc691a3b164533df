"""A table of named things that features add to, in any order."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

_T = TypeVar("_T")


class Registry(Mapping[str, _T]):
    """It lists names alphabetically, so that the order of adding never shows."""

    def __init__(self, noun: str) -> None:
        self._noun = noun
        self._items: dict[str, _T] = {}

    def add(self, name: str, item: _T) -> None:
        if name in self._items:
            raise ValueError(f"The {self._noun} {name!r} is registered twice.")
        self._items[name] = item

    def __getitem__(self, name: str) -> _T:
        return self._items[name]

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._items))

    def __len__(self) -> int:
        return len(self._items)
