"""Play with people: the sheet that lists each way to do so."""

from htpy import div

from spades.ui.core.actions import Action
from spades.ui.core.controls import Control, offer
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet

_OPEN = Action("people")

offer(
    Control("first screen", 5, _OPEN, "Play with people"),
    Control("Play", 20, _OPEN, "Play with people", "people"),
)


def install(page: Page) -> None:
    sheet = Sheet("Play with people", lambda: div(".people")[page.sections("play with people")])
    page.handle({_OPEN: lambda _: page.sheets.open(sheet)})
