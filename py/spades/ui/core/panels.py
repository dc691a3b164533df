"""Pieces of markup that several sheets share."""

from collections.abc import Iterable

from htpy import Node, b, dd, div, dl, dt, h3, label, li, p, section, small, span, textarea, ul

from spades.ui.browser.dom import by_id, set_attributes


def panel(title: str, *content: Node) -> Node:
    return section(".record")[h3(".record__title")[title], content]


def lines(*entries: tuple[str, Node]) -> Node:
    """Names and figures, joined by dotted leaders as in a hand's ledger."""
    return dl(".record__lines")[
        (div(".ledger__line")[dt[name], dd[figure]] for name, figure in entries)
    ]


def meters(rows: Iterable[tuple[str, float, Node]]) -> Node:
    """Bars, each with a name, the share of it that is filled, and a figure."""
    return ul(".meters")[(li[span[name], meter(share), b[figure]] for name, share, figure in rows)]


def meter(share: float) -> Node:
    return span(".meter", style=f"--share:{share:.0%}")


def out_of(part: int, whole: int) -> Node:
    return [part, small[f" of {whole}"]] if whole else "–"


def paste_box(element_id: str, prompt: str, **attributes: str) -> Node:
    return [
        label(".prose.record__label", for_=element_id)[prompt],
        textarea(
            f"#{element_id}.text-box",
            rows=7,
            autocapitalize="off",
            autocomplete="off",
            spellcheck="false",
            **attributes,
        ),
    ]


def problem_line(box_id: str) -> Node:
    return p(".status.status--problem", id=f"{box_id}-problem", role="alert")


def show_problem(box_id: str, problem: str) -> None:
    """Say on a box's `problem_line` what is wrong with it. Empty text clears the line."""
    set_attributes(by_id(box_id), {"aria-invalid": "true" if problem else None})
    by_id(f"{box_id}-problem").textContent = problem
