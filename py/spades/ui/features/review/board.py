"""The four hands face up, each beside its card in the trick, and a caption on the last move."""

from collections.abc import Iterator
from functools import cache, partial

from htpy import Node, b, div, fragment, p, small, span
from markupsafe import Markup

from spades.app.review.study import Price, Study
from spades.app.settings import Settings
from spades.engine.cards import HAND_SIZE, Cards, card_code, parse_card
from spades.engine.hand import Hand
from spades.engine.moves import Move, Pass, Play
from spades.engine.pack import Pack
from spades.engine.seats import SEAT_NAMES, SEATS, YOU, Seat
from spades.engine.table import winning_play
from spades.ui.browser.dom import by_id, inside, keep_children, paint
from spades.ui.browser.element import Element
from spades.ui.core.cards import card_corner
from spades.ui.core.widgets import portrait
from spades.ui.core.words import seat_does, side_class
from spades.ui.features.review import wording

_CARDS_A_FRAME = 7


def warm_up() -> None:
    for card in Pack.STANDARD.cards:
        _face(Pack.STANDARD, card_code(card))


@cache
def _face(pack: Pack, key: str) -> Markup:
    """A card's code, with a star if it is Expert's choice."""
    return Markup(
        fragment[card_corner(parse_card(key[:2]), pack, "is-advised" * key.endswith("*"))]
    )


def _cards_of(move: Move) -> Cards:
    return (move.card,) if isinstance(move, Play) else move.cards if isinstance(move, Pass) else ()


def price_at(study: Study, step: int) -> Price | None:
    """Step N shows the position after N moves, and tells of the last of them."""
    return next((price for price in study.prices if price.choice.place == step - 1), None)


def seat_frame(seat: Seat) -> Node:
    label = "Your hand" if seat == YOU else f"{SEAT_NAMES[seat]}’s hand"
    return div(role="group", aria_label=label)[
        p(".review-seat__name")[portrait(seat), b[SEAT_NAMES[seat]], small(), small()],
        div(".spread"),
        small(),
        div(".review-seat__played"),
    ]


def draw(study: Study, step: int, settings: Settings) -> Iterator[None]:
    """Yields after every few new cards, since a whole pack would stall the page."""
    position, price = study.positions[step], price_at(study, step)
    advised = _cards_of(price.choice.advised) if price else ()
    racks, pack = [], position.rules.pack
    for row, seat in zip(by_id("review-board").children, SEATS, strict=True):
        _draw_seat(row, position, seat)
        rack, cards = inside(row, ".spread"), settings.arrange(position.held[seat], pack)
        rack.style.setProperty("--rack-size", str(max(len(cards), HAND_SIZE)))
        racks.append((rack, [card_code(card) + "*" * (card in advised) for card in cards]))
    shown = {card.getAttribute("data-key") for rack, _ in racks for card in rack.children}
    missing = [key for _, keys in racks for key in keys if key not in shown]
    while True:
        missing = missing[_CARDS_A_FRAME:]
        for rack, keys in racks:
            keep_children(rack, (key for key in keys if key not in missing), partial(_face, pack))
        if not missing:
            return
        yield


def _draw_seat(row: Element, position: Hand, seat: Seat) -> None:
    table, rules = position.table, position.rules
    trick = table.trick or table.last_trick
    played = [card_code(card) for player, card in trick if player == seat]
    note = ""
    if played and len(trick) == 4 and winning_play(rules, trick)[0] == seat:
        note = "wins"
    elif played and trick[0][0] == seat:
        note = "led"
    is_mover = position.movers[-1:] == (seat,)
    row.className = f"review-seat {side_class(rules, rules.side_of(seat))}" + " is-mover" * is_mover
    dealer, tricks, remark = row.querySelectorAll("small")
    paint(dealer, seat == table.dealer and not table.plays and "dealer")
    paint(tricks, wording.tricks_over_bid(table, seat))
    remark.className = (
        "review-seat__note" + " is-tab" * bool(note) + " is-winner" * (note == "wins")
    )
    paint(remark, note or (played and span(".unseen")["played"]))
    keep_children(row.lastElementChild, played, partial(_face, rules.pack))


def move_line(study: Study, step: int) -> Node:
    if step == 0:
        return [b["The deal"], " Step forward to see the hand again."]
    before, after = study.positions[step - 1].table, study.positions[step].table
    move = study.hand.moves[step - 1]
    return [
        b["Passing" if isinstance(move, Pass) else wording.when(before)],
        " ",
        wording.deed(study.hand.movers[step - 1], move, before),
        before.won != after.won and f". {seat_does(after.leader, 'take')} the trick.",
    ]


def comment(study: Study, step: int) -> Node:
    if price := price_at(study, step):
        return [verdict_line(price), p(".review-reason")[wording.reasons(price)]]
    if choice := study.choices.get(step - 1):
        is_same = choice.played == choice.advised
        remark = [
            "Expert’s ",
            wording.token(choice.advised, study.hand.rules.pack),
            " is the same in effect.",
        ]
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
