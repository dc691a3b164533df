"""Small charts. Shapes are placed in percent, so they fill any width while the type keeps its size.

Each takes a description, which is all that a screen reader gets of it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from htpy import Element, Node, i, li, svg, ul

from spades.app.records.luck import Forecast
from spades.ui.widgets import use
from spades.ui.words import signed

line, path, rect, text = map(Element, ("line", "path", "rect", "text"))

_AVERAGED = 10  # hands in the trend's running average


class Column(NamedTuple):
    label: str
    hands: int
    tone: str = "us"
    forecast: Forecast | None = None


def _at(**percents: float) -> dict[str, str]:
    return {name: f"{value:.1f}%" for name, value in percents.items()}


def _chart(kind: str, description: str, *shapes: Node) -> Node:
    return svg(f".chart.chart--{kind}", role="img", aria_label=description)[shapes]


def _invitation(x: float, y: float) -> Node:
    return text(".chart__invitation", _at(x=x, y=y))["Finish a hand to begin"]


def key(**entries: str) -> Node:
    """What each mark means, by its class."""
    return ul(".chart-key", aria_hidden="true")[
        (li[i(f".chart-key__{mark}"), meaning] for mark, meaning in entries.items())
    ]


def columns(description: str, series: Sequence[Column]) -> Node:
    floor, room, step = 84, 70, 100 / len(series)
    top = max(1, *(max(c.hands, c.forecast.high if c.forecast else 0) for c in series))

    def level(count: float) -> float:
        return floor - room * count / top

    def column(place: int, column: Column) -> Node:
        left, middle, peak = place * step, (place + 0.5) * step, level(column.hands)
        width = step * (0.4 if column.forecast else 0.7)
        shapes = [
            rect(
                f".chart__bar.chart__bar--{column.tone}",
                _at(x=middle - width / 2, y=peak, width=width, height=floor - peak),
            ),
            text(".chart__label", _at(x=middle, y=floor), dy="1.2em")[column.label],
        ]
        if column.forecast:
            mean, low, high = map(level, column.forecast)
            x1, x2, peak = left + step * 0.08, left + step * 0.92, min(peak, high)
            shapes.insert(
                0, rect(".chart__band", _at(x=x1, y=high, width=x2 - x1, height=low - high))
            )
            shapes.append(line(".chart__mean", _at(x1=x1, x2=x2, y1=mean, y2=mean)))
        if column.hands:
            shapes.append(text(".chart__figure", _at(x=middle, y=peak), dy="-.35em")[column.hands])
        return shapes

    axis = line(".chart__axis", _at(x1=0, x2=100, y1=floor, y2=floor))
    is_blank = not any(c.hands or c.forecast for c in series)
    shapes = [column(*c) for c in enumerate(series)]
    return _chart("columns", description, shapes, axis, is_blank and _invitation(50, 50))


def gauge(description: str, value: int, forecast: Forecast, symbol: str) -> Node:
    """One figure on a scale that has the normal range in its middle."""
    mean, low, high = forecast
    reach = max(1.7 * (high - mean), 1.7 * (mean - low), 1.15 * abs(value - mean), 1)
    at_low, at_high, at_value = (50 + 50 * (n - mean) / reach for n in (low, high, value))
    return _chart(
        "gauge",
        description,
        rect(".chart__band", _at(x=at_low, width=at_high - at_low, y=38, height=28)),
        line(".chart__axis", _at(x1=0, x2=100, y1=66, y2=66)),
        line(".chart__mean", _at(x1=50, x2=50, y1=38, y2=66)),
        line(".chart__needle", _at(x1=at_value, x2=at_value, y1=28, y2=66)),
        svg(_at(x=at_value - 10, width=20, y=0, height=32))[use(".chart__pip", href=f"#{symbol}")],
        (
            text(".chart__label", _at(x=x, y=66), dy="1.2em")[f"{n:,}"]
            for x, n in ((at_low, low), (at_high, high))
        ),
    )


def running_average(gaps: Sequence[int]) -> list[float]:
    windows = (gaps[max(end - _AVERAGED, 0) : end] for end in range(1, len(gaps) + 1))
    return [sum(window) / len(window) for window in windows]


def trend(description: str, gaps: Sequence[int]) -> Node:
    """Each hand as a stroke above or below par, with the running average drawn through them."""
    reach = max(50, -(-max(map(abs, gaps), default=0) // 50) * 50)
    step = 100 / max(len(gaps), 12)

    def point(place: int, gap: float) -> str:
        return f"{(place + 0.5) * step:.2f} {50 - 42 * gap / reach:.1f}"

    def strokes(tone: str, sign: int) -> Node:
        shape = "".join(f"M{point(n, gap)}V50" for n, gap in enumerate(gaps) if gap * sign > 0)
        return shape and path(f".chart__strokes--{tone}", d=shape, stroke_width=f"{step * 0.6:.2f}")

    average = " ".join(point(*entry) for entry in enumerate(running_average(gaps)))
    return _chart(
        "trend",
        description,
        (
            [
                line(".chart__grid" if gap else ".chart__axis", _at(x1=14, x2=100, y1=y, y2=y)),
                text(".chart__scale", _at(x=12, y=y), dy=".35em")[signed(gap) if gap else "Par"],
            ]
            for gap, y in ((reach, 8), (0, 50), (-reach, 92))
        ),
        svg(_at(x=14, width=86), viewBox="0 0 100 100", preserveAspectRatio="none")[
            strokes("us", 1), strokes("them", -1), average and path(".chart__line", d=f"M{average}")
        ],
        not gaps and _invitation(57, 34),
    )
