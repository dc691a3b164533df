"""Slips above the stage, for what isn't about the cards."""

from htpy import Node, button, div, p

from spades.ui.browser.dom import by_id, paint
from spades.ui.core.widgets import icon


class Notices:
    def __init__(self) -> None:
        self._slips: dict[str, Node] = {}

    def show(self, key: str, text: str, offer: tuple[str, str] | None = None) -> None:
        """Show a slip until it is dismissed. `offer` is a button's name and its action."""
        self._slips[key] = div(".notice")[
            p[text],
            offer and button(".notice__offer", data_action=offer[1])[offer[0]],
            button(data_action="dismiss", data_value=key, aria_label="Dismiss")[icon("close")],
        ]
        self._draw()

    def dismiss(self, key: str) -> None:
        if self._slips.pop(key, None):
            self._draw()

    def _draw(self) -> None:
        paint(by_id("notices"), list(self._slips.values()))
