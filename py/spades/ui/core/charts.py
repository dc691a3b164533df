"""The small charts of Statistics and Fair deals."""

from collections.abc import Sequence
from typing import NamedTuple

from htpy import Node, i, li, path, ul

from spades.app.features.statistics.cards_dealt import NormalRange
from spades.app.words import signed
from spades.ui.core.shapes import chart, line, pip, plot, rect, text

_AVERAGED = 10  # hands in the trend's running average
_INVITATION = "No hands counted yet"


class Column(NamedTuple):
    label: str
    hands: int
    tone: str = "us"
    forecast: NormalRange | None = None


def key(**entries: str) -> Node:
    """What each mark means, by its class."""
    return ul(".chart-key", aria_hidden="true")[
        (li[i(f".chart-key__{mark}"), meaning] for mark, meaning in entries.items())
    ]


def columns(description: str, series: Sequence[Column]) -> Node:
    floor, room, step = 84, 70, 100 / len(series)
    top = max(max(c.hands, c.forecast.high if c.forecast else 0) for c in series)

    def level(hands: float) -> float:
        return floor - room * hands / (top or 1)

    shapes = [] if top else [text("invitation", 50, 50, _INVITATION)]
    for place, (label, hands, tone, forecast) in enumerate(series):
        middle, peak = (place + 0.5) * step, level(hands)
        half = step * (0.2 if forecast else 0.35)
        bar = rect(f"bar--{tone}", middle - half, middle + half, peak, floor)
        if forecast:
            mean, low, high = map(level, forecast)
            edges = middle - step * 0.42, middle + step * 0.42
            shapes += [rect("band", *edges, high, low), bar, line("mean", *edges, mean, mean)]
            peak = min(peak, high)
        else:
            shapes.append(bar)
        shapes.append(text("label", middle, floor, label, 1.2))
        if hands:
            shapes.append(text("figure", middle, peak, hands, -0.35))
    return chart("columns", description, [*shapes, line("axis", 0, 100, floor, floor)])


def gauge(description: str, value: int, forecast: NormalRange) -> Node:
    """One figure on a scale that has the normal range in its middle."""
    mean, low, high = forecast
    reach = max(1.7 * (high - mean), 1.7 * (mean - low), 1.15 * abs(value - mean), 1)
    at_low, at_high, at_value = (50 + 50 * (n - mean) / reach for n in (low, high, value))
    shapes = [
        rect("band", at_low, at_high, 38, 66),
        line("axis", 0, 100, 66, 66),
        line("mean", 50, 50, 38, 66),
        line("needle", at_value, at_value, 28, 66),
        text("label", at_low, 66, low, 1.2),
        text("label", at_high, 66, high, 1.2),
    ]
    return chart("gauge", description, shapes, pip(at_value))


def running_average(points: Sequence[int]) -> list[float]:
    windows = (points[max(end - _AVERAGED, 0) : end] for end in range(1, len(points) + 1))
    return [sum(window) / len(window) for window in windows]


def trend(description: str, points: Sequence[int], is_pending: bool) -> Node:
    """Each hand as a stroke above or below par, with the running average drawn through them."""
    reach = max(50, -(-max(map(abs, points), default=0) // 50) * 50)
    step = 100 / max(len(points), 12)

    def point(place: int, lead: float) -> str:
        return f"{(place + 0.5) * step:.2f} {50 - 42 * lead / reach:.1f}"

    def strokes(tone: str, sign: int) -> Node:
        shape = "".join(f"M{point(n, lead)}V50" for n, lead in enumerate(points) if lead * sign > 0)
        return shape and path(f".chart__strokes--{tone}", d=shape, stroke_width=f"{step * 0.6:.2f}")

    average = " ".join(point(*entry) for entry in enumerate(running_average(points)))
    invitation = "Working out par…" if is_pending else _INVITATION
    shapes = [] if points else [text("invitation", 57, 34, invitation)]
    for lead, y in ((reach, 8), (0, 50), (-reach, 92)):
        shapes.append(line("grid" if lead else "axis", 14, 100, y, y))
        shapes.append(text("scale", 12, y, signed(lead) if lead else "Par", 0.35))
    course = average and path(".chart__line", d=f"M{average}")
    return chart(
        "trend", description, shapes, plot(14, strokes("us", 1), strokes("them", -1), course)
    )
