"""The cards on the cloth, their flight to and from it, and the pile of the last trick."""

from htpy import span

from spades.app.pacing.table_picture import TablePicture
from spades.engine.cards import card_code, parse_card
from spades.engine.pack import Pack
from spades.engine.seats import COMPASS, SEATS, Seat
from spades.engine.table import Trick
from spades.ui.browser.dom import by_id, document, inside, keep_children, paint
from spades.ui.browser.element import Element
from spades.ui.core import flight
from spades.ui.core.cards import card_chip, card_face
from spades.ui.core.memo import when_changed


def draw(picture: TablePicture) -> None:
    table, finished = picture.view.table, picture.finished_trick
    layout, pack, winner = picture.layout, table.rules.pack, table.leader if finished else None
    trick = table.last_trick if finished else table.trick
    _draw_cards(layout, trick, pack, winner, finished == "collected")
    is_due = picture.phase == "play" and finished != "held"
    _draw_slot(layout, is_due * ("Your turn" if table.trick else "Your lead"), picture.is_tram)
    # The trick that is on the cloth reaches the pile only once it has been gathered.
    gathered = len(table.plays) - len(trick)
    last = table.plays[max(gathered - len(SEATS), 0) : gathered]
    _draw_pile(layout, last, pack, trick[0][0] if trick else table.leader)


@when_changed
def _draw_cards(trick: Trick, pack: Pack, winner: Seat | None, is_collected: bool) -> None:
    played = {card_code(card): seat for seat, card in trick}
    holder = by_id("trick-cards")
    cards = keep_children(
        holder,
        played,
        lambda code: card_face(parse_card(code), pack, f"from-{COMPASS[played[code]]}"),
    )
    holder.classList.toggle("is-collected", is_collected)
    if winner is not None:
        cards[list(played.values()).index(winner)].classList.add("is-winner")
        if is_collected:
            holder.style.cssText = flight.aim("to", _seat(winner))


@when_changed
def _draw_slot(words: str, is_tram: bool) -> None:
    slot = by_id("slot")
    slot.hidden, slot.textContent = not words, words
    by_id("tram").hidden = not is_tram


@when_changed
def _draw_pile(trick: Trick, pack: Pack, winner: Seat) -> None:
    faces = (
        span(class_=[f"from-{COMPASS[seat]}", {"is-winner": seat == winner}])[card_chip(card, pack)]
        for seat, card in trick
    )
    by_id("pile").hidden = not trick
    paint(by_id("pile-cards"), faces)


def sweep() -> None:
    by_id("trick-cards").replaceChildren()


def land(picture: TablePicture, face: Element | None) -> None:
    """The last card flies in from its seat, or takes over the flight of the lifted one."""
    seat, card = picture.view.table.plays[-1]
    aim = face.dataset.aim if face else flight.aim("from", _seat(seat))
    began = (
        [f.startTime or document.timeline.currentTime for f in face.getAnimations()] if face else []
    )
    if face:
        face.parentElement.remove()
    draw(picture)
    double = inside(by_id("trick-cards"), f'[data-key="{card_code(card)}"]')
    flight.launch(double, aim)
    for animation in double.getAnimations() if began else ():
        animation.startTime = began[0]


def _seat(seat: Seat) -> Element:
    return by_id(f"seat-{seat}").firstElementChild
