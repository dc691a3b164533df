"""The four hands face up, each beside its card in the trick."""

from collections.abc import Container, Iterator
from functools import cache, partial

from htpy import Node, b, button, div, fragment, p, section, small, span
from markupsafe import Markup

from spades.app.features.review.asking_why import places_on_show
from spades.app.features.review.walk import Walk
from spades.app.play.roster import Roster
from spades.app.play.settings import Settings
from spades.app.play.typed_names import isolated
from spades.engine.cards import HAND_SIZE, card_code, parse_card
from spades.engine.hand import Hand
from spades.engine.pack import Pack
from spades.engine.seats import SEATS, Seat
from spades.engine.table import winning_play
from spades.ui.browser.dom import by_id, inside, keep_children, paint, set_attributes
from spades.ui.browser.element import Element
from spades.ui.core.cards import card_corner
from spades.ui.core.widgets import portrait
from spades.ui.core.words import cards_of, side_class
from spades.ui.features.review import actions, wording

_CARDS_A_FRAME = 7


def warm_up() -> None:
    for card in Pack.STANDARD.cards:
        _face(Pack.STANDARD, card_code(card))


@cache
def _face(pack: Pack, key: str) -> Markup:
    """`key` is a card's code, followed by a star if that card is the better move."""
    return Markup(fragment[card_corner(parse_card(key[:2]), pack, "is-better" * key.endswith("*"))])


def frame(roster: Roster, seats_to_ask: Container[Seat] = ()) -> Node:
    return section("#review-board.review__board", aria_label="The four hands")[
        (
            _seat_frame(player.name, player.face, roster.whose(seat), seat in seats_to_ask)
            for seat, player in enumerate(roster.players)
        )
    ]


@cache
def _seat_frame(name: str, face: str, whose: str, can_ask_why: bool) -> Markup:
    row = div(role="group", aria_label=f"{'Your' if whose == 'your' else whose} hand")[
        p(".review-seat__name")[portrait(face), b[isolated(name)], small(), small()],
        div(".spread"),
        small(),
        can_ask_why and [_why_button(whose, "bid"), _why_button(whose, "card")],
        div(".review-seat__played"),
    ]
    return Markup(row)


def _why_button(whose: str, part: str) -> Node:
    """An invisible button over the seat's bid or card, which asks for the reason behind it."""
    return button(
        f".review-ask.review-ask--{part}",
        type="button",
        data_action=actions.ASK_WHY,
        aria_label=f"Why {whose} {part}?",
        hidden=True,
    )


def draw_why_buttons(walk: Walk) -> None:
    for row, seat in zip(by_id("review-board").children, SEATS, strict=True):
        places = places_on_show(walk.positions[walk.step], seat)
        for control, place in zip(row.querySelectorAll(".review-ask"), places, strict=False):
            is_current = "true" if place == walk.explained else None
            control.hidden = place is None
            set_attributes(control, {"data-value": str(place), "aria-current": is_current})
        # The bid's mark follows the name, which is outside its button.
        mark = None if places[0] is None else "asked" if places[0] == walk.explained else "open"
        set_attributes(row, {"data-bid-why": bool(row.querySelector(".review-ask")) and mark})


def draw(walk: Walk, settings: Settings) -> Iterator[None]:
    """Yields after every few new cards, since a whole pack would stall the page."""
    position = walk.positions[walk.step]
    verdict = None if walk.detour else walk.study.verdict_at(walk.step - 1)
    better = cards_of(verdict.better) if verdict and verdict.is_fault else ()
    racks, pack = [], position.rules.pack
    for row, seat in zip(by_id("review-board").children, SEATS, strict=True):
        _draw_seat(row, position, seat)
        rack, cards = inside(row, ".spread"), settings.arrange(position.held[seat], pack)
        rack.style.setProperty("--rack-size", str(max(len(cards), HAND_SIZE)))
        racks.append((rack, [card_code(card) + "*" * (card in better) for card in cards]))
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
