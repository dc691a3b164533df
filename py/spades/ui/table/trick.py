"""The cards on the cloth, their flight to and from it, and the pile of the last trick."""

from htpy import span

from spades.app.game import Game
from spades.engine.cards import Card, card_code, parse_card
from spades.engine.pack import Pack
from spades.engine.seats import Seat
from spades.engine.table import Trick
from spades.ui.cards import card_back, card_chip, card_face
from spades.ui.changes import when_changed
from spades.ui.dom import Element, by_id, center_of, document, keep_children, paint
from spades.ui.page import Page
from spades.ui.table.seats import COMPASS

Offset = tuple[float, float]


def draw(page: Page, game: Game) -> None:
    table, finished = game.hand.table, page.cues.finished_trick
    winner, pack = table.leader if finished else None, table.rules.pack
    _draw_cards(
        table.last_trick if finished else table.trick, pack, winner, finished == "collected"
    )
    is_due = game.phase == "play" and finished != "held"
    _draw_slot(is_due * ("Your turn" if table.trick else "Your lead"), game.tram_from is not None)
    _draw_pile(table.last_trick, pack, table.leader, page.speed == "off")


@when_changed
def _draw_cards(trick: Trick, pack: Pack, winner: Seat | None, is_collected: bool) -> None:
    played = {card_code(card): seat for seat, card in trick}
    holder = by_id("trick-cards")
    cards = keep_children(
        holder,
        played,
        lambda code: card_face(parse_card(code), f"from-{COMPASS[played[code]]}", pack),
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
    """Before another position is drawn, in which the same card may lie at another seat."""
    if holder := by_id("trick-cards"):
        holder.replaceChildren()


def element_of(card: Card) -> Element:
    return by_id("trick-cards").querySelector(f'[data-key="{card_code(card)}"]')


def origin(seat: Seat, face: Element) -> Offset:
    """Where a card comes from: its place in the player's hand, or else its seat."""
    return _offset(face or _seat(seat))


def launch(card: Element, origin: Offset, left_at: float | None = None) -> None:
    """With `left_at`, the card takes over a flight that began then."""
    card.style.cssText = _aim("from", origin)
    card.classList.add("is-playing")
    for flight in card.getAnimations() if left_at else ():
        flight.startTime = left_at


def departure(card: Element) -> float | None:
    """When its flight began, on the document's timeline. None with motion reduced."""
    for flight in card.getAnimations():
        return float(flight.startTime or document.timeline.currentTime)
    return None


def _seat(seat: Seat) -> Element:
    return by_id(f"seat-{seat}").firstElementChild


def _offset(element: Element) -> Offset:
    (x, y), (middle_x, middle_y) = center_of(element), center_of(by_id("trick"))
    return x - middle_x, y - middle_y


def _aim(end: str, offset: Offset) -> str:
    return f"--{end}-x:{offset[0]:.0f}px;--{end}-y:{offset[1]:.0f}px;"
