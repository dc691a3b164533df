"""The Spreadsheet's selected cell: the arrow keys move it, and typing replaces its text."""

from typing import cast

from spades.ui.browser.dom import Event, around, document, focus, inside
from spades.ui.browser.element import Cell, Element, TableRow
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


def tap(cover: Element, cell: Cell) -> None:
    """Select a cell, or edit it if it is already selected, which brings up a phone's keyboard."""
    if not cell.hasAttribute("data-picked"):
        _pick(cover, cell)
    elif not cell.isContentEditable:
        _edit(cell)


def key(cover: Element, event: Event) -> None:
    cell = _picked(cover)
    editing = cell.isContentEditable
    if move := MOVES.get("Shift+" * event.shiftKey + event.key) or MOVES.get(event.key):
        event.preventDefault()
        body = around(cell, "tbody")
        number = min(max(_row_number(cell) + move[0], 1), body.childElementCount)
        row = inside(body, f"tr:nth-child({number})")
        _pick(cover, _cell(row, min(max(cell.cellIndex + move[1], 1), len(COLUMNS))))
    elif not editing and (len(event.key) == 1 or event.key in ("Backspace", "Delete")):
        _edit(cell)


def cancel(cover: Element) -> None:
    """Cancel an edit, and restore the cell's text."""
    cell = _picked(cover)
    if cell.isContentEditable:
        cell.textContent = cell.dataset.before
        cell.toggleAttribute("data-typed", cell.hasAttribute("data-typed-before"))
        _pick(cover, cell)


def typed(cover: Element, field: Element) -> None:
    if field.matches("[data-cells] td"):
        field.toggleAttribute("data-typed", True)
        _show_contents(cover, cast(Cell, field))


def _picked(cover: Element) -> Cell:
    return cast(Cell, inside(cover, "[data-cells] td[data-picked]"))


def _cell(row: Element, index: int) -> Cell:
    return cast(Cell, inside(row, f":scope > :nth-child({index + 1})"))


def _row_number(cell: Cell) -> int:
    return cast(TableRow, cell.parentElement).sectionRowIndex + 1


def _pick(cover: Element, cell: Cell) -> None:
    area = around(cell, "[data-scrolls]")
    focus(area)
    _picked(cover).removeAttribute("contenteditable")
    document.getSelection().removeAllRanges()
    for old in area.querySelectorAll("[data-picked]"):
        old.removeAttribute("data-picked")
    letter = _cell(inside(area, "thead tr"), cell.cellIndex)
    for marked in (cell, letter, cell.parentElement.firstElementChild):
        marked.toggleAttribute("data-picked", True)
    cell.scrollIntoView(block="nearest", inline="nearest")
    _show_contents(cover, cell)


def _edit(cell: Cell) -> None:
    cell.setAttribute("data-before", cell.textContent)
    cell.toggleAttribute("data-typed-before", cell.hasAttribute("data-typed"))
    cell.contentEditable = "true"
    cell.spellcheck = False
    cell.focus()
    document.getSelection().selectAllChildren(cell)


def _show_contents(cover: Element, cell: Cell) -> None:
    line = cell.parentElement
    column, row = COLUMNS[cell.cellIndex - 1], _row_number(cell)
    contents = cell.textContent
    if line.hasAttribute("data-adds") and not cell.hasAttribute("data-typed"):
        if column in FORMULAS:
            contents = FORMULAS[column].replace("#", str(row))
        elif line.dataset.adds and contents and column != "A":
            contents = line.dataset.adds.replace("#", column)
    inside(cover, "[data-cell-name]").textContent = f"{column}{row}"
    inside(cover, "[data-cell-formula]").textContent = contents
