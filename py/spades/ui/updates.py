"""Between hands: looks for a new version, offers it, and asks the browser to keep our storage."""

from spades.ui.dom import listen, root, window
from spades.ui.page import Page


class Updates:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._was_at_table = False
        self._is_offered = False

    def drawn(self) -> None:
        is_at_table = self._page.is_at_table
        if self._was_at_table and not is_at_table:
            window.spadesLoader.checkForUpdate()
            window.spadesLoader.askToPersist()
        if is_at_table != self._was_at_table:
            self._was_at_table = is_at_table
            self.offer()

    def offer(self) -> None:
        """Once in each interval, so that an offer that was dismissed stays away."""
        page = self._page
        # Updating reloads the page, which would lose a match that is not being saved.
        is_safe = not page.is_at_table and not page.session.store.failure
        should_offer = is_safe and root.hasAttribute("data-update-ready")
        if should_offer and not self._is_offered:
            text = "A new version is ready. Your match carries over."
            page.notices.show("update", text, offer=("Update", "update"))
        elif not should_offer:
            page.notices.dismiss("update")
        self._is_offered = should_offer


def install(page: Page) -> None:
    updates = Updates(page)
    page.drawn.connect(updates.drawn)
    page.session.store.failure_changed.connect(updates.offer)
    listen(window, "spades:update", lambda _: updates.offer())
    page.actions["update"] = lambda _: window.spadesLoader.applyUpdate()
