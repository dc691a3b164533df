"""The parts of the review that never change. `sheet` fills them in."""

from functools import cache

from htpy import button, div, h3, input, p, progress, section, small, span
from markupsafe import Markup

from spades.engine.seats import SEATS
from spades.ui.core.widgets import icon, plain_button
from spades.ui.features.review.board import seat_frame
from spades.ui.features.review.findings import margins_button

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
            ],
            div("#review-mistakes"),
        ],
        div(".review__replay")[
            div("#review-graph.review-graph")[
                small("#review-expected", aria_hidden="true"),
                div("#review-curve"),
                input("#review-slider", type="range", min="0", value="0", aria_label="Move"),
            ],
            section("#review-board.review__board", aria_label="The four hands")[
                map(seat_frame, SEATS)
            ],
            section("#review-caption.review__caption", aria_label="This move")[
                p("#review-move", role="status"),
                div(
                    "#review-options.review-options",
                    role="group",
                    aria_label="Every move and its price, to play out",
                    hidden=True,
                ),
                div("#review-comment"),
                div("#review-actions.review-actions", hidden=True)[
                    margins_button("±"),
                    plain_button("As played", "review-show", id="review-return", hidden=True),
                    plain_button("Try again", "review-practice", id="review-practice"),
                ],
            ],
        ],
        section(".review__prices", aria_labelledby="review-prices-title")[
            h3("#review-prices-title.heading")["Your choices"],
            p("#review-agreement"),
            div("#review-prices"),
            p(".review__method")[
                "Every move is played out on the same deals, drawn to fit only what you could "
                "know then. Its price is how much less it adds to your lead than the best one, "
                "bags included. Par is one deal, so luck has a part in it."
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
