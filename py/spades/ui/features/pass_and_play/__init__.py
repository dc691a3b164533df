"""Pass and play: setting it up, handing the device over, and going on afterward."""

from htpy import Node, div, h3, p, section

from spades.app.features.pass_and_play.mode import (
    PassAndPlay,
    keep_when_left,
    new_game,
    show_cards,
    unfinished_game,
)
from spades.app.play.game import Game
from spades.app.play.roster import Roster
from spades.engine.seats import SEATS
from spades.engine.shuffle import new_seed
from spades.ui.browser.element import Element
from spades.ui.core.actions import Action
from spades.ui.core.announcer import announce, forget_announcements
from spades.ui.core.page import OwnScreen, Page, Section
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import plain_button, primary_button
from spades.ui.features.pass_and_play import hand_over
from spades.ui.features.pass_and_play.seating import SET_UP, SeatingSheet

_RESUME, _AGAIN = Action("pass-resume"), Action("pass-again")
_ASK_WHOSE, _REVIEW = Action("pass-review"), Action("pass-review-seat")


def _offer(unfinished: Game | None) -> Node:
    resume = None
    if unfinished:
        names = unfinished.roster.name(unfinished.roster.people)
        resume = plain_button(f"Go on with {names}", _RESUME, strong=True)
    return section(".people__way")[
        h3["On this device"],
        p["Two to four people take turns with one screen. It works offline."],
        div[resume, plain_button("Pass and play", SET_UP, strong=not resume)],
    ]


def _reviewers(roster: Roster) -> Node:
    return div(".people__way")[
        div[(plain_button(roster.name(s), _REVIEW, data_value=str(s)) for s in roster.people)]
    ]


def install(page: Page) -> None:
    session, sheets = page.session, page.sheets

    def shared_game() -> Game | None:
        game = session.game
        return game if game and isinstance(game.mode, PassAndPlay) else None

    def hand_over_screen(game: Game) -> Node:
        forget_announcements()  # they were for the last person's ears
        return hand_over.screen(game)

    def say_whose_turn(_: object) -> None:
        if page.picture.screen == "hand-over" and page.game:
            announce(hand_over.call(page.game))

    def resume(_: object) -> None:
        if game := unfinished_game(session):
            sheets.close()
            session.open_side_game(game)

    def play_again(_: object) -> None:
        if game := shared_game():
            session.open_side_game(new_game(game.hand.rules, game.roster, new_seed()))

    def ask_whose(_: object) -> None:
        if game := shared_game():
            sheets.open(Sheet("Whose play?", lambda: _reviewers(game.roster)))

    def review(button: Element) -> None:
        seat = SEATS[int(button.dataset.value)]
        if game := shared_game():
            page.review_wanted.emit(game.hand.seen_by(seat), game.roster.turned_to(seat))

    SeatingSheet(page)
    keep_when_left(session)
    page.drawn.connect(say_whose_turn)
    page.add(
        OwnScreen(PassAndPlay, "hand-over", hand_over_screen),
        Section("play with people", 20, lambda: _offer(unfinished_game(session))),
        Section(
            "summary buttons", 25, lambda: shared_game() and plain_button("Review", _ASK_WHOSE)
        ),
        Section(
            "result buttons",
            5,
            lambda: shared_game() and primary_button("Play again", _AGAIN, autofocus=True),
        ),
    )
    page.handle(
        {
            hand_over.SHOW_CARDS: lambda _: show_cards(session),
            _RESUME: resume,
            _AGAIN: play_again,
            _ASK_WHOSE: ask_whose,
            _REVIEW: review,
        }
    )
