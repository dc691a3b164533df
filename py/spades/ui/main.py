"""The entry point: installs each feature on the page, then opens the saved game."""

from spades.app.session import Session
from spades.app.store import Store
from spades.ui import (
    clipboard,
    decisions,
    director,
    faults,
    gate,
    guide,
    intermission,
    keys,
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

# Listeners run in this order, so the screen is drawn before any feature hears of a change.
FEATURES = (
    faults,
    storage,
    screen,
    director,
    narration,
    gate,
    pointer,
    keys,
    decisions,
    first_screen,
    looking_back,
    menu,
    settings,
    clipboard,
    review,
    records,
    updates,
    still,
    intermission,
    guide,
    watch,
    theatre,
    sound,
)


def start() -> Page:
    early_choices = first_screen.early_choices()
    page = Page(Session(Store(storage.LocalStorage())))
    for feature in FEATURES:
        feature.install(page)
    try:
        page.session.load()
        first_screen.catch_up(page, early_choices)
        page.started.emit()
    except Exception as error:
        failed.emit(error)
    root.toggleAttribute("data-ready", True)
    return page
