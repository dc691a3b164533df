"""Curtain: a blank page."""

from datetime import date

from spades.ui.features.intermission.screens.screen import Screen


def draw(today: date) -> Screen:
    return Screen("Untitled", "document", "#f3f4f6", "#26282c", "curtain", None)
