"""Intermission: office screens that hide the game in one press."""

from spades.ui.intermission import settings
from spades.ui.intermission.builder import Builder
from spades.ui.intermission.cover import Cover
from spades.ui.page import Page


def install(page: Page) -> None:
    builder = Builder(page)
    Cover(page, builder).take_over()
    settings.install(page, builder)
