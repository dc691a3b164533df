"""The table: a frame that is drawn once, and the pieces that follow the game."""

from functools import cache

from htpy import Node, button, div, h1, header, p, section, small, span
from markupsafe import Markup

from spades.app.pacing.picture import Part
from spades.app.pacing.table_picture import TablePicture
from spades.app.play.roster import YOU
from spades.engine.seats import SEATS
from spades.ui.browser.dom import by_id, markup, paint
from spades.ui.core import actions, coach, flight
from spades.ui.core.curtains import curtains
from spades.ui.core.memo import when_changed
from spades.ui.screens.table import hand, prompt, scoreboard, seats, trick


def warm_up() -> None:
    _frame()


def draw(picture: TablePicture, part: Part | None) -> None:
    _lay(picture.layout)
    seats.draw_players(picture.layout, picture.roster)
    match part:
        case None:
            _draw_surroundings(picture)
            prompt.draw(picture)
            hand.draw(picture)
        case "scoreboard":
            scoreboard.draw(picture)
            prompt.clear(picture.layout)
            hand.draw(picture, dealt=0)
        case "surroundings":
            _draw_surroundings(picture)
        case "prompt":
            prompt.draw(picture)
        case "lift" | "landing":
            seat, card = picture.view.table.plays[-1]
            face = hand.face_of(card) if seat == YOU else None
            if part == "landing":
                trick.land(picture, face)
            elif face:
                flight.lift(face)
        case "half the hand":
            hand.draw_half(picture)
        case int(dealt):
            hand.draw(picture, dealt)


@when_changed
def _lay() -> None:
    """After a jump, a card may lie at another seat, or be back in the hand that it was leaving."""
    paint(by_id("screen"), _frame())
    trick.sweep()
    hand.recall()


def _draw_surroundings(picture: TablePicture) -> None:
    scoreboard.draw(picture)
    seats.draw(picture)
    trick.draw(picture)


@cache
def _frame() -> Markup:
    pieces: Node = [
        h1(".unseen")["Spades"],
        curtains(),
        header(".scoreboard")[
            div("#sides.sides", data_action=actions.SCORES),
            button(".scoreboard__button", data_action=actions.SCORES)["Score hand by hand"],
        ],
        section("#cloth.cloth", aria_label="The cloth")[
            button(
                "#plaque.plaque-button", data_action=actions.RULES_IN_FORCE, title="Rules in force"
            ),
            (seats.frame(seat) for seat in SEATS),
            div("#trick.trick")[
                div("#trick-cards", role="group", aria_label="This trick"),
                p("#slot.trick__slot.from-south", hidden=True),
                p("#tram.tram", hidden=True)["TRAM", " ", small["The rest are mine"]],
            ],
            button("#pile.pile", data_action=actions.LAST_TRICK, hidden=True)[
                span("#pile-cards.pile__cards", aria_hidden="true"), "Last trick"
            ],
            div("#prompt"),
        ],
        coach.frame(),
        section("#hand.hand", aria_label="Your cards"),
    ]
    return Markup(markup(pieces))
