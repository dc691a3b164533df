"""Warn me at the table: Dottie says what a blunder costs, and offers to take it back."""

from spades.app.features.review.verdicts import cost_in_words
from spades.app.features.review.warner import Blunder, Warner
from spades.engine.moves import move_code
from spades.engine.seats import SEATS
from spades.ui.browser.dom import root
from spades.ui.core.actions import Action
from spades.ui.core.coach import Speech
from spades.ui.core.page import Page
from spades.ui.core.widgets import plain_button
from spades.ui.core.words import move_in_words

_TAKE_BACK, _PLAY_ON = Action("warning-take-back"), Action("warning-play-on")


def install(page: Page) -> None:
    warner = Warner(page.session, page.presenter)

    def draw() -> None:
        root.toggleAttribute("data-warning", bool(warner.blunder))
        page.coach.show("warning", warner.blunder and speech(warner.blunder))
        if warner.blunder and page.is_using_keys:
            page.coach.take_focus()

    warner.changed.connect(draw)
    page.handle({_TAKE_BACK: lambda _: warner.take_back(), _PLAY_ON: lambda _: warner.play_on()})


def speech(blunder: Blunder) -> Speech:
    (view, played), verdict, evidence, roster = blunder
    better, code = move_in_words(verdict.better, view.table), move_code(played)
    for seat in SEATS:
        if roster.faces[seat] == "dottie":  # it is she who speaks
            evidence = evidence.replace(roster.whose(seat), "my")
            evidence = evidence.replace(roster.does(seat, "avoid"), "I avoid")
    return Speech(
        f"That costs {cost_in_words(verdict)}. With {better}, {evidence}",
        title="Are you sure?",
        buttons=[
            plain_button("Take it back", _TAKE_BACK, strong=True, data_value=code),
            plain_button("Play on", _PLAY_ON, data_value=code),
        ],
        is_correction=True,
    )
