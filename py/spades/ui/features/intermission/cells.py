"""The Spreadsheet's grid: one picked cell, which arrows move and typing replaces."""

from spades.ui.browser.dom import Element, Event, document, focus
from spades.ui.features.intermission.screens.spreadsheet import COLUMNS, FORMULAS

# Rows down and columns across.
MOVES = {
    "ArrowUp": (-1, 0),
    "ArrowDown": (1, 0),
    "ArrowLeft": (0, -1),
    "ArrowRight": (0, 1),
    "Enter": (1, 0),
    "Shift+Enter": (-1, 0),
    "Tab": (0, 1),
    "Shift+Tab": (0, -1),
}


def tap(cover: Element, cell: Element) -> None:
    """A second tap edits, which is how a phone gets its keyboard."""
    if not cell.hasAttribute("data-picked"):
        _pick(cover, cell)
    elif not cell.isContentEditable:
        _edit(cell)


def key(cover: Element, event: Event) -> None:
    cell = _picked(cover)
    editing = cell.isContentEditable
    if move := MOVES.get("Shift+" * event.shiftKey + event.key) or MOVES.get(event.key):
        event.preventDefault()
        rows = cell.closest("tbody").rows
        row = rows.item(min(max(cell.parentElement.sectionRowIndex + move[0], 0), rows.length - 1))
        _pick(cover, row.cells.item(min(max(cell.cellIndex + move[1], 1), len(COLUMNS))))
    elif not editing and (len(event.key) == 1 or event.key in ("Backspace", "Delete")):
        _edit(cell)


def cancel(cover: Element) -> None:
    """Give an open cell back what it held."""
    cell = _picked(cover)
    if cell.isContentEditable:
        cell.textContent = cell.dataset.before
        cell.toggleAttribute("data-typed", cell.hasAttribute("data-typed-before"))
        _pick(cover, cell)


def typed(cover: Element, field: Element) -> None:
    if field.matches("[data-cells] td"):
        field.toggleAttribute("data-typed", True)
        _show_contents(cover, field)


def _picked(cover: Element) -> Element:
    return cover.querySelector("[data-cells] td[data-picked]")


def _pick(cover: Element, cell: Element) -> None:
    area = cell.closest("[data-scrolls]")
    focus(area)
    _picked(cover).removeAttribute("contenteditable")
    document.getSelection().removeAllRanges()
    for old in area.querySelectorAll("[data-picked]"):
        old.removeAttribute("data-picked")
    letter = area.querySelector("thead tr").cells.item(cell.cellIndex)
    for marked in (cell, letter, cell.parentElement.firstElementChild):
        marked.toggleAttribute("data-picked", True)
    cell.scrollIntoView(block="nearest", inline="nearest")
    _show_contents(cover, cell)


def _edit(cell: Element) -> None:
    cell.dataset.before = cell.textContent
    cell.toggleAttribute("data-typed-before", cell.hasAttribute("data-typed"))
    cell.contentEditable = "true"
    cell.spellcheck = False
    cell.focus()
    document.getSelection().selectAllChildren(cell)


def _show_contents(cover: Element, cell: Element) -> None:
    line = cell.parentElement
    column, row = COLUMNS[cell.cellIndex - 1], line.sectionRowIndex + 1
    contents = cell.textContent
    if line.hasAttribute("data-adds") and not cell.hasAttribute("data-typed"):
        if column in FORMULAS:
            contents = FORMULAS[column].replace("#", str(row))
        elif line.dataset.adds and contents and column != "A":
            contents = line.dataset.adds.replace("#", column)
    cover.querySelector("[data-cell-name]").textContent = f"{column}{row}"
    cover.querySelector("[data-cell-formula]").textContent = contents
