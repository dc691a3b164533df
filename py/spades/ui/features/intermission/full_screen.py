"""Full screen, where the browser has it and allows it. The cover never depends on it."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from spades.ui.browser.dom import document, listen


class FullScreen:
    def __init__(self, escaped: Callable[[float], None]) -> None:
        """`escaped` is called with the time of each exit that the game did not ask for."""
        self._escaped = escaped
        self._wanted = False
        self._leaving = False
        listen(document, "fullscreenchange", self._changed)

    def enter(self) -> None:
        """Browsers allow this only from inside a click or a keydown."""
        self._wanted = True
        _ask(document.documentElement, "requestFullscreen", navigationUI="hide")

    def leave(self) -> None:
        self._wanted = False
        if _is_on() and not self._leaving:
            self._leaving = True
            _ask(document, "exitFullscreen")

    def _changed(self, event: Any) -> None:
        asked, self._leaving = self._leaving, False
        if not _is_on():
            if not asked:
                self._escaped(event.timeStamp)
        elif not self._wanted:  # Granted only after the player had resumed.
            self.leave()


def _is_on() -> bool:
    return bool(getattr(document, "fullscreenElement", None))


def _ask(target: Any, method: str, **options: str) -> None:
    """A missing method, a thrown error and a rejected promise all mean "no"."""
    with suppress(Exception):
        getattr(target, method)(**options).catch(lambda _refusal: None)
