"""The entry point: installs each feature on the page, then opens the saved game."""

from spades.app.session import Session
from spades.app.store import Store
from spades.ui import (
    clipboard,
    decisions,
    faults,
    gate,
    guide,
    intermission,
    keys,
    leaving,
    looking_back,
    menu,
    narration,
    pointer,
    records,
    review,
    screen,
    settings,
    sound,
    still,
    storage,
    theatre,
    updates,
    watch,
)
from spades.ui import start as first_screen
from spades.ui.dom import failed, root
from spades.ui.page import Page

# The gate hears each press before anything else does.
CORE = (gate, pointer, keys, decisions, first_screen, clipboard, leaving)
# In any order.
FEATURES = (
    faults,
    guide,
    intermission,
    looking_back,
    menu,
    narration,
    records,
    review,
    settings,
    sound,
    still,
    storage,
    theatre,
    updates,
    watch,
)


def start() -> Page:
    early_choices = first_screen.early_choices()
    page = Page(Session(Store(storage.LocalStorage())), screen.draw)
    for part in (*CORE, *FEATURES):
        part.install(page)
    try:
        page.session.load()
        first_screen.catch_up(page, early_choices)
        page.started.emit()
    except Exception as error:
        failed.emit(error)
    root.toggleAttribute("data-ready", True)
    return page
