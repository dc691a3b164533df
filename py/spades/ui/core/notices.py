"""Notices at the top of the page, for news that isn't about the cards."""

from htpy import Node, button, div, p

from spades.app.pacing.picture import Picture
from spades.ui.browser.dom import by_id, paint
from spades.ui.core.actions import DISMISS, Action
from spades.ui.core.widgets import icon


class Notices:
    def __init__(self) -> None:
        self._notices: dict[str, Node] = {}
        self._passing: set[str] = set()

    def show(self, key: str, text: str, offer: tuple[str, Action] | None = None) -> None:
        """Show a notice until it is dismissed. `offer` is a button's name and its action."""
        self._passing.discard(key)
        self._notices[key] = div(".notice")[
            p[text],
            offer and button(".notice__offer", data_action=offer[1])[offer[0]],
            button(data_action=DISMISS, data_value=key, aria_label="Dismiss")[icon("close")],
        ]
        self._draw()

    def mention(self, key: str, text: str) -> None:
        """Show a notice that needs no answer, until the player goes on with the game."""
        self.show(key, text)
        self._passing.add(key)

    def follow(self, picture: Picture) -> None:
        if any(c.is_jump or (c.move and c.move[0].phase != "wait") for c in picture.news):
            while self._passing:
                self.dismiss(self._passing.pop())

    def dismiss(self, key: str) -> None:
        if self._notices.pop(key, None):
            self._draw()

    def _draw(self) -> None:
        paint(by_id("notices"), list(self._notices.values()))
