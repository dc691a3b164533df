"""Makes a screen respond to keys as a real office program would. No key can press Resume."""

from spades.ui.browser.dom import Event, document, focus
from spades.ui.browser.element import Element
from spades.ui.features.intermission import cells, touch

ROW_STEPS = {"ArrowDown": 1, "ArrowUp": -1}
SCROLL_KEYS = {*ROW_STEPS, "PageDown", "PageUp", "Home", "End"}


def key(cover: Element, event: Event) -> None:
    """Handle a key before the browser does, so that moving the focus decides where it types."""
    if event.target.tagName == "BUTTON":  # Resume, focused by a press that slid off it
        focus(cover)
        if event.key in ("Enter", " "):
            event.preventDefault()
    if event.metaKey or (event.ctrlKey and not event.altKey):
        return
    if cover.querySelector("[data-cells]"):
        cells.key(cover, event)
    elif event.key == "Tab":
        event.preventDefault()
        _tab(cover, -1 if event.shiftKey else 1)
    elif event.target.isContentEditable:
        return
    elif event.key == "Enter":
        _enter(cover, event)
    elif len(event.key) == 1:
        _start_typing(cover)
    elif event.key in SCROLL_KEYS and (area := _scrolling_area(cover)):
        area.focus()
        if event.key in ROW_STEPS and _step_row(cover, area, ROW_STEPS[event.key]):
            event.preventDefault()


def escape(cover: Element) -> None:
    """Cancels a cell's edit, drops a selection, or leaves a reply for the list of messages."""
    focused = document.activeElement
    if cover.querySelector("[data-cells]"):
        cells.cancel(cover)
    elif focused.hasAttribute("data-indent"):
        if not document.getSelection().isCollapsed:
            document.getSelection().collapseToEnd()
    elif areas := _shown(cover, "[data-scrolls]"):
        document.getSelection().removeAllRanges()
        focus(areas[0])


def _tab(cover: Element, step: int) -> None:
    """Tab indents in a document. Elsewhere it moves to the next pane, or else the next row."""
    stops, focused = _shown(cover, '[tabindex="0"]'), document.activeElement
    if _shown(cover, "[data-indent]"):
        if not focused.isContentEditable:
            _start_typing(cover)
        if step > 0:
            document.execCommand("insertText", False, document.activeElement.dataset.indent)
    elif len(stops) > 1:
        focus(stops[(stops.index(focused) + step) % len(stops) if focused in stops else 0])
    elif stops:
        _step_row(cover, stops[0], step)


def _enter(cover: Element, event: Event) -> None:
    """Enter starts a line in a document, or a reply in the Inbox. Elsewhere it moves a row."""
    field = _start_typing(cover)
    if not (field and field.hasAttribute("data-indent")):
        event.preventDefault()
    if not field and (area := _scrolling_area(cover)):
        _step_row(cover, area, -1 if event.shiftKey else 1)


def _step_row(cover: Element, area: Element, step: int) -> bool:
    rows = list(area.querySelectorAll("[data-choice]:not([hidden])"))
    if rows:
        picked = (n for n, row in enumerate(rows) if row.hasAttribute("data-picked"))
        row = rows[min(max(next(picked, -1) + step, 0), len(rows) - 1)]
        touch.pick(cover, row)
        row.scrollIntoView(block="nearest", inline="nearest")
    return bool(rows)


def _scrolling_area(cover: Element) -> Element | None:
    around_focus = document.activeElement.closest("[data-scrolls]")
    return around_focus or next(iter(_shown(cover, "[data-scrolls]")), None)


def _start_typing(cover: Element) -> Element | None:
    """Put the caret in the screen's text field, and return that field if there is one."""
    field = next(iter(_shown(cover, "[role=textbox]")), None)
    if field:
        focus(field)
        place = field.querySelector("[data-caret]") or field.lastElementChild or field
        selection = document.getSelection()
        selection.selectAllChildren(place)
        selection.collapseToEnd()
    return field


def _shown(cover: Element, selector: str) -> list[Element]:
    return [found for found in cover.querySelectorAll(selector) if found.offsetWidth]
