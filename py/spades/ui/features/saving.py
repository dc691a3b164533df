"""Says when saving fails, and follows what another tab saves."""

from spades.ui.browser.dom import Event, listen, window
from spades.ui.core.page import Page

# Milliseconds for which a tab that is following another lets that one move the other seats.
_DEFERENCE = 2000


def install(page: Page) -> None:
    store = page.session.store

    def report_failure() -> None:
        if store.failure:
            text = f"This browser’s storage is {store.failure}, so nothing is being saved."
            page.notices.show("storage", f"{text} You can play on.")
        else:
            page.notices.dismiss("storage")

    def follow_other_tab(_: Event) -> None:
        if page.session.catch_up():
            page.presenter.linger(_DEFERENCE)

    store.failure_changed.connect(report_failure)
    listen(window, "storage", follow_other_tab)
    listen(window, "pageshow", follow_other_tab)
