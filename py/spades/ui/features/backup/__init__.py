"""Export and Import, and data that has been set aside."""

from spades.ui.core.page import Page
from spades.ui.features.backup import exporting, importing, set_aside


def install(page: Page) -> None:
    exporting.install(page)
    importing.install(page, on_import=set_aside.Recoverer(page).recover)
