"""What charts are made of. Shapes are placed in percent, so they fill any width while the type
keeps its size. They are plain strings, since htpy is too slow for a hundred in one sheet."""

from collections.abc import Sequence

from htpy import Node, svg, use
from markupsafe import Markup, escape


def rect(kind: str, left: float, right: float, top: float, bottom: float) -> str:
    return (
        f'<rect class="chart__{kind}" x="{left:.1f}%" y="{top:.1f}%" '
        f'width="{right - left:.1f}%" height="{bottom - top:.1f}%"/>'
    )


def line(kind: str, left: float, right: float, top: float, bottom: float) -> str:
    return (
        f'<line class="chart__{kind}" x1="{left:.1f}%" x2="{right:.1f}%" '
        f'y1="{top:.1f}%" y2="{bottom:.1f}%"/>'
    )


def text(kind: str, x: float, y: float, words: object, drop: float = 0) -> str:
    place = f'x="{x:.1f}%" y="{y:.1f}%" dy="{drop}em"'
    return f'<text class="chart__{kind}" {place}>{escape(words)}</text>'


def pip(x: float) -> Node:
    """The spade that tops a needle."""
    return svg(x=f"{x - 10:.1f}%", width="20%", height="32%")[use(".chart__pip", href="#spades")]


def plot(left: float, *paths: Node) -> Node:
    """A square of side 100, stretched from `left` to the chart's right edge."""
    place = {"x": f"{left}%", "width": f"{100 - left}%"}
    return svg(place, viewBox="0 0 100 100", preserveAspectRatio="none")[paths]


def chart(kind: str, description: str, shapes: Sequence[str], inset: Node = None) -> Node:
    """The description is all that a screen reader gets of it."""
    drawing = Markup("".join(shapes))
    return svg(f".chart.chart--{kind}", role="img", aria_label=description)[drawing, inset]
