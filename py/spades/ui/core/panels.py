"""Pieces of markup that the record sheets share."""

from htpy import Node, dd, div, dl, dt, h3, label, section, small, textarea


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
