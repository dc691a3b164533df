"""Dottie's word on covering the first nil that she bids beside a newcomer."""

from spades.app.features.lessons.first_match import FirstNil
from spades.ui.core.coach import Speech
from spades.ui.core.page import Page

_WORD = Speech(
    "Cover me: lead high, and if my card is winning, beat it. One trick breaks my nil.",
    "Dottie has bid nil",
)


def install(page: Page) -> None:
    first_nil = FirstNil(page.session)
    page.drawn.connect(lambda _: page.coach.show("nil", _WORD if first_nil.is_due else None))
