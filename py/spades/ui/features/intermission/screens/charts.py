"""Small charts that stretch to their box. Labels are HTML, so they never stretch with it."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, starmap

from htpy import Element, Node, div, i, path, span, svg

from spades.ui.features.intermission.screens.office import decor


def series_color(index: int) -> str:
    return f"var(--series-{index + 1})"


def lines(series: Sequence[Sequence[int]], high: int) -> Element:
    """The first series is filled; the rest are dashed, for comparison."""
    traces = [
        " ".join(
            f"{100 * n / (len(values) - 1):.1f},{100 * (high - value) / high:.1f}"
            for n, value in enumerate(values)
        )
        for values in series
    ]
    return svg(".office-lines", viewBox="0 0 100 100", preserveAspectRatio="none")[
        path(d=f"M0,100 {traces[0]} 100,100z"), [path(d=f"M{trace}") for trace in traces]
    ]


def columns(groups: Iterable[Sequence[int]], high: int) -> Element:
    def bar(series: int, value: int) -> Element:
        return i(style=f"height:{value / high:.1%};background:{series_color(series)}")

    return div(".office-columns")[(div[starmap(bar, enumerate(group))] for group in groups)]


def ceiling(largest: int, step: int) -> int:
    """The top of an axis whose four divisions are each a multiple of `step`."""
    return (largest // (4 * step) + 1) * 4 * step


def plot(marks: Node, high: int, labels: Iterable[str]) -> Element:
    """Axes for dollar amounts around `lines` or `columns`."""
    return decor(".office-plot")[
        div[(span[f"${high * n // 4000:,}K"] for n in range(4, -1, -1))],
        div[marks],
        div[(span[label] for label in labels)],
    ]


def key(index: int, label: str) -> Element:
    return span(".office-key")[i(style=f"background:{series_color(index)}"), label]


def legend(*labels: str) -> Element:
    return decor(".office-legend")[[key(n, label) for n, label in enumerate(labels)]]


def donut(values: Sequence[int], middle: Node) -> Element:
    total = sum(values)
    stops = ",".join(
        f"{series_color(n)} 0 {end / total:.1%}" for n, end in enumerate(accumulate(values))
    )
    return decor(".office-donut")[div(style=f"background:conic-gradient({stops})")[span[middle]]]


def meter(fraction: float) -> Element:
    return span(".office-meter")[i(style=f"width:{fraction:.0%}")]
