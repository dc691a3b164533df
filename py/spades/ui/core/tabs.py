"""One tab writes: the one in front. Any other rests until it comes to the front or is pressed."""

from spades.ui.browser.dom import Event, document, listen, root, window
from spades.ui.browser.lock import Lock
from spades.ui.browser.timer import Timer
from spades.ui.core import actions
from spades.ui.core.actions import Action
from spades.ui.core.page import Page

_PLAY_HERE = Action("play-here")  # it needs no handler, since any press wakes the tab
_RESTING = "Spades was opened in another window, so this one is paused."
# Milliseconds. A press gives a window the focus first, and must still find it resting.
_AFTER_FOCUS = 300


class Tab:
    def __init__(self, page: Page) -> None:
        self._page, self._store = page, page.session.store
        self._lock = Lock("writer", lambda is_held: self._wake() if is_held else self._rest())
        self._focused = Timer()
        self._has_started = False
        self._store.is_resting = True
        listen(document, "visibilitychange", lambda _: None if document.hidden else self._take())
        listen(window, "focus", lambda _: self._focused.start(_AFTER_FOCUS, self._take_if_resting))
        listen(window, "blur", lambda _: self._focused.cancel())
        # The last write of the tab that was in front may arrive after this one has taken over.
        listen(window, "storage", lambda _: None if self._store.is_resting else self._read_afresh())
        for kind in ("pointerdown", "pointerup", "click", "keydown"):
            listen(window, kind, self._pressed, capture=True)

    def start(self) -> None:
        """Become the writing tab, unless this one lacks the focus and another is writing."""
        if document.hasFocus():
            self._take()
        else:
            self._page.presenter.pause("another tab", True)
            self._lock.take_if_free()

    def _take(self) -> None:
        self._lock.take()
        self._wake()  # at once, since taking can't fail

    def _take_if_resting(self) -> None:
        if self._store.is_resting:
            self._take()

    def _wake(self) -> None:
        self._read_afresh()
        if self._store.is_resting:
            self._set_resting(False)
            self._page.notices.dismiss("resting")
            self._store.save()
        if not self._has_started:
            self._has_started = True
            self._page.started.emit()

    def _rest(self) -> None:
        self._set_resting(True)
        self._page.notices.show("resting", _RESTING, ("Play here", _PLAY_HERE))
        if not document.hidden:
            self._page.sheets.close()  # it could hide the notice

    def _set_resting(self, is_resting: bool) -> None:
        self._store.is_resting = is_resting
        root.toggleAttribute("data-resting", is_resting)
        self._page.presenter.pause("another tab", is_resting)
        self._page.rested.emit(is_resting)

    def _read_afresh(self) -> None:
        if self._store.changed_keys():
            self._page.sheets.close()  # it may be about something that is gone
            self._page.session.load()
            self._page.reread.emit()

    def _pressed(self, event: Event) -> None:
        """The press only wakes the tab, since it was aimed at a position that may have passed."""
        if not self._store.is_resting or self._page.is_covered:
            return
        if event.target.closest(f"[data-action={actions.INTERMISSION}]"):
            return
        event.stopPropagation()
        self._focused.cancel()
        if event.type == "click" or getattr(event, "key", "") in ("Enter", " "):
            event.preventDefault()
        if event.type in ("click", "keydown"):
            self._take()
