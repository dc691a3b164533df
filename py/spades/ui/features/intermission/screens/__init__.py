"""The seven screens. Each module's `draw(today)` is a pure function of the date."""

from datetime import date
from importlib import import_module

from spades.ui.features.intermission.screens.screen import Screen

NAMES = {
    "report": "Report",
    "inbox": "Inbox",
    "spreadsheet": "Spreadsheet",
    "editor": "Code editor",
    "dashboard": "Dashboard",
    "curtain": "Curtain",
    "plan": "Project plan",
}


def draw(key: str, today: date) -> Screen:
    # Imported on demand: a player uses one screen, and start-up shouldn't pay for seven.
    screen: Screen = import_module(f"{__name__}.{key}").draw(today)
    return screen
