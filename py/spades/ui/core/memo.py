"""Skips drawing what is already drawn, since every call into JavaScript costs time."""

from collections.abc import Callable
from typing import TypeVarTuple

_Inputs = TypeVarTuple("_Inputs")


def when_changed(draw: Callable[[*_Inputs], None]) -> Callable[[int, *_Inputs], None]:
    """For a function that draws from its arguments alone. Pass the picture's layout before them."""
    drawn_from: list[object] = []

    def draw_if_changed(layout: int, *inputs: *_Inputs) -> None:
        if drawn_from != [layout, inputs]:
            drawn_from.clear()  # in case it fails
            draw(*inputs)
            drawn_from[:] = layout, inputs

    return draw_if_changed
