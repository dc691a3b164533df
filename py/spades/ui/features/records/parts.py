"""Pieces of markup that the record sheets share."""

from datetime import date

from htpy import Node, dd, div, dl, dt, h3, label, section, small, textarea

from spades.ui.browser.dom import by_id, window
from spades.ui.core.copying import copy_button
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def day_name(day: date, with_year: bool = False) -> str:
    return f"{_MONTHS[day.month - 1]} {day.day}" + f", {day.year}" * with_year


def site_address() -> str:
    return f"{window.location.origin}{window.location.pathname}"


def panel(title: str, *content: Node) -> Node:
    return section(".record")[h3(".record__title")[title], content]


def lines(*entries: tuple[str, Node]) -> Node:
    """Names and figures, joined by dotted leaders as in a hand's ledger."""
    return dl(".record__lines")[
        (div(".ledger__line")[dt[name], dd[figure]] for name, figure in entries)
    ]


def out_of(part: int, whole: int) -> Node:
    return [part, small[f" of {whole}"]] if whole else "–"


def paste_box(element_id: str, prompt: str, **attributes: str) -> Node:
    return [
        label(".prose.record__label", for_=element_id)[prompt],
        textarea(
            f"#{element_id}.text-box",
            attributes,
            rows=7,
            autocapitalize="off",
            autocomplete="off",
            spellcheck="false",
        ),
    ]


def open_and_copy(page: Page, title: str, body: Node) -> None:
    """A sheet whose body holds `copyable` text, which is copied at once."""
    page.sheets.open(Sheet(title, lambda: body, copy_button))
    page.actions["copy"](by_id("copy-text"))
