"""Makes a screen respond to taps, well enough to convince a passer-by.

Attributes in the markup say what each tap does (see `screens.office`), so this code serves every
screen, including one that was stored on an earlier visit.
"""

from typing import cast

from spades.ui.browser.dom import around, inside
from spades.ui.browser.element import Cell, Element
from spades.ui.features.intermission import cells


def tap(cover: Element, target: Element) -> None:
    if cell := target.closest("[data-cells] td"):
        cells.tap(cover, cast(Cell, cell))
    elif choice := target.closest("[data-choice]"):
        pick(cover, choice)


def pick(cover: Element, choice: Element) -> None:
    number = choice.getAttribute("data-shows")
    # A file has both a tab and a place in the tree.
    for twin in cover.querySelectorAll(f'[data-shows="{number}"]') if number else [choice]:
        for old in around(twin, "[data-choices]").querySelectorAll("[data-picked]"):
            old.removeAttribute("data-picked")
        twin.toggleAttribute("data-picked", True)
    if number:
        for pane in cover.querySelectorAll("[data-pane]"):
            pane.hidden = pane.dataset.pane != number
    elif folder := choice.getAttribute("data-opens"):
        _open_folder(cover, folder)
    elif section := choice.getAttribute("data-goes-to"):
        _go_to(inside(cover, f'[data-section="{section}"]'))


def _open_folder(cover: Element, folder: str) -> None:
    for item in cover.querySelectorAll("[data-folders]"):
        item.hidden = folder not in item.dataset.folders.split(",")
    first = inside(cover, "[data-choice][data-folders]:not([hidden])")
    around(first, "[data-scrolls]").scrollTop = 0
    pick(cover, first)


def _go_to(heading: Element) -> None:
    if heading:  # It may have been typed over.
        heading.scrollIntoView(block="start")
        # Typing goes on from here. The focus stays, since it would bring up a tablet's keyboard.
        for old in around(heading, "[role=textbox]").querySelectorAll("[data-caret]"):
            old.removeAttribute("data-caret")
        following = heading.nextElementSibling
        place = following if following and following.matches("p") else heading
        place.toggleAttribute("data-caret", True)
