"""Makes a screen answer to taps and typing, as far as a passer-by could tell.

The markup says what may happen (see `screens.office`), so the same code serves every screen, and
also a copy that was stored on an earlier visit.
"""

from spades.ui.dom import Element, Event, document, focus
from spades.ui.intermission import cells

ROW_STEPS = {"ArrowDown": 1, "ArrowUp": -1}
SCROLL_KEYS = {*ROW_STEPS, "PageDown", "PageUp", "Home", "End"}


def tap(cover: Element, target: Element) -> None:
    if cell := target.closest("[data-cells] td"):
        cells.tap(cover, cell)
    elif choice := target.closest("[data-choice]"):
        _pick(cover, choice)


def key(cover: Element, event: Event) -> None:
    """Runs before the key takes effect, so moving the focus decides where it lands."""
    if event.target.tagName == "BUTTON" and event.key in ("Enter", " "):
        return
    if event.metaKey or (event.ctrlKey and not event.altKey):
        return
    if cover.querySelector("[data-cells]"):
        cells.key(cover, event)
    elif event.target.isContentEditable:
        return
    elif len(event.key) == 1:
        _start_typing(cover)
    elif event.key in SCROLL_KEYS and (area := _scrolling_area(cover, event.target)):
        area.focus()
        if event.key in ROW_STEPS and _step_row(cover, area, ROW_STEPS[event.key]):
            event.preventDefault()


def _pick(cover: Element, choice: Element) -> None:
    number = choice.getAttribute("data-shows")
    # A file has both a tab and a place in the tree.
    for twin in cover.querySelectorAll(f'[data-shows="{number}"]') if number else [choice]:
        for old in twin.closest("[data-choices]").querySelectorAll("[data-picked]"):
            old.removeAttribute("data-picked")
        twin.toggleAttribute("data-picked", True)
    if number:
        for pane in cover.querySelectorAll("[data-pane]"):
            pane.hidden = pane.dataset.pane != number


def _step_row(cover: Element, area: Element, step: int) -> bool:
    rows = list(area.querySelectorAll("[data-choice]"))
    if rows:
        picked = (n for n, row in enumerate(rows) if row.hasAttribute("data-picked"))
        row = rows[min(max(next(picked, -1) + step, 0), len(rows) - 1)]
        _pick(cover, row)
        row.scrollIntoView(block="nearest", inline="nearest")
    return bool(rows)


def _scrolling_area(cover: Element, focused: Element) -> Element:
    return focused.closest("[data-scrolls]") or _first_shown(cover, "[data-scrolls]")


def _start_typing(cover: Element) -> None:
    if field := _first_shown(cover, "[role=textbox]"):
        focus(field)
        place = field.querySelector("[data-caret]") or field.lastElementChild or field
        selection = document.getSelection()
        selection.selectAllChildren(place)
        selection.collapseToEnd()


def _first_shown(cover: Element, selector: str) -> Element:
    return next((found for found in cover.querySelectorAll(selector) if found.offsetWidth), None)
