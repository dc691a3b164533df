"""The graph of the hand's expected result after each choice. A slider lies over it."""

from htpy import Node, b, path, svg

from spades.app.features.review.study import Study
from spades.app.features.review.verdicts import rounded
from spades.app.features.review.walk import Walk
from spades.app.words import signed
from spades.ui.browser.dom import by_id, paint, set_attributes

_LEAST_SPAN = 60  # points, so that a quiet hand looks quiet


def draw_cursor(walk: Walk) -> None:
    study, last = walk.study, len(walk.study.hand.moves)
    step = walk.detour.place + 1 if walk.detour else walk.step
    made = [place for place in study.verdicts if place < step]
    words, figure = "Expected gain in your lead", ""
    if step == last:
        words, figure = "Your lead gained, bags included", signed(round(study.result))
    elif made:
        figure = signed(rounded(study.pricings[made[-1]].expected))
    paint(by_id("review-expected"), [words, " ", b[figure]])
    slider = by_id("review-slider")
    spoken = f"Move {step} of {last}" + (f". {words}: {figure}" if figure else "")
    set_attributes(slider, {"max": str(last), "aria-valuetext": spoken})
    slider.value = str(step)


def curve(study: Study) -> Node:
    if not (verdicts := study.verdicts):
        return None
    # At each choice: what the best move would have kept, and what the player's did.
    stops = []
    for place, verdict in verdicts.items():
        after = study.pricings[place].expected
        stops.append((place + 1, after + verdict.points * verdict.is_fault, after))
    last = len(study.hand.moves)
    corners = [(step, value) for step, *values in stops for value in values]
    corners = [(0, corners[0][1]), *corners, (last, study.result)]
    values = [0, *(value for _, value in corners)]
    middle, span = (max(values) + min(values)) / 2, max(max(values) - min(values), _LEAST_SPAN)

    def at(step: int, value: float) -> str:
        return f"{100 * step / last:.1f} {50 - 76 * (value - middle) / span:.0f}"

    line = "L".join(at(*corner) for corner in corners)
    return svg(viewBox="0 0 100 100", preserveAspectRatio="none", aria_hidden="true")[
        path(".review-graph__area", d=f"M{at(0, 0)}L{line}L{at(last, 0)}Z"),
        path(".review-graph__zero", d=f"M{at(0, 0)}H100"),
        path(".review-graph__line", d=f"M{line}"),
        (
            path(d=f"M{at(step, before)}L{at(step, after)}", data_grade=verdict.grade)
            for (step, before, after), verdict in zip(stops, verdicts.values(), strict=True)
        ),
    ]
