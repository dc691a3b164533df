"""The rating on its scale, and over time."""

from collections.abc import Sequence

from htpy import Node

from spades.app.rating.rating import Reading
from spades.app.rating.scale import MARKS
from spades.ui.core.dates import day_name
from spades.ui.features.records.shapes import chart, line, path, pip, plot, rect, text

_WORST = 1.25 * max(MARKS.values())
_MARKS_IN_WORDS = ", ".join(f"{level.capitalize()} {mark:g}" for level, mark in MARKS.items())


def _height(points: float) -> float:
    """From 0 to 1, at the judge."""
    return 1 - min(max(points, 0) / _WORST, 1)


def scale(reading: Reading | None) -> Node:
    def x(points: float) -> float:
        return 3 + 90 * _height(points)

    shapes, description, top = [], f"Points given away a hand: {_MARKS_IN_WORDS}.", None
    if reading:
        _, _, points, margin = reading
        shapes += [rect("band", x(points + margin), x(points - margin), 36, 58)]
        shapes += [line("needle", x(points), x(points), 28, 58)]
        top = pip(x(points))
        description += f" You {max(points, 0):.1f}, give or take {margin:.1f}."
    for level, mark in MARKS.items():
        shapes += [
            line("axis", x(mark), x(mark), 50, 64),
            text("figure", x(mark), 64, level.capitalize(), 1.1),
            text("label", x(mark), 64, f"{mark:g}", 2.2),
        ]
    return chart("scale", description, [*shapes, line("axis", 0, 100, 58, 58)], top)


def over_time(readings: Sequence[Reading]) -> Node:
    first, last = readings[0], readings[-1]
    left = 20

    def y(points: float) -> float:
        return 84 - 78 * _height(points)

    def points(margins: int) -> list[str]:
        heights = [(r.hands, y(r.points + margins * r.margin)) for r in readings]
        if len(heights) == 1:
            return [f"{x} {heights[0][1]:.1f}" for x in (0, 100)]
        step = 100 / max(last.hands - first.hands, 1)
        return [f"{(hands - first.hands) * step:.1f} {height:.1f}" for hands, height in heights]

    shapes = [
        text("start", left, 84, f"{day_name(first.date)}, hand {first.hands}", 1.3),
        text("scale", 100, 84, f"{day_name(last.date)}, hand {last.hands}", 1.3),
    ]
    for level, mark in MARKS.items():
        shapes.append(line("grid", left, 100, y(mark), y(mark)))
        shapes.append(text("scale", left - 2, y(mark), level.capitalize(), 0.35))
    band = path(".chart__band.chart__band--sheer", d=f"M{' '.join(points(1) + points(-1)[::-1])}Z")
    description = (
        f"Your rating over time: {max(first.points, 0):.1f} after {first.hands} hands, "
        f"and {max(last.points, 0):.1f} after {last.hands}."
    )
    course = path(".chart__line", d=f"M{' '.join(points(0))}")
    return chart("over-time", description, shapes, plot(left, band, course))
