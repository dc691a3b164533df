"""The list of challenges that were opened on this device. It is reached from Open a deal."""

from htpy import Node, b, button, li, p, small, span, ul

from spades.app.features.challenges.comparison import shown_name
from spades.app.features.challenges.kept import KeptChallenge
from spades.app.features.challenges.link import challenge_link, read_link
from spades.app.features.challenges.tracker import ChallengeTracker
from spades.ui.core import actions
from spades.ui.core.actions import Action
from spades.ui.core.dates import day_name
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import icon
from spades.ui.features.challenges.opening import Opener

_OPEN = Action("challenge-kept")


def _row(kept: KeptChallenge) -> Node:
    challenge = kept.challenge
    title = f"Challenge from {shown_name(challenge.sent, 'a friend')}"
    state = f"Hand {kept.hand} of {challenge.length}" if kept.hand else "Not begun"
    if challenge.reply:
        state = "Finished"
        if kept.is_from_a_friend:
            title = f"Reply from {shown_name(challenge.reply, 'a friend')}"
    return li[
        button(type="button", data_action=_OPEN, value=challenge_link("", challenge))[
            icon("letter"),
            span[b[title], " ", small[f"{state} · {day_name(kept.date)}"]],
            icon("down"),
        ]
    ]


def install(page: Page, tracker: ChallengeTracker, opener: Opener) -> None:
    def body() -> Node:
        rows = [_row(kept) for kept in reversed(tracker.stored().kept)]
        return [
            ul(".challenges.challenge-words")[rows]
            if rows
            else p(".prose")["None has been opened here yet."],
            p(".record__note")["To send one, finish a match and choose Challenge a friend."],
        ]

    page.handle(
        {
            actions.CHALLENGES: lambda _: page.sheets.open(Sheet("Challenges", body)),
            _OPEN: lambda row: opener.open(read_link(row.value)),
        }
    )
