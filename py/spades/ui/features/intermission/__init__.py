"""Intermission: office screens that hide the game in one press."""

from spades.ui.core import actions
from spades.ui.core.controls import Control, offer
from spades.ui.core.page import Page
from spades.ui.features.intermission import settings
from spades.ui.features.intermission.builder import ScreenBuilder
from spades.ui.features.intermission.cover import Cover

offer(Control("toolbar", 90, actions.INTERMISSION, "Intermission", "curtain"))


def install(page: Page) -> None:
    builder = ScreenBuilder(page)
    Cover(page, builder).take_over()
    settings.install(page, builder)
