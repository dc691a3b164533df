"""The drawings that scenes add to the page. The stylesheets animate them."""

import pkgutil
from cmath import rect, tau
from functools import cache, partial

from htpy import Node, b, div, img, path, span, svg
from markupsafe import Markup

from spades.app.play.roster import Roster
from spades.engine.seats import SEATS, Seat
from spades.ui.core.widgets import portrait

_SPARKS = 22
# Each rocket's place across and down the sky, its size, its color and its place in the order.
_ROCKETS = (
    (27, 38, 1.0, "#ffd96a", 0),
    (74, 30, 1.1, "#9cc9ff", 1),
    (50, 56, 1.35, "#fff3cf", 2),
    (16, 68, 0.75, "#ff9d94", 3),
    (85, 64, 0.85, "#ffd96a", 4),
    (42, 24, 0.8, "#a6f0cf", 5),
)
# Each rose's place across the stage, its turn as it lands, and its place in the order.
_ROSES = (
    (9, 70, 2),
    (21, -100, 5),
    (34, 105, 0),
    (48, -75, 6),
    (62, 80, 3),
    (76, -110, 1),
    (90, -70, 4),
)


@cache
def soldier() -> Markup:
    """Inline, so that the stylesheet can move his arm and his sword."""
    drawing = pkgutil.get_data(__package__, "soldier.svg") or b""
    return Markup(div(".sentry.prop")[Markup(drawing.decode())])


def warm_up() -> None:
    soldier()
    fireworks()


def _rays(start: float, end: float, width: float, **looks: float | str) -> Node:
    """One segment of every ray of a burst, from `start` to `end` of its length."""
    tips = (rect(72 if ray % 2 else 100, tau * ray / _SPARKS) for ray in range(_SPARKS))
    lines = "".join(
        f"M{tip.real * start:.1f} {tip.imag * start:.1f}L{tip.real * end:.1f} {tip.imag * end:.1f}"
        for tip in tips
    )
    styles = {name: str(value) for name, value in looks.items()}
    return path(styles, d=lines, stroke_width=str(width))


@cache
def fireworks() -> Markup:
    """Each burst is one drawing: moving its sparks one by one stalls a frame."""
    sparks = span[
        svg(viewBox="-100 -100 200 200", aria_hidden="true")[
            _rays(0.45, 0.9, 3, opacity=0.35),
            _rays(0.7, 0.9, 3.5, opacity=0.8),
            _rays(0.32, 0.32, 6),
            _rays(0.95, 0.95, 10, opacity=0.8),
            _rays(0.95, 0.95, 5.5, stroke="#fff"),
        ]
    ]
    return Markup(
        div(".fireworks.prop")[
            (
                div(style=f"left:{x}%;top:{y}%;--size:{size};color:{color};--order:{order}")[sparks]
                for x, y, size, color, order in _ROCKETS
            )
        ]
    )


def curtain_call(winners: tuple[Seat, ...], roster: Roster) -> Node:
    """The whole cast in front of the curtain, with the winners in the middle."""
    others = [seat for seat in SEATS if seat not in winners]
    cast = [others[0], *winners, *others[1:]]
    guard = img(".curtain-call__guard", src="art/soldier.svg", alt="")
    rose = partial(img, ".rose", src="art/rose.svg", alt="")
    roses = _ROSES if roster.has_person(winners) else ()
    return div(".curtain-call.prop", aria_hidden="true")[
        div(".curtain-call__drape"),
        div(".curtain-call__drape"),
        div(".curtain-call__cast")[
            guard,
            (
                div(class_={"is-star": seat in winners})[
                    portrait(roster.faces[seat]), b[roster.name(seat)]
                ]
                for seat in cast
            ),
            guard,
        ],
        (rose(style=f"left:{x}%;--turn:{turn}deg;--order:{n}") for x, turn, n in roses),
    ]
