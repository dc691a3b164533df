"""Between hands: looks for a new version, offers it, and asks the browser to keep our storage."""

from typing import Any

from spades.app.pacing.picture import Picture
from spades.ui.browser.dom import callback, listen, root, window
from spades.ui.browser.timer import Timer
from spades.ui.core import actions
from spades.ui.core.page import Page

_TIMEOUT = 60_000  # milliseconds for a new version to arrive, once the player has asked for it


class Updates:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._was_at_table = False
        self._is_offered = False
        self._is_awaited = False
        self._timeout = Timer()
        self._checked = callback(self._after_check)

    def drawn(self, picture: Picture) -> None:
        is_at_table = picture.screen == "table"
        if self._was_at_table and not is_at_table:
            window.spadesLoader.checkForUpdate()
            window.spadesLoader.askToPersist()
        if is_at_table != self._was_at_table:
            self._was_at_table = is_at_table
            self.offer()

    def offer(self) -> None:
        """Offer an update at most once between two hands, so that Dismiss is respected."""
        page = self._page
        # Updating reloads the page, which would lose a match that is not being saved.
        is_safe = page.picture.screen != "table" and not page.session.store.failure
        should_offer = is_safe and root.hasAttribute("data-update-ready")
        if should_offer and not self._is_offered:
            text = "A new version is ready. Your match carries over."
            page.notices.show("update", text, offer=("Update", actions.UPDATE))
        elif not should_offer:
            page.notices.dismiss("update")
        self._is_offered = should_offer

    def update(self) -> None:
        """Apply the new version. If none has arrived yet, look for one first."""
        if self._page.session.store.failure:
            text = "Nothing is being saved in this browser, so updating loses the match."
            self._page.sheets.confirm("Update now?", text, "Update", self._fetch)
        else:
            self._fetch()

    def arrived(self) -> None:
        if self._is_awaited and root.hasAttribute("data-update-ready"):
            self._fetch()
        else:
            self.offer()

    def _fetch(self) -> None:
        self._is_awaited = not root.hasAttribute("data-update-ready")
        if self._is_awaited:
            self._page.notices.show("update-search", "Looking for a newer version…")
            self._timeout.start(_TIMEOUT, self._give_up)
            window.Promise.resolve(window.spadesLoader.checkForUpdate()).then(self._checked)
        else:
            window.spadesLoader.applyUpdate()

    def _after_check(self, registration: Any) -> None:
        if not (registration and (registration.installing or registration.waiting)):
            self._give_up()

    def _give_up(self) -> None:
        self._is_awaited = False
        self._timeout.cancel()
        text = "No newer version could be fetched. Check your connection, or try again later."
        self._page.notices.show("update-search", text)


def install(page: Page) -> None:
    updates = Updates(page)
    page.drawn.connect(updates.drawn)
    page.session.store.failure_changed.connect(updates.offer)
    listen(window, "spades:update", lambda _: updates.arrived())
    page.handle({actions.UPDATE: lambda _: updates.update()})
