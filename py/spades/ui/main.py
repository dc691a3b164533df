"""The entry point: installs each feature on the page, then opens the saved game."""

from spades.app.play.session import Session
from spades.app.storage.store import Store
from spades.ui.browser.dom import failed, root
from spades.ui.browser.storage import LocalStorage
from spades.ui.core import copying, leaving, profile_form
from spades.ui.core.page import Page
from spades.ui.core.tabs import Tab
from spades.ui.features import (
    aids,
    backup,
    cards_played,
    challenges,
    daily,
    deals,
    fair_deals,
    faults,
    guide,
    honors,
    house_rules,
    intermission,
    launch_copy,
    lessons,
    live,
    looking_back,
    menu,
    narration,
    pass_and_play,
    people,
    profile,
    puzzles,
    rating,
    review,
    saving,
    settings,
    sound,
    statistics,
    theater,
    updates,
    watch,
)
from spades.ui.input import decisions, dragging, gate, keys, pointer
from spades.ui.screens import drawing, first_screen

# A drag is told from a press first. The gate hears each press before anything else does.
CORE = (dragging, gate, pointer, keys, decisions, first_screen, copying, leaving, profile_form)
# In any order.
FEATURES = (
    aids,
    backup,
    cards_played,
    challenges,
    daily,
    deals,
    fair_deals,
    faults,
    guide,
    honors,
    house_rules,
    intermission,
    launch_copy,
    lessons,
    live,
    looking_back,
    menu,
    narration,
    pass_and_play,
    people,
    profile,
    puzzles,
    rating,
    review,
    saving,
    settings,
    sound,
    statistics,
    theater,
    updates,
    watch,
)


def start() -> Page:
    early = first_screen.early_choices(), first_screen.early_press()
    page = Page(Session(Store(LocalStorage())), drawing.draw)
    tab = Tab(page)
    for part in (*CORE, *FEATURES):
        part.install(page)
    try:
        page.session.load()
        page.started.connect(lambda: first_screen.catch_up(page, *early), is_first=True)
        tab.start()
    except Exception as error:
        failed.emit(error)
    root.toggleAttribute("data-ready", True)
    return page
