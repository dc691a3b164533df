"""Draws the chosen screen before it is needed, and hands it to cover.js to show and to store."""

import json
from collections.abc import Iterator
from datetime import date
from time import perf_counter

from spades.app.features.intermission import panic
from spades.app.signal import Signal
from spades.ui.browser.dom import document, listen, root, window
from spades.ui.browser.timer import Timer
from spades.ui.core.page import Page
from spades.ui.features.intermission import screens

_FORMAT = 1  # cover.js ignores a stored screen of any other format.
_SLICE = 0.008  # Seconds of work at a time, so that the table never stutters.


def is_mac() -> bool:
    return "Mac" in window.navigator.userAgent


class ScreenBuilder:
    def __init__(self, page: Page) -> None:
        self.built: Signal[[]] = Signal()
        self._session = page.session
        self._timer = Timer()
        self._work: Iterator[bool] = iter(())
        # The version, date and settings that the stored screen was drawn for.
        self._stamp: str = window.spadesCover.stamp
        self._version: str = root.dataset.version
        # The settings may have changed, and a tab may stay open past midnight.
        page.drawn.connect(lambda _: self.refresh())
        listen(document, "visibilitychange", lambda _: None if page.is_covered else self.refresh())

    def refresh(self) -> None:
        settings, today = self._session.settings, date.today()
        stamp = f"{self._version} {today} {settings.cover_screen} {settings.panic_key}"
        if stamp != self._stamp:
            self._stamp = stamp
            self._work = self._build(settings.cover_screen, settings.panic_key, today)
            self._timer.start(0, self._run_slice)

    def finish(self) -> None:
        """Finish the drawing at once, because the cover has been asked for."""
        self.refresh()
        self._timer.cancel()
        for _ in self._work:
            pass

    def _run_slice(self) -> None:
        deadline = perf_counter() + _SLICE
        for must_pause in self._work:
            if must_pause or perf_counter() > deadline:
                self._timer.start(0, self._run_slice)
                return

    def _build(self, key: str, panic_key: str, today: date) -> Iterator[bool]:
        """Draw the screen. It yields False where it may pause, and True where it must."""
        screen = screens.draw(key, today)
        yield True
        chunks = []
        for chunk in screen.markup().iter_chunks():
            chunks.append(chunk)
            yield False
        yield True
        copy = {
            "version": _FORMAT,
            "stamp": self._stamp,
            "panic": {"key": panic_key, "codes": panic.codes(panic_key, is_mac())},
            "screen": {
                "html": "".join(chunks),
                "title": screen.title,
                "icon": screen.icon_url(),
                "light": screen.light,
                "dark": screen.dark,
            },
        }
        window.spadesCover.keep(json.dumps(copy))
        self.built.emit()
