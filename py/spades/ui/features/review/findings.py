"""What the review has found: par, how far it has got, the costliest mistakes, and every price."""

from htpy import Node, b, button, div, h3, p, small, span

from spades.app.review.par import our_points
from spades.app.review.study import Price, Study
from spades.app.review.tally import FEWEST_DEALS
from spades.engine.seats import YOU
from spades.ui.core.widgets import plain_button
from spades.ui.core.words import counted, side_name, signed
from spades.ui.features.review import wording
from spades.ui.features.review.board import verdict_line

MISTAKES_LED_WITH = 2


def against_par(study: Study) -> Node:
    rules, points, par = study.hand.rules, our_points(study.hand), study.par
    standing = ""
    if par is not None:
        side = "above" if points > par else "below"
        standing = "Level with par" if points == par else f"{abs(points - par)} {side} par"
    return [
        p[small[side_name(rules, rules.side_of(YOU))], " ", b[signed(points)]],
        p[small["Par"], " ", b["…" if par is None else signed(par)]],
        p(".review-par__standing")[span[standing], " ", small["Par: Expert in your seat"]],
    ]


def headline(study: Study, has_failed: bool) -> str:
    """It changes seldom, since screen readers speak each change."""
    if has_failed:
        return "The simulation stopped before it could finish."
    if study.par is None:
        return "Comparing your moves with Expert’s…"
    if not study.tallies:
        return "Expert would have done just as you did." if study.choices else "You had no choices."
    if count := len(study.mistakes):
        more = " The two costliest come first." if count > MISTAKES_LED_WITH else ""
        return f"{counted(count, 'clear mistake')}.{more}"
    if any(tally.deals < FEWEST_DEALS for tally in study.tallies):
        return f"Pricing {counted(len(study.tallies), 'move')} against Expert’s…"
    return "No clear mistakes." if study.progress == 1 else "No clear mistakes so far."


def effort(study: Study, has_failed: bool) -> str:
    if has_failed or not study.tallies:
        return ""
    if not study.deals:
        return "Starting"
    refining = study.progress == 1 and not study.is_exact
    return f"{study.deals:,} deals" + (", refining" if refining else "")


def mistake_frame(place: str) -> Node:
    """The buttons are never repainted, so a tap on one is never lost."""
    return div(".review-mistake", role="group", aria_labelledby=f"review-mistake-{place}")[
        div(),
        div(".review-mistake__actions")[
            plain_button("Show me", "review-show", data_value=place),
            plain_button("Try again", "review-practice", strong=True, data_value=place),
        ],
    ]


def mistake(price: Price) -> Node:
    choice = price.choice
    return [
        h3(id=f"review-mistake-{choice.place}")[
            wording.moment(choice), ": ", wording.deed(YOU, choice.played, choice.view.table)
        ],
        verdict_line(price),
        p(".review-reason")[wording.reasons(price)],
    ]


def price_frame(place: str) -> Node:
    return button(".review-price", type="button", data_action="review-show", data_value=place)


def price_row(price: Price) -> Node:
    choice, tally = price
    return [
        span[
            b[wording.moment(choice)],
            " ",
            span[
                small["You "],
                wording.token(choice.played, choice.view.rules.pack),
                small[" Expert "],
                wording.token(choice.advised, choice.view.rules.pack),
            ],
        ],
        " ",
        span(".review-verdict", data_verdict=tally.verdict)[
            span(".review-badge")[wording.title(tally)], " ", b[wording.amount(tally)]
        ],
    ]


def agreement(study: Study) -> str:
    if study.par is None or not study.choices:
        return ""
    agreed = len(study.choices) - len(study.tallies)
    return f"You matched Expert in {agreed} of {counted(len(study.choices), 'choice')}."
