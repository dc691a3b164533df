"""The review's findings: par, progress, the costliest mistakes, and every price."""

from collections import Counter

from htpy import Node, b, button, div, h3, p, small, span

from spades.app.features.review.par import our_points
from spades.app.features.review.study import Study
from spades.app.features.review.verdicts import FAULTS
from spades.app.play.roster import YOU
from spades.app.words import counted, signed
from spades.ui.browser.dom import by_id
from spades.ui.core.widgets import plain_button
from spades.ui.core.words import side_name
from spades.ui.features.review import actions, wording

MISTAKES_SHOWN = 2


def against_par(study: Study) -> Node:
    rules, points, par = study.hand.rules, our_points(study.hand), study.par
    standing = ""
    if par is not None:
        side = "above" if points > par else "below"
        standing = "Level with par" if points == par else f"{abs(points - par)} {side} par"
    return [
        p[small[side_name(study.roster, rules, rules.side_of(YOU))], " ", b[signed(points)]],
        p[small["Par"], " ", b["…" if par is None else signed(par)]],
        p(".review-par__standing")[span[standing], " ", small["Par: Expert in your seat"]],
    ]


def headline(study: Study, has_failed: bool) -> str:
    """The review's status in a sentence. It changes rarely, as screen readers speak each change."""
    if has_failed:
        return "The simulation stopped before it could finish."
    if not study.can_price:
        return "This browser can’t price your moves. You can still step through the hand."
    end = "." if study.progress == 1 else " so far."
    if found := Counter(verdict.grade for verdict in study.faults.values()):
        grades = (counted(found[grade], grade) for grade in FAULTS[::-1] if found[grade])
        return ", ".join(grades) + end
    if not study.is_priced:
        return "Pricing your moves…"
    if not study.pricings:
        return "You had no choices."
    return "No clear mistakes" + end


def effort(study: Study) -> str:
    return f"{study.playouts:,} moves played out" if study.playouts else ""


def _graded(study: Study, place: int) -> Node:
    verdict = study.verdict_at(place)
    is_early = study.pricings[place].is_provisional and wording.shown_grade(verdict) != "open"
    return [wording.grade_and_cost(verdict), is_early and small[" so far"]]


def verdict_line(study: Study, place: int) -> Node:
    shown_grade = wording.shown_grade(study.verdict_at(place))
    return p(".review-verdict", data_grade=shown_grade)[_graded(study, place)]


def margins_button() -> Node:
    return plain_button("Margins", actions.MARGINS, aria_pressed="false")


def mistake_frame(place: str) -> Node:
    """The buttons are never repainted, so a tap on one is never lost."""
    return div(".review-mistake", role="group", aria_labelledby=f"review-mistake-{place}")[
        div(),
        div(".review-actions")[
            margins_button(),
            plain_button("Show me", actions.SHOW, data_value=place),
            plain_button("Try again", actions.PRACTICE, strong=True, data_value=place),
        ],
    ]


def mistake(study: Study, place: int) -> Node:
    view, played = study.pricings[place].choice
    sentence = wording.move_sentence(YOU, played, view.table, study.roster)
    return [
        h3(id=f"review-mistake-{place}")[wording.stage_name(view.table, played), ": ", sentence],
        verdict_line(study, place),
        p(".review-reason")[wording.reasons(study, place)],
    ]


def price_frame(place: str) -> Node:
    return button(".review-price", type="button", data_action=actions.SHOW, data_value=place)


def price_row(study: Study, place: int) -> Node:
    (view, played), verdict = study.pricings[place].choice, study.verdict_at(place)
    better: Node = None
    if verdict and verdict.is_fault:
        better = [small[" Better "], wording.move_chips(verdict.better, view.table)]
    return [
        span[
            b[wording.stage_name(view.table, played)],
            " ",
            span[small["You "], wording.move_chips(played, view.table), better],
        ],
        " ",
        span(".review-verdict", data_grade=wording.shown_grade(verdict))[_graded(study, place)],
    ]


def mark_row(place: int | None) -> None:
    rows = by_id("review-prices")
    if marked := rows.querySelector("[aria-current]"):
        marked.removeAttribute("aria-current")
    if row := rows.querySelector(f'[data-value="{place}"]'):
        row.setAttribute("aria-current", "step")


def agreement(study: Study) -> str:
    if not (study.is_priced and study.pricings):
        return ""
    unsure = study.provisional
    sound = len(study.pricings.keys() - study.faults.keys() - set(unsure))
    words = f"No clear loss in {sound} of {counted(len(study.pricings), 'choice')}."
    if not unsure:
        return words
    waiting = f"Still pricing {counted(len(unsure), 'choice')}."
    return f"{words} {waiting}" if sound else waiting
