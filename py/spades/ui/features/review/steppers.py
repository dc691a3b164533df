"""The four buttons under a sheet that steps through a hand, and the keys that do the same."""

from functools import cache
from typing import Protocol

from htpy import button, div, span
from markupsafe import Markup

from spades.app.features.review.walk import Walk
from spades.ui.browser.dom import Event, by_id, document, listen, set_attributes
from spades.ui.core.page import Page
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


def warm_up() -> None:
    frame()


@cache
def frame(whose: str = "Your") -> Markup:
    group = div(".review-steppers", role="group", aria_label="Step through the hand")[
        (
            button(
                class_=[
                    "button",
                    {"button--strong": "Shift" not in key, "is-forward": "Right" in key},
                ],
                type="button",
                data_action=actions.STEP,
                data_value=key,
                aria_label=name.format(whose),
                aria_keyshortcuts=key,
                title=name.format(whose),
            )[span[icon("down"), "Shift" in key and icon("down")]]
            for key, name in STEPPERS.items()
        )
    ]
    return Markup(group)


class SteppedSheet(Protocol):
    @property
    def is_showing(self) -> bool: ...
    def press(self, key: str) -> None: ...


def install(page: Page, *sheets: SteppedSheet) -> None:
    """The buttons and keys go to whichever of the sheets is showing."""

    def press(key: str) -> None:
        for sheet in sheets:
            if sheet.is_showing:
                sheet.press(key)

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
