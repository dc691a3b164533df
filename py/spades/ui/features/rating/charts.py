"""The rating on its scale, and over time."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from htpy import Node, path

from spades.app.features.rating.rating import Reading
from spades.app.features.rating.scale import MARKS
from spades.ui.core.dates import day_name
from spades.ui.core.shapes import chart, line, pip, plot, rect, text

_LAST_MARK = max(MARKS.values())
_MARKS_IN_WORDS = ", ".join(f"{level.capitalize()} {mark:g}" for level, mark in MARKS.items())


def _worst(readings: Sequence[Reading]) -> int:
    """Where a scale ends, so that it holds every mark and every reading."""
    return 10 * ceil(max(1.2 * _LAST_MARK, *(reading.points for reading in readings), 0) / 10)


def _height(points: float, worst: int, least_for_marks: float) -> float:
    """From 0 at `worst` to 1 at the judge. The marks are evenly spaced, and what lies past them is
    squeezed if it must be, so that there is always room for their names."""
    points, share = min(max(points, 0), worst), max(_LAST_MARK / worst, least_for_marks)
    if points <= _LAST_MARK:
        steps = pairwise(sorted(MARKS.values()))
        passed = sum(min(max((points - low) / (high - low), 0), 1) for low, high in steps)
        return 1 - share * passed / (len(MARKS) - 1)
    return (1 - share) * (worst - points) / (worst - _LAST_MARK)


def scale(reading: Reading | None) -> Node:
    worst = _worst([reading] if reading else [])

    def x(points: float) -> float:
        return 3 + 90 * _height(points, worst, 0.8)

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
    shapes += [line("axis", 3, 3, 54, 62), text("label", 3, 64, worst, 2.2)]
    return chart("scale", description, [*shapes, line("axis", 0, 100, 58, 58)], top)


def over_time(readings: Sequence[Reading]) -> Node:
    first, last = readings[0], readings[-1]
    left, worst = 20, _worst(readings)

    def y(points: float) -> float:
        return 84 - 78 * _height(points, worst, 0.5)

    def points(margins: int) -> list[str]:
        heights = [(r.hands, y(r.points + margins * r.margin)) for r in readings]
        if len(heights) == 1:
            return [f"{x} {heights[0][1]:.1f}" for x in (0, 100)]
        step = 100 / max(last.hands - first.hands, 1)
        return [f"{(hands - first.hands) * step:.1f} {height:.1f}" for hands, height in heights]

    shapes = [
        text("start", left, 84, f"{day_name(first.date)}, hand {first.hands}", 1.3),
        text("scale", 100, 84, f"{day_name(last.date)}, hand {last.hands}", 1.3),
        line("grid", left, 100, 84, 84),
        text("scale", left - 2, 84, worst, 0.35),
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
