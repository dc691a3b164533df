"""The parts of the review that never change. `sheet` fills them in."""

from functools import cache

from htpy import button, div, h3, p, progress, section, small, span
from markupsafe import Markup

from spades.engine.seats import SEATS
from spades.ui.core.widgets import icon, plain_button
from spades.ui.features.review.board import seat_frame

# Each stepper's name, by the key that does the same.
STEPPERS = {
    "Shift+ArrowLeft": "Your previous choice",
    "ArrowLeft": "Step back",
    "ArrowRight": "Step forward",
    "Shift+ArrowRight": "Your next choice",
}


def warm_up() -> None:
    body()
    steppers()


@cache
def body() -> Markup:
    frame = div("#review.review")[
        section(".review__lead", aria_label="Findings")[
            div("#review-par.review-par"),
            div(".review-status")[
                p("#review-headline", role="status"),
                small("#review-effort"),
                progress("#review-progress", max="100", aria_label="Simulation"),
                plain_button("Resume", "review-resume", id="review-resume", hidden=True),
            ],
            div("#review-mistakes"),
        ],
        div(".review__replay")[
            section("#review-board.review__board", aria_label="The four hands")[
                map(seat_frame, SEATS)
            ],
            section("#review-caption.review__caption", aria_label="This move")[
                p("#review-move", role="status"),
                plain_button("Try again", "review-practice", id="review-practice", hidden=True),
                div("#review-comment"),
            ],
        ],
        section(".review__prices", aria_labelledby="review-prices-title")[
            h3("#review-prices-title.heading")["Your choices"],
            p("#review-agreement"),
            div("#review-prices"),
            p(".review__method")[
                "Both moves are played out on the same deals, drawn to fit only what you could "
                "know then. A price is the average change in your lead, bags included, ± its "
                "margin of error. Par is one deal, so luck has a part in it."
            ],
        ],
    ]
    return Markup(frame)


@cache
def steppers() -> Markup:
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
                aria_label=name,
                aria_keyshortcuts=key,
                title=name,
            )[span[icon("down"), "Shift" in key and icon("down")]]
            for key, name in STEPPERS.items()
        )
    ]
    return Markup(group)
