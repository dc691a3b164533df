"""The table: a frame that is drawn once, and the pieces that follow the game."""

from collections.abc import Iterator
from functools import cache

from htpy import Node, button, div, h1, header, p, section, span
from markupsafe import Markup

from spades.app.game import Game
from spades.engine.cards import HAND_SIZE
from spades.engine.moves import Play
from spades.engine.seats import SEATS, YOU
from spades.ui.dom import markup
from spades.ui.page import Page
from spades.ui.scenery import curtains
from spades.ui.table import hand, prompt, scoreboard, seats, trick

_CARDS_A_FRAME = 3


def warm_up() -> None:
    frame()


@cache
def frame() -> Markup:
    pieces: Node = [
        h1(".unseen")["Spades"],
        curtains(),
        header(".scoreboard")[
            div("#sides.sides", data_action="scores"),
            button(".scoreboard__button", data_action="scores")["Score hand by hand"],
        ],
        section("#cloth.cloth", aria_label="The cloth")[
            p("#plaque.plaque"),
            (seats.frame(seat) for seat in SEATS),
            div("#trick.trick")[
                div("#trick-cards", role="group", aria_label="This trick"),
                p("#slot.trick__slot.from-south", hidden=True),
                p("#tram.tram", hidden=True)["TRAM"],
            ],
            button("#pile.pile", data_action="last-trick", hidden=True)[
                span("#pile-cards.pile__cards", aria_hidden="true"), "Last trick"
            ],
            div("#prompt"),
        ],
        section("#hand.hand", aria_label="Your cards"),
    ]
    return Markup(markup(pieces))


def draw(page: Page, game: Game) -> None:
    _draw_surroundings(page, game)
    prompt.draw(page, game)
    hand.draw(page, game)


def deal(page: Page, game: Game) -> Iterator[None]:
    """Lays the table and then the cards, a frame's worth between yields."""
    scoreboard.draw(game)
    prompt.clear()
    hand.draw(page, game, 0)
    yield
    _draw_surroundings(page, game)
    yield
    for count in (*range(_CARDS_A_FRAME, HAND_SIZE, _CARDS_A_FRAME), HAND_SIZE):
        hand.draw(page, game, count)
        yield


def follow_move(page: Page, game: Game) -> Iterator[None]:
    """The most urgent part of a move's drawing, and the heaviest. `draw` finishes it."""
    if isinstance(game.hand.moves[-1], Play):
        yield from _fly_card(page, game)
    else:
        if game.hand.movers[-1] != YOU:
            yield  # a bot has just thought about its bid
        prompt.draw(page, game)
        yield
        _draw_surroundings(page, game)
        yield
    yield from hand.begin_to_draw(page, game)


def _fly_card(page: Page, game: Game) -> Iterator[None]:
    seat, card = game.hand.table.plays[-1]
    face = hand.face_of(card) if seat == YOU else None
    origin, left_at = trick.origin(seat, face), None
    if face:
        # The card under the finger is drawn already, so it can set off before its double is.
        trick.launch(face, origin)
        yield
        left_at = trick.departure(face)
        face.parentElement.remove()
    trick.draw(page, game)
    trick.launch(trick.element_of(card), origin, left_at)
    yield


def _draw_surroundings(page: Page, game: Game) -> None:
    table = game.hand.table
    is_bidding = game.hand.ask not in ("play", None)
    scoreboard.draw(game)
    seats.draw(
        table, is_bidding, turn=None if page.cues.finished_trick == "held" else game.hand.turn
    )
    trick.draw(page, game)
