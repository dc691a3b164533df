"""House rules: setting a table, saving it, sharing it, and listing the rules in force."""

from spades.ui.core.page import Page
from spades.ui.features.house_rules import editor, in_force, sharing
from spades.ui.features.house_rules.naming import Namer


def install(page: Page) -> None:
    namer = Namer(page)
    for part in (editor, in_force, sharing):
        part.install(page, namer)
