"""How the review names moves and words its verdicts."""

from functools import lru_cache

from htpy import Node, b, small, span

from spades.app.features.review.pricing import Pricing
from spades.app.features.review.study import Study
from spades.app.features.review.verdicts import LEAST_CHANCE, Verdict, cost_in_words, rounded
from spades.app.play.roster import Roster
from spades.app.words import counted, signed
from spades.bots import explain
from spades.engine.moves import Move, Pass, Play, bid_name, is_nil
from spades.engine.seats import Seat
from spades.engine.table import Table
from spades.ui.core.cards import card_chips
from spades.ui.core.words import (
    cards_of,
    contract_named,
    has_own_share,
    move_name,
    move_verb,
    seat_bid,
)

_explain = lru_cache(maxsize=32)(explain)


def stage_name(table: Table, move: Move) -> str:
    if isinstance(move, Play):
        return f"Trick {len(table.plays) // 4 + 1}"
    return "Passing" if isinstance(move, Pass) else "Bidding"


def move_chips(move: Move, table: Table) -> Node:
    """A move as small chips: its cards, or the bid or suit that was chosen."""
    return card_chips(cards_of(move), table.rules.pack) or b(".chip")[move_name(move, table)]


def move_sentence(seat: Seat, move: Move, table: Table, roster: Roster) -> Node:
    """A move as a sentence with chips, such as `Earl leads` followed by the card."""
    if contract_named(table, move):
        return [roster.does(seat, "make"), " it ", move_chips(move, table)]
    verb = "lead" if isinstance(move, Play) and not table.trick else move_verb(move)
    return [roster.does(seat, verb), " ", move_chips(move, table)]


def shown_grade(verdict: Verdict | None) -> str:
    return "open" if verdict is None or verdict.is_open else verdict.grade


def figure(verdict: Verdict | None) -> str:
    """A move's price in brief, such as `−35`, `−4%` or `best`."""
    if verdict is None:
        return "…"
    if verdict.grade == "best":
        return "best"
    if verdict.is_about_the_match:
        return f"−{rounded(100 * verdict.chance)}%"
    # Only a move that trades the match for points can score more than the best one.
    return signed(-rounded(max(verdict.points, min(verdict.points_lost.most, 0))))


def margin(verdict: Verdict) -> str:
    if verdict.is_about_the_match:
        return f"±{max(round(100 * verdict.chance_lost.margin), 1)}%"
    return f"±{max(round(verdict.margin), 1)}"


def grade_and_cost(verdict: Verdict | None) -> Node:
    grade = shown_grade(verdict)
    badge = span(".review-badge")["Being priced" if grade == "open" else grade.title()]
    if verdict is None or grade in ("best", "open"):
        return badge
    sample = f" {margin(verdict)}, over {verdict.deals:,} deals"
    if verdict.is_fault:
        cost = b[cost_in_words(verdict)]
    else:
        cost = small(".review-no-loss")["no clear loss"]
        sample = f" {figure(verdict)}{sample}"
    return [badge, " ", cost, small(".review-margin")[sample]]


def reasons(study: Study, place: int) -> Node:
    """The better move, the idea behind it, and what the deals showed."""
    pricing = study.pricings[place]
    verdict, view = pricing.verdict, pricing.choice.view
    if verdict is None or not verdict.is_fault:
        return _points_given_up(pricing) or "Choose another to see it played out."
    better, evidence = move_chips(verdict.better, view.table), study.evidence_at(place)
    return [
        b["Better was ", better],
        " ",
        _explain(view, verdict.better, study.roster.names),
        evidence and [" ", span(".review-unbroken")["With ", better, ","], " ", evidence],
    ]


def _points_given_up(pricing: Pricing) -> Node:
    """A note for a move that rightly gave up points for a better chance of winning the match."""
    own = pricing.samples[pricing.choice.played]
    most_points = max(pricing.verdicts, key=lambda m: -pricing.verdicts[m].points, default=None)
    if most_points is None:
        return None
    other = pricing.samples[most_points]
    points, chance = other.points.over(own.points), own.chances.over(other.chances)
    if points.least <= 0 or chance.least < LEAST_CHANCE:
        return None
    return [
        "With ",
        move_chips(most_points, pricing.choice.view.table),
        f" you would score about {rounded(points.mean)} more, but your chance to win the match "
        f"would fall from {own.chances.mean:.0%} to {own.chances.mean - chance.mean:.0%}.",
    ]


def tricks_over_bid(table: Table, seat: Seat) -> str:
    bid = table.bids[seat]
    if not table.plays:
        return seat_bid(table, seat)
    if bid is None or not has_own_share(table, seat):
        return f"took {table.won[seat]}"
    if is_nil(bid):
        return f"{bid_name(bid)}, {counted(table.won[seat], 'trick')}"
    return f"took {table.won[seat]} of {bid}"
