"""The toolbar. Its buttons are only ever shown or hidden, never replaced, so no tap is lost."""

from collections.abc import Callable
from functools import cache

from htpy import Node, button, nav

from spades.app.pacing.picture import Picture
from spades.ui.browser.dom import by_id, paint, set_attributes
from spades.ui.core.controls import Control, controls_in
from spades.ui.core.memo import when_changed
from spades.ui.core.widgets import icon


def toolbar() -> Node:
    """As it is on the first screen."""
    return nav(".toolbar", aria_label="Table")[
        (
            button(".tool", _state(tool, Picture()), id=_id(tool), data_action=tool.action)[
                _label(*tool.label(Picture()))
            ]
            for tool in controls_in("toolbar")
        )
    ]


def draw(picture: Picture) -> None:
    for tool, draw_tool in _drawers():
        draw_tool(picture.layout, tool, _state(tool, picture), tool.label(picture))


def _id(tool: Control) -> str:
    return f"tool-{tool.action}"


def _label(name: str, symbol: str) -> Node:
    return icon(symbol), name


def _state(tool: Control, picture: Picture) -> dict[str, str | bool | None]:
    return {
        "hidden": not tool.is_shown(picture),
        "disabled": not tool.is_enabled(picture),
        "aria-pressed": tool.is_pressed and str(tool.is_pressed(picture)).lower(),
    }


def _draw_tool(tool: Control, state: dict[str, str | bool | None], label: tuple[str, str]) -> None:
    set_attributes(by_id(_id(tool)), state)
    if label != (tool.name, tool.symbol):  # a label that can change
        paint(by_id(_id(tool)), _label(*label))


@cache
def _drawers() -> list[tuple[Control, Callable[..., None]]]:
    """Each tool remembers what it last drew, so only those that have changed are drawn."""
    return [(tool, when_changed(_draw_tool)) for tool in controls_in("toolbar")]
