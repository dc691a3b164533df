"""The parts of the review that never change. `sheet` fills them in."""

from functools import cache

from htpy import div, h3, input, p, progress, section, small
from markupsafe import Markup

from spades.app.features.review.seating import computer_seats
from spades.app.play.lineup import Levels
from spades.app.play.roster import Roster
from spades.engine.rules import Rules
from spades.ui.core.widgets import plain_button
from spades.ui.features.review import actions, board, steppers
from spades.ui.features.review.findings import margins_button


def warm_up() -> None:
    body(Roster.solo(Rules(), Levels()))
    steppers.frame()


def body(roster: Roster) -> Markup:
    return _around_the_board().format(board.frame(roster, computer_seats(roster)))


@cache
def _around_the_board() -> Markup:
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
            "{}",
            section("#review-caption.review__caption", aria_label="This move")[
                p("#review-move", role="status"),
                p("#review-why.review-reason", role="status"),
                div(
                    "#review-options.review-options",
                    role="group",
                    aria_label="Every move and its price, to play out",
                    hidden=True,
                ),
                div("#review-comment"),
                div("#review-actions.review-actions", hidden=True)[
                    margins_button(),
                    plain_button("As played", actions.SHOW, id="review-return", hidden=True),
                    plain_button("Try again", actions.PRACTICE, id="review-practice"),
                ],
            ],
        ],
        section("#review-choices.review__prices", aria_labelledby="review-prices-title")[
            h3("#review-prices-title.heading")["Your choices"],
            p("#review-agreement"),
            div("#review-prices"),
            p(".review__method")[
                "Every move is played out on the same deals, drawn to fit only what you could "
                "know then. Its price is how much less it adds to your lead than the best one, "
                "bags included. Margins shows how far off each price may be. Par is one deal, so "
                "luck has a part in it."
            ],
        ],
    ]
    return Markup(frame)


def replay_body(roster: Roster) -> Markup:
    caption = section("#review-caption.review__caption")[p("#review-move", role="status")]
    return Markup(div(".review.review--replay")[board.frame(roster), caption])
