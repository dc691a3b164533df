"""The sheet that makes a link to send: a challenge, or the reply to one."""

from htpy import Node, div, p

from spades.app.features.challenges.challenge import MOST_HANDS, Challenge
from spades.app.features.challenges.comparison import shown_name
from spades.app.features.challenges.link import challenge_link
from spades.app.features.challenges.tracker import ChallengeTracker
from spades.app.play.game import Game
from spades.app.words import counted
from spades.ui.browser.dom import Event, by_id, listen
from spades.ui.core.copying import copyable, share_buttons, site_address
from spades.ui.core.page import Page
from spades.ui.core.profile_form import NAME_BOX, name_box, typed_name
from spades.ui.core.sheets import Sheet


class Sender:
    _challenge: Challenge

    def __init__(self, page: Page, tracker: ChallengeTracker) -> None:
        self._page, self._tracker = page, tracker
        listen(by_id("sheet"), "input", self._typed)

    def challenge(self, game: Game) -> None:
        challenge = Challenge.of(game, "", self._tracker.version)
        deals = f"the same {counted(challenge.length, 'deal')}"
        if challenge.length == 1:
            deals = "the same deal"
        elif len(game.match.hands) > MOST_HANDS:
            deals = f"your first {MOST_HANDS} deals"
        note = (
            f"Whoever opens this link plays {deals}, with your rules and opponents, "
            "and sees after each hand how you did. Their reply shows you who did better."
        )
        self._open("Challenge a friend", challenge, note, any(challenge.sent.helped))

    def reply(self, challenge: Challenge) -> None:
        assert challenge.reply is not None
        name = shown_name(challenge.sent, "your friend")
        note = f"This link shows {name} both scores, and how you played each hand."
        self._open("Send a reply", challenge, note, any(challenge.reply.helped))

    def _open(self, title: str, challenge: Challenge, note: str, is_helped: bool) -> None:
        def body() -> Node:
            name = self._tracker.own_name()
            return div(".challenge-form.challenge-words")[
                p(".prose")[note, is_helped and " It says that you had help."],
                name_box(name, "Your name (optional)"),
                div[copyable("Link", self._link(name), rows=3)],
            ]

        self._challenge = challenge
        self._page.sheets.open(Sheet(title, body, share_buttons))

    def _link(self, name: str) -> str:
        challenge = self._challenge
        if challenge.reply:
            challenge = challenge._replace(reply=challenge.reply._replace(name=name))
        else:
            challenge = challenge._replace(sent=challenge.sent._replace(name=name))
        return challenge_link(site_address(), challenge)

    def _typed(self, event: Event) -> None:
        if not event.target.matches(f".challenge-form #{NAME_BOX}"):
            return
        name = typed_name()
        self._tracker.forget_old_name()
        by_id("copy-text").value = "" if name is None else self._link(name)
        by_id("copy-status").textContent = ""
        for button in by_id("sheet-buttons").children:
            button.disabled = name is None
