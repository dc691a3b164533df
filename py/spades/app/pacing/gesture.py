"""What a pointer that has gone down on a card means by its path: a tap, a play, or neither."""

from math import dist

from spades.app.pacing.presses import Point

# Pixels and milliseconds.
_LONGEST_TAP = 16  # a thumb rolls about this far
_SHORTEST_PLAY = 28
_FLICK_SPEED = 0.45
_FLICK_TIME = 90


class Gesture:
    def __init__(self, time: float, start: Point, cloth_edge: float) -> None:
        """Anywhere above `cloth_edge` will do for the slot."""
        self._path = [(time, start)]
        self._cloth_edge = cloth_edge
        self.is_tap = True

    def go_to(self, time: float, point: Point) -> None:
        self._path.append((time, point))
        self.is_tap &= dist(self._path[0][1], point) <= _LONGEST_TAP

    @property
    def shift(self) -> Point:
        (_, (start_x, start_y)), (_, (x, y)) = self._path[0], self._path[-1]
        return x - start_x, y - start_y

    @property
    def is_over_cloth(self) -> bool:
        _, (_, y) = self._path[-1]
        return y < self._cloth_edge and -self.shift[1] >= _SHORTEST_PLAY

    @property
    def plays(self) -> bool:
        """If the card were let go now."""
        return self.is_over_cloth or self._is_flick

    @property
    def _is_flick(self) -> bool:
        """Still going fast at the end, and more upward than sideways."""
        end, (x, y) = self._path[-1]
        began, (from_x, from_y) = next(step for step in self._path if end - step[0] <= _FLICK_TIME)
        is_fast = from_y - y > max(_FLICK_SPEED * (end - began), abs(x - from_x))
        return is_fast and -self.shift[1] >= _SHORTEST_PLAY
