"""What a screen hands to the cover: its markup, and how the browser's tab should look."""

from typing import NamedTuple
from urllib.parse import quote

from htpy import Element, Node, div, path, rect, svg

from spades.ui.features.intermission.screens.icons import OUTLINES


class Screen(NamedTuple):
    title: str
    glyph: str
    light: str  # The title bar's color in each scheme, which is also the browser's theme color.
    dark: str
    kind: str  # Picks the stylesheet: .office--KIND
    # It holds generators, so that it can be rendered a little at a time, but only once.
    content: Node

    def markup(self) -> Element:
        colors = f"--bar-light:{self.light};--bar-dark:{self.dark}"
        return div(f".office.office--{self.kind}", style=colors)[div(".office-app")[self.content]]

    def icon_url(self) -> str:
        drawing = svg(xmlns="http://www.w3.org/2000/svg", viewBox="-2 -2 24 24")[
            rect(x=-2, y=-2, width=24, height=24, rx=5, fill=self.dark),
            path(d=OUTLINES[self.glyph], fill="none", stroke="#fff", stroke_width="1.6"),
        ]
        return "data:image/svg+xml," + quote(str(drawing))
