"""Intermission's rows in Table settings, with a preview of the chosen screen."""

from htpy import Node, div, h3

from spades.app.play.settings import CHOICES, Settings
from spades.ui.browser.dom import find_id, window
from spades.ui.core.actions import Action
from spades.ui.core.page import Page, Section
from spades.ui.core.widgets import dropdown, option_row, plain_button, radios, switch
from spades.ui.features.intermission.about import about_sheet
from spades.ui.features.intermission.builder import ScreenBuilder
from spades.ui.features.intermission.screens import NAMES

_ABOUT = Action("about-intermission")
_PREVIEW_ROOM = (340, 240)  # The most that the preview may take, in pixels.


def _rows(settings: Settings) -> Node:
    screen = dropdown("cover_screen", NAMES, settings.cover_screen)
    full_screen = switch("cover_fullscreen", settings.cover_fullscreen)
    key = radios("panic_key", {key: key for key in CHOICES["panic_key"]}, settings.panic_key)
    preview = f"Preview of {NAMES[settings.cover_screen]}"
    return [
        h3(".heading")["Intermission"],
        option_row("cover_screen", "Screen", screen, "What a passer-by sees"),
        div(".cover-preview", role="img", aria_label=preview, style=_preview_size())[
            div("#cover-preview", inert=True, aria_hidden="true")
        ],
        option_row("cover_fullscreen", "Go full screen", full_screen, "Hides the address bar too"),
        option_row("panic_key", "Panic key", key, "The first is the key left of 1"),
        div(".cover-about")[plain_button("About Intermission", _ABOUT)],
    ]


def _preview_size() -> str:
    """The preview is this very window, scaled down."""
    width, height = window.innerWidth, window.innerHeight
    scale = min(_PREVIEW_ROOM[0] / width, _PREVIEW_ROOM[1] / height)
    return f"--width:{width}px;--height:{height}px;--scale:{scale:.3f}"


def _fill_preview(again: bool = False) -> None:
    frame = find_id("cover-preview")
    if frame and (again or not frame.childElementCount):
        frame.innerHTML = window.spadesCover.html()


def install(page: Page, builder: ScreenBuilder) -> None:
    page.add(Section("settings", 90, lambda: _rows(page.session.settings)))
    page.handle({_ABOUT: lambda _: page.sheets.open(about_sheet(page))})
    # Each of these may have redrawn the sheet.
    page.sheets.changed.connect(_fill_preview)
    page.drawn.connect(lambda _: _fill_preview() if page.sheets.top else None)
    builder.built.connect(lambda: _fill_preview(again=True))
