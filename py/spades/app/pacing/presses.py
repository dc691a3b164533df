"""Which presses are the second half of a double tap, click or Enter. Times are in milliseconds.

Such a press comes soon after the last, in the same place or on the same key, and meets a control
that has appeared or changed since. The player can't have meant it for that control.
"""

from collections.abc import Callable
from math import dist
from typing import NamedTuple

DOUBLE_PRESS = 350
SAME_PLACE = 24  # pixels: how far a finger strays between the two halves
STANDING_STILL = 3  # pixels

Point = tuple[float, float]


class Control(NamedTuple):
    name: str  # all that tells it from other controls
    state: str = ""  # on or off, open or shut


class Press(NamedTuple):
    time: float
    place: Point | str  # where the pointer was, or the key
    control: Control
    # On the control's very center, as scripts and screen readers press and fingers hardly ever do.
    is_centered: bool = False


class Gate:
    def __init__(self, control_at: Callable[[Point], Control], is_scripted: bool = False) -> None:
        """With `is_scripted`, only presses that miss a control's center can be refused."""
        self._control_at = control_at
        self._is_scripted = is_scripted
        self._last: Press | None = None

    def admits(self, press: Press) -> bool:
        """A refused press starts no new wait, so steady tapping always gets through."""
        if self.would_refuse(press):
            return False
        self._last = press
        return True

    def would_refuse(self, press: Press) -> bool:
        return self._last is not None and self._is_second_half(self._last, press)

    def forget(self) -> None:
        """The player has done something else, so the next press is a first one."""
        self._last = None

    def _is_second_half(self, first: Press, second: Press) -> bool:
        if second.time - first.time >= DOUBLE_PRESS or second.control == first.control:
            return False
        if isinstance(first.place, str) or isinstance(second.place, str):
            return first.place == second.place and not self._is_scripted
        distance = dist(first.place, second.place)
        is_aimed = second.is_centered and (self._is_scripted or distance > STANDING_STILL)
        if distance > SAME_PLACE or is_aimed:
            return False
        if second.control.name == first.control.name:
            return True
        # If the first control is still in its place, the second is only its neighbor.
        return self._control_at(first.place).name != first.control.name
