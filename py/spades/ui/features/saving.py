"""Says when saving fails."""

from spades.ui.core.page import Page


def install(page: Page) -> None:
    store = page.session.store

    def report_failure() -> None:
        if store.failure:
            text = f"This browser’s storage is {store.failure}, so nothing is being saved."
            page.notices.show("storage", f"{text} You can play on.")
        else:
            page.notices.dismiss("storage")

    store.failure_changed.connect(report_failure)
