"""Skips drawing what is already drawn, since every call into JavaScript costs time."""

from collections.abc import Callable
from typing import TypeVarTuple

_Inputs = TypeVarTuple("_Inputs")
_drawn_from: dict[object, object] = {}


def when_changed(draw: Callable[[*_Inputs], None]) -> Callable[[*_Inputs], bool]:
    """For a function that draws from its arguments alone: call it, and say so, if they differ."""

    def draw_if_changed(*inputs: *_Inputs) -> bool:
        if has_changed := _drawn_from.pop(draw, None) != inputs:
            draw(*inputs)
        _drawn_from[draw] = inputs
        return has_changed

    return draw_if_changed


def forget_drawing() -> None:
    """Call when the elements have been replaced or emptied."""
    _drawn_from.clear()
