"""House rules: setting a table, saving it, sharing it, and listing the rules in force."""

from spades.ui.core.page import Page
from spades.ui.features.house_rules import editor, in_force, naming, sharing


def install(page: Page) -> None:
    for part in (editor, in_force, naming, sharing):
        part.install(page)
