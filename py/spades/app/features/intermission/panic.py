"""When a press covers the game, and when it uncovers it. Times are in milliseconds.

In doubt, the game stays hidden: covering by mistake costs a second, while uncovering by mistake is
the one thing that Intermission must never do.
"""

from math import dist, inf
from typing import NamedTuple

from spades.app.pacing.presses import Point

DOUBLE_ESCAPE = 500
NERVOUS_PRESS = 400
FINGER_WIDTH = 48  # In pixels: two taps this close together were aimed at the same thing.

# The physical key for each choice of panic key. On many layouts it types something else, or
# nothing at all (a dead key).
CODES = {"`": "Backquote", "\\": "Backslash", "F2": "F2"}


class Stroke(NamedTuple):
    """A keydown, in the browser's terms."""

    key: str
    code: str
    shift: bool = False
    ctrl: bool = False
    alt: bool = False
    meta: bool = False


def codes(panic_key: str, mac: bool) -> list[str]:
    # On a Mac with an ISO keyboard, browsers report the key left of 1 as IntlBackslash.
    return [CODES[panic_key], "IntlBackslash"] if mac and panic_key == "`" else [CODES[panic_key]]


def is_panic(stroke: Stroke, panic_key: str, *, covered: bool, mac: bool = False) -> bool:
    if stroke.meta or (stroke.ctrl and not stroke.alt):  # A shortcut. Ctrl with Alt is AltGr.
        return False
    if stroke.key == panic_key:
        return True
    # A stray Shift still covers, but typing ~ into the cover must not take it down.
    typing = stroke.alt or (stroke.shift and covered)
    return stroke.code in codes(panic_key, mac) and not typing


class Latch:
    """Whether the game is covered. Each method takes a press, and says if it changed that."""

    def __init__(self, covered_at: float | None = None) -> None:
        self.covered = covered_at is not None
        self._shaken_at = -inf if covered_at is None else covered_at
        self._escaped_at = -inf
        self._tapped: Point | None = None

    def panic_key(self, now: float) -> bool:
        return not self._nervous(now) and self._flip(now)

    def escape(self, now: float) -> bool:
        if self._nervous(now):
            return False
        # An Escape stamped before an exit from full screen is the press that caused the exit.
        if 0 <= now - self._escaped_at <= DOUBLE_ESCAPE:
            return self._flip(now)
        self._escaped_at = max(now, self._escaped_at)
        return False

    def left_full_screen(self, now: float) -> None:
        """The browser kept an Escape for itself. It can be the first of two, never the second."""
        self._escaped_at = now

    def cover_button(self, now: float, at: Point | None = None) -> bool:
        if self.covered:
            return False
        self._flip(now)
        self._tapped = at
        return True

    def resume_button(self, now: float, at: Point) -> bool:
        # Resume may have appeared under the finger that is tapping Intermission twice.
        same_spot = self._tapped is not None and dist(at, self._tapped) < FINGER_WIDTH
        return self.covered and not (same_spot and self._nervous(now)) and self._flip(now)

    def _nervous(self, now: float) -> bool:
        """Whether a press comes too soon to uncover. Each such press restarts the wait."""
        nervous = self.covered and now - self._shaken_at < NERVOUS_PRESS
        if nervous:
            self._shaken_at = now
        return nervous

    def _flip(self, now: float) -> bool:
        self.covered = not self.covered
        self._shaken_at = now
        self._escaped_at = -inf
        self._tapped = None
        return True
