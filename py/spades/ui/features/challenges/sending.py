"""The sheet that makes a link to send: a challenge, or the reply to one."""

from htpy import Node, div, input, label, p

from spades.app.features.challenges.challenge import MOST_HANDS, Challenge
from spades.app.features.challenges.comparison import shown_name
from spades.app.features.challenges.link import challenge_link
from spades.app.features.challenges.tracker import ChallengeTracker
from spades.app.play.game import Game
from spades.app.play.typed_names import player_name
from spades.app.words import counted
from spades.engine.errors import SpadesError
from spades.ui.browser.dom import Event, by_id, listen, set_attributes
from spades.ui.core.copying import copyable, share_buttons, site_address
from spades.ui.core.page import Page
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
            name = self._tracker.stored().name
            return div(".challenge-form.challenge-words")[
                p(".prose")[note, is_helped and " It says that you had help."],
                div[
                    label(for_="challenge-name")["Your name (optional)"],
                    input(
                        "#challenge-name.text-box",
                        type="text",
                        value=name,
                        dir="auto",
                        autocomplete="nickname",
                        aria_describedby="challenge-name-problem",
                    ),
                    p("#challenge-name-problem.status.status--problem", role="alert"),
                ],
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
        box, link, problem = event.target, "", ""
        if box.id != "challenge-name":
            return
        try:
            name = player_name(box.value)
        except SpadesError as error:
            problem = str(error)
        else:
            self._tracker.rename(name)
            link = self._link(name)
        by_id("copy-text").value, by_id("copy-status").textContent = link, ""
        by_id("challenge-name-problem").textContent = problem
        set_attributes(box, {"aria-invalid": "true" if problem else None})
        for button in by_id("sheet-buttons").children:
            button.disabled = bool(problem)
