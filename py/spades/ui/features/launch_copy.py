"""Keeps a copy of the screen, which assets/js/launch-copy.js puts up before Python next starts."""

from contextlib import suppress

from spades.app.pacing.picture import Picture
from spades.app.storage.store import StorageError
from spades.ui.browser.dom import by_id, document, js_object, listen, root, window
from spades.ui.browser.timer import Timer
from spades.ui.core.page import Page

NAME = "still"  # its key in storage
# What the stylesheets read from <html>.
SWITCHES = ("look", "suits", "cards", "cloth", "back", "speed", "player")
_AFTER_THE_FRAME = 50  # milliseconds


class LaunchCopy:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._is_outdated = False
        self._timer = Timer()

    def drawn(self, picture: Picture) -> None:
        self._is_outdated = True
        # While the others play, the next draw is never far off.
        if picture.phase != "wait":
            self._timer.start(_AFTER_THE_FRAME, self.keep)
        else:
            self._timer.cancel()

    def keep(self) -> None:
        store = self._page.session.store
        must_wait = self._page.picture.part is not None or store.is_resting
        if not self._is_outdated or must_wait or not _is_shown_at_launch(self._page.picture):
            return
        self._is_outdated = False
        # The copy is a luxury: it gives its room up to the save, and fails without a word.
        with suppress(StorageError):
            try:
                store.backend.put(NAME, None if store.failure else _copy())
            except StorageError:
                store.backend.put(NAME, None)


def _is_shown_at_launch(picture: Picture) -> bool:
    """An unsaved game is gone by then, and a shared device may be in other hands."""
    game = picture.game
    is_private = game and len(game.roster.people) > 1 and picture.screen == "table"
    return not (is_private or (game and game.mode.saving == "never"))


def _copy() -> str:
    switches = {name: root.getAttribute(f"data-{name}") or "" for name in SWITCHES}
    copy = js_object(
        version=root.getAttribute("data-version"),
        switches=switches,
        markup=by_id("stage").outerHTML,
    )
    return str(window.JSON.stringify(copy))


def install(page: Page) -> None:
    copy_of_screen = LaunchCopy(page)
    page.drawn.connect(copy_of_screen.drawn)
    listen(document, "visibilitychange", lambda _: copy_of_screen.keep())
    listen(window, "pagehide", lambda _: copy_of_screen.keep())
