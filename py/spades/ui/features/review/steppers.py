"""The four buttons under a sheet that steps through a hand, and the keys that do the same."""

from collections.abc import Callable
from functools import cache

from htpy import button, div, span
from markupsafe import Markup

from spades.app.features.review.walk import Walk
from spades.ui.browser.dom import Event, by_id, document, listen, set_attributes
from spades.ui.core.page import Page
from spades.ui.core.widgets import icon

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
                data_action="review-step",
                data_value=key,
                aria_label=name.format(whose),
                aria_keyshortcuts=key,
                title=name.format(whose),
            )[span[icon("down"), "Shift" in key and icon("down")]]
            for key, name in STEPPERS.items()
        )
    ]
    return Markup(group)


def listen_for(page: Page, is_showing: Callable[[], bool], press: Callable[[str], None]) -> None:
    """`press` gets each step's key while the sheet shows."""

    def key_pressed(event: Event) -> None:
        is_browsers = event.ctrlKey or event.altKey or event.metaKey
        key = f"{'Shift+' * event.shiftKey}{event.key}"
        if is_showing() and key in _KEYS and not (page.is_covered or is_browsers):
            event.preventDefault()
            press(key)

    def attend() -> None:
        if is_showing():
            page.actions["review-step"] = lambda control: press(control.dataset.value)

    listen(document, "keydown", key_pressed)
    page.sheets.changed.connect(attend)


def draw(walk: Walk) -> None:
    targets = walk.targets()
    for control in by_id("sheet-buttons").querySelectorAll("button"):
        is_stuck = targets[control.dataset.value] == walk.step
        set_attributes(control, {"aria-disabled": "true" if is_stuck else None})
