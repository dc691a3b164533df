"""When a press covers the game, and when it uncovers it. Times are in milliseconds.

In doubt, the game stays hidden: covering by mistake costs a second, while uncovering by mistake is
the one thing that Intermission must never do.
"""

from math import dist, inf
from typing import NamedTuple

from spades.app.pacing.presses import Point

DOUBLE_ESCAPE = 500  # The longest time between two Escapes that count as a pair.
NERVOUS_PRESS = 400  # A press this soon after covering is ignored. cover.js has the same figure.
FINGER_WIDTH = 48  # In pixels: two taps this close together were aimed at the same thing.

# The physical key for each choice of panic key. On many layouts it types something else, or
# nothing at all (a dead key).
CODES = {"`": "Backquote", "\\": "Backslash", "F2": "F2"}


class KeyPress(NamedTuple):
    """The fields of a browser's keydown event."""

    key: str
    code: str
    shift: bool = False
    ctrl: bool = False
    alt: bool = False
    meta: bool = False


def codes(panic_key: str, mac: bool) -> list[str]:
    # On a Mac with an ISO keyboard, browsers report the key left of 1 as IntlBackslash.
    return [CODES[panic_key], "IntlBackslash"] if mac and panic_key == "`" else [CODES[panic_key]]


def is_panic(press: KeyPress, panic_key: str, *, covered: bool, mac: bool = False) -> bool:
    if press.meta or (press.ctrl and not press.alt):  # A shortcut. Ctrl with Alt is AltGr.
        return False
    if press.key == panic_key:
        return True
    # A stray Shift still covers, but typing ~ into the cover must not take it down.
    typing = press.alt or (press.shift and covered)
    return press.code in codes(panic_key, mac) and not typing


class CoverState:
    """Whether the game is covered. Each method takes a press, and returns whether it toggled."""

    def __init__(self, covered_at: float | None = None) -> None:
        self.covered = covered_at is not None
        self._pressed_at = -inf if covered_at is None else covered_at
        self._escaped_at = -inf
        self._tapped: Point | None = None

    def panic_key(self, now: float) -> bool:
        return not self._is_too_soon(now) and self._toggle(now)

    def escape(self, now: float) -> bool:
        if self._is_too_soon(now):
            return False
        # An Escape stamped before an exit from full screen is the press that caused the exit.
        if 0 <= now - self._escaped_at <= DOUBLE_ESCAPE:
            return self._toggle(now)
        self._escaped_at = max(now, self._escaped_at)
        return False

    def left_full_screen(self, now: float) -> None:
        """Count an exit from full screen as a first Escape, since the browser hides that key."""
        self._escaped_at = now

    def cover_button(self, now: float, at: Point | None = None) -> bool:
        if self.covered:
            return False
        self._toggle(now)
        self._tapped = at
        return True

    def resume_button(self, now: float, at: Point) -> bool:
        # Resume may have appeared under the finger that is tapping Intermission twice.
        same_spot = self._tapped is not None and dist(at, self._tapped) < FINGER_WIDTH
        return self.covered and not (same_spot and self._is_too_soon(now)) and self._toggle(now)

    def _is_too_soon(self, now: float) -> bool:
        """Whether a press comes too soon to uncover. Each such press restarts the wait."""
        is_too_soon = self.covered and now - self._pressed_at < NERVOUS_PRESS
        if is_too_soon:
            self._pressed_at = now
        return is_too_soon

    def _toggle(self, now: float) -> bool:
        self.covered = not self.covered
        self._pressed_at = now
        self._escaped_at = -inf
        self._tapped = None
        return True
