"""The four hands face up, each beside its card in the trick, and a caption on the last move."""

from functools import cache

from htpy import Node, b, div, fragment, p, small, span
from markupsafe import Markup

from spades.app.review.study import Price, Study
from spades.app.settings import Settings
from spades.engine.cards import HAND_SIZE, Card, Cards
from spades.engine.moves import Move, Pass, Play
from spades.engine.seats import SEAT_NAMES, YOU, Seat
from spades.engine.table import winning_play
from spades.ui.cards import card_face
from spades.ui.review import wording
from spades.ui.widgets import portrait
from spades.ui.words import seat_does, side_class


@cache
def _face(card: Card, classes: str) -> Markup:
    return Markup(fragment[card_face(card, classes)])


def _cards_of(move: Move) -> Cards:
    return (move.card,) if isinstance(move, Play) else move.cards if isinstance(move, Pass) else ()


def price_at(study: Study, step: int) -> Price | None:
    """Step N shows the position after N moves, and tells of the last of them."""
    return next((price for price in study.prices if price.choice.place == step - 1), None)


def seat_row(study: Study, step: int, seat: Seat, settings: Settings) -> Node:
    position, price = study.positions[step], price_at(study, step)
    table, rules = position.table, position.rules
    trick = table.trick or table.last_trick
    advised = _cards_of(price.choice.advised) if price else ()
    held = (
        _face(card, "is-advised" if card in advised else "")
        for card in settings.arrange(position.held[seat])
    )
    played = [card for player, card in trick if player == seat]
    note = ""
    if played and len(trick) == 4 and winning_play(rules, trick)[0] == seat:
        note = "wins"
    elif played and trick[0][0] == seat:
        note = "led"
    is_mover = position.movers[-1:] == (seat,)
    return div(
        class_=["review-seat", side_class(rules, rules.side_of(seat)), {"is-mover": is_mover}],
        role="group",
        aria_label="Your hand" if seat == YOU else f"{SEAT_NAMES[seat]}’s hand",
    )[
        p(".review-seat__name")[
            portrait(seat),
            b[SEAT_NAMES[seat]],
            seat == table.dealer and not table.plays and small["dealer"],
            small[wording.tricks_over_bid(table, seat)],
        ],
        div(".spread", style=f"--rack-size:{max(len(position.held[seat]), HAND_SIZE)}")[held],
        small(class_=["review-seat__note", {"is-winner": note == "wins"}])[
            note or (played and span(".unseen")["played"])
        ],
        div(".review-seat__played")[(_face(card, "") for card in played)],
    ]


def move_line(study: Study, step: int) -> Node:
    if step == 0:
        return [b["The deal"], " Step forward to see the hand again."]
    before, after = study.positions[step - 1].table, study.positions[step].table
    move = study.hand.moves[step - 1]
    return [
        b["Passing" if isinstance(move, Pass) else wording.when(before)],
        " ",
        wording.deed(study.hand.movers[step - 1], move, before),
        before.won != after.won and f" {seat_does(after.leader, 'take')} the trick.",
    ]


def comment(study: Study, step: int) -> Node:
    if price := price_at(study, step):
        return [verdict_line(price), p(".review-reason")[wording.reasons(price)]]
    if choice := study.choices.get(step - 1):
        is_same = choice.played == choice.advised
        remark = ["Expert’s ", wording.token(choice.advised), " is the same in effect."]
        return p(".review-agreed")["Expert would do the same." if is_same else remark]
    if step and study.hand.movers[step - 1] == YOU and study.par is not None:
        return p(".review-reason")["There was nothing to decide."]
    return None


def verdict_line(price: Price) -> Node:
    tally = price.tally
    amount = wording.amount(tally)
    return p(".review-verdict", data_verdict=tally.verdict)[
        span(".review-badge")[wording.title(tally)],
        amount and [" ", b[amount], " ", small[wording.sample(tally)]],
    ]
