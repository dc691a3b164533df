"""The cards on the cloth, their flight to and from it, and the pile of the last trick."""

from htpy import span

from spades.app.pacing.table_picture import TablePicture
from spades.engine.cards import card_code, parse_card
from spades.engine.pack import Pack
from spades.engine.seats import COMPASS, Seat
from spades.engine.table import Trick
from spades.ui.browser.dom import by_id, center_of, document, inside, keep_children, paint
from spades.ui.browser.element import Element
from spades.ui.core.cards import card_back, card_chip, card_face
from spades.ui.core.memo import when_changed

Offset = tuple[float, float]


def draw(picture: TablePicture) -> None:
    table, finished = picture.view.table, picture.finished_trick
    layout, pack, winner = picture.layout, table.rules.pack, table.leader if finished else None
    trick = table.last_trick if finished else table.trick
    _draw_cards(layout, trick, pack, winner, finished == "collected")
    is_due = picture.phase == "play" and finished != "held"
    _draw_slot(layout, is_due * ("Your turn" if table.trick else "Your lead"), picture.is_tram)
    _draw_pile(layout, table.last_trick, pack, table.leader, picture.settings.speed == "off")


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
            holder.style.cssText = _aim("to", _offset(_seat(winner)))


@when_changed
def _draw_slot(words: str, is_tram: bool) -> None:
    slot = by_id("slot")
    slot.hidden, slot.textContent = not words, words
    by_id("tram").hidden = not is_tram


@when_changed
def _draw_pile(trick: Trick, pack: Pack, winner: Seat, is_face_up: bool) -> None:
    """With no animation a trick is gone at once, so the pile shows it face up."""
    faces = (
        span(class_=[f"from-{COMPASS[seat]}", {"is-winner": seat == winner}])[card_chip(card, pack)]
        for seat, card in trick
    )
    by_id("pile").hidden = not trick
    by_id("pile-cards").classList.toggle("is-face-up", is_face_up)
    paint(by_id("pile-cards"), faces if is_face_up else [card_back(), card_back()])


def sweep() -> None:
    by_id("trick-cards").replaceChildren()


def lift(face: Element | None) -> None:
    """The card under the finger is drawn already, so it can set off before its double is."""
    if face:
        _launch(face, _aim("from", _offset(face)))


def land(picture: TablePicture, face: Element | None) -> None:
    """The last card flies in from its seat, or takes over the flight of the lifted one."""
    seat, card = picture.view.table.plays[-1]
    aim = face.style.cssText if face else _aim("from", _offset(_seat(seat)))
    began = (
        [f.startTime or document.timeline.currentTime for f in face.getAnimations()] if face else []
    )
    if face:
        face.parentElement.remove()
    draw(picture)
    double = inside(by_id("trick-cards"), f'[data-key="{card_code(card)}"]')
    _launch(double, aim)
    for flight in double.getAnimations() if began else ():
        flight.startTime = began[0]


def _launch(card: Element, aim: str) -> None:
    card.style.cssText = aim
    card.classList.add("is-playing")


def _seat(seat: Seat) -> Element:
    return by_id(f"seat-{seat}").firstElementChild


def _offset(element: Element) -> Offset:
    (x, y), (middle_x, middle_y) = center_of(element), center_of(by_id("trick"))
    return x - middle_x, y - middle_y


def _aim(end: str, offset: Offset) -> str:
    return f"--{end}-x:{offset[0]:.0f}px;--{end}-y:{offset[1]:.0f}px;"
