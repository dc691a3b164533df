"""One history entry for each open sheet, so that the browser's Back goes up one."""

from collections.abc import Callable

from spades.ui.browser.dom import Event, js_object, listen, window


class SheetHistory:
    def __init__(self, went_to: Callable[[int], None]) -> None:
        """`went_to` is told the depth that the player's Back or Forward has reached."""
        self._went_to = went_to
        self._entries = self._wanted = _depth()
        self._is_rewinding = False
        listen(window, "popstate", self._moved)

    def match(self, depth: int) -> None:
        self._wanted = depth
        if self._is_rewinding:
            return
        for entry in range(self._entries, depth):
            window.history.pushState(js_object(sheet=entry + 1), "")
        if depth < self._entries:
            self._is_rewinding = True
            window.history.go(depth - self._entries)
        self._entries = depth

    def _moved(self, _: Event) -> None:
        self._entries = _depth()
        if self._is_rewinding:
            self._is_rewinding = False
            self.match(self._wanted)
        else:
            self._went_to(self._entries)


def _depth() -> int:
    return int(getattr(window.history.state, "sheet", 0))
