"""The table: a frame that is drawn once, and the pieces that follow the game."""

from functools import cache

from htpy import Node, button, div, h1, header, p, section, span
from markupsafe import Markup

from spades.app.game import Game
from spades.engine.seats import SEATS
from spades.ui.dom import markup
from spades.ui.page import Page
from spades.ui.scenery import curtains
from spades.ui.table import hand, prompt, scoreboard, seats, trick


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
                p("#slot.trick__slot.from-south"),
                p("#tram.tram", hidden=True)["TRAM"],
            ],
            button("#pile.pile", data_action="last-trick")[
                span("#pile-cards.pile__cards", aria_hidden="true"), "Last trick"
            ],
            div("#prompt"),
        ],
        section("#hand.hand", aria_label="Your cards"),
    ]
    return Markup(markup(pieces))


def draw(page: Page, game: Game) -> None:
    table = game.hand.table
    is_bidding = game.hand.ask not in ("play", None)
    scoreboard.draw(game)
    seats.draw(
        table, is_bidding, turn=None if page.cues.finished_trick == "held" else game.hand.turn
    )
    trick.draw(page, game)
    prompt.draw(page, game)
    hand.draw(page, game)
