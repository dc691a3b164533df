"""The four buttons under a sheet that steps through a hand, and the keys that do the same."""

from abc import ABC, abstractmethod
from functools import cache

from htpy import Node, button, div, span
from markupsafe import Markup

from spades.app.features.review.walk import Walk
from spades.ui.browser.dom import Event, by_id, document, listen, set_attributes
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import icon
from spades.ui.features.review import actions

# Each stepper's name, by the key that does the same.
STEPPERS = {
    "Shift+ArrowLeft": "{} previous choice",
    "ArrowLeft": "Step back",
    "ArrowRight": "Step forward",
    "Shift+ArrowRight": "{} next choice",
}
_KEYS = (*STEPPERS, "Home", "End")


@cache
def frame(whose: str = "Your") -> Markup:
    def stepper(key: str) -> Node:
        name = STEPPERS[key].format(whose)
        return button(
            class_=["button", {"button--strong": "Shift" not in key, "is-forward": "Right" in key}],
            type="button",
            data_action=actions.STEP,
            data_value=key,
            aria_label=name,
            aria_keyshortcuts=key,
            title=name,
        )[span[icon("down"), "Shift" in key and icon("down")]]

    group = div(".review-steppers", role="group", aria_label="Step through the hand")
    return Markup(group[map(stepper, STEPPERS)])


class SteppedSheet(ABC):
    _page: Page
    _sheet: Sheet | None = None
    walk: Walk

    @property
    def is_showing(self) -> bool:
        return self._sheet is not None and self._page.sheets.top is self._sheet

    @abstractmethod
    def moved(self) -> None:
        """Draw the step that the walk has come to."""


def install(page: Page, *sheets: SteppedSheet) -> None:
    """The buttons and keys go to whichever of the sheets is showing."""

    def press(key: str) -> None:
        for sheet in sheets:
            if sheet.is_showing:
                sheet.walk.press(key)
                sheet.moved()

    def key_pressed(event: Event) -> None:
        if not any(sheet.is_showing for sheet in sheets) or page.is_covered:
            return
        key = f"{'Shift+' * event.shiftKey}{event.key}"
        if key in _KEYS and not (event.ctrlKey or event.altKey or event.metaKey):
            event.preventDefault()
            press(key)

    listen(document, "keydown", key_pressed)
    page.handle({actions.STEP: lambda control: press(control.dataset.value)})


def draw(walk: Walk) -> None:
    targets = walk.targets()
    for control in by_id("sheet-buttons").querySelectorAll("button"):
        is_stuck = targets[control.dataset.value] == walk.step
        set_attributes(control, {"aria-disabled": "true" if is_stuck else None})
