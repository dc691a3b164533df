"""Following a challenge's link or a reply's: it is checked, and then shown or offered."""

from collections.abc import Iterator

from htpy import Node, div, fragment, h3, p
from markupsafe import Markup

from spades.app.features.challenges.challenge import Challenge
from spades.app.features.challenges.comparison import Comparison, shown_name
from spades.app.features.challenges.link import find_challenge
from spades.app.features.challenges.tracker import ChallengeTracker
from spades.app.play.game import Game
from spades.app.play.tables.names import table_name
from spades.app.play.tables.wording import summary
from spades.engine.errors import SpadesError
from spades.ui.browser.element import Element
from spades.ui.browser.timer import Timer
from spades.ui.core.announcer import announce
from spades.ui.core.links import Link
from spades.ui.core.page import Page
from spades.ui.core.sheets import Answer
from spades.ui.core.widgets import tiles
from spades.ui.features.challenges import scores, wording
from spades.ui.features.challenges.sending import Sender


class Opener:
    _comparison: Comparison  # the one in the sheet

    def __init__(self, page: Page, tracker: ChallengeTracker, sender: Sender) -> None:
        self._page, self._tracker, self._sender = page, tracker, sender
        self._timer = Timer()
        page.links.add(Link("challenge", 20, find_challenge, self.open))
        page.handle({scores.STEP_THROUGH: self._step_through})

    def open(self, challenge: Challenge) -> None:
        self._timer.spread(self._check_and_open(challenge))

    def _step_through(self, button: Element) -> None:
        """The button is in a reply's sheet, or else on a challenge's summary or result."""
        page, game, comparison = self._page, self._page.game, None
        if page.sheets.top:
            comparison = self._comparison
        elif game and game.hand.is_over:
            comparison = self._tracker.comparison(game)
        if comparison:
            column, place = map(int, button.dataset.value.split())
            contestant = comparison.contestants[column]
            wanted = page.review_wanted if contestant.is_viewer else page.replay_wanted
            wanted.emit(contestant.hands[place], comparison.roster_of(contestant))

    def _check_and_open(self, challenge: Challenge) -> Iterator[None]:
        tracker = self._tracker
        kept = tracker.find(challenge)
        if kept and kept.challenge.reply and not challenge.reply:
            challenge = kept.challenge
        try:
            yield from challenge.checking()
        except SpadesError as error:
            self._page.links.refuse("challenge", SpadesError(f"The link is damaged. {error}"))
            return
        if challenge.reply is None:
            self._offer(challenge)
        elif tracker.would_spoil(challenge):
            self._ask_before_spoiling(challenge, has_begun=bool(kept and kept.hand))
        else:
            self._compare(challenge)

    def _show(self, title: str, body: Node, *answers: Answer) -> None:
        drawn = Markup(fragment[body])  # a sheet is redrawn, and a generator can be read only once
        self._page.sheets.close()
        self._page.sheets.ask(title, drawn, *answers)

    def _offer(self, challenge: Challenge) -> None:
        notes = []
        try:
            if game := self._tracker.in_progress(challenge):
                self._play(game, "as you left it")
                return
        except SpadesError as error:
            notes.append(f"Your earlier play of it can’t be read, so it starts over. {error}")
        self._tracker.note(challenge)
        body = self._invitation(challenge, [*notes, *self._notes(challenge)])
        fresh = self._tracker.fresh_game(challenge)
        play = Answer("Play", lambda: self._play(fresh, "at its first bid"), strong=True)
        self._show("A challenge", body, Answer("Not now", self._page.sheets.close), play)

    def _invitation(self, challenge: Challenge, notes: list[str]) -> Node:
        rules, levels, name = challenge.rules, challenge.levels, shown_name(challenge.sent)
        partner = () if rules.cutthroat else (("Partner", levels.partner.title()),)
        return div(".invitation.challenge-words")[
            div(".invitation__bill")[
                p["By special request"], h3[name], p["challenges you to the same cards"]
            ],
            tiles(("Deals", challenge.length), ("Opponents", levels.opponents.title()), *partner),
            p(".prose")[
                f"After each hand, see how {wording.mid_sentence(name)} played it. "
                "Whoever scores more in all wins."
            ],
            p(".record__note")[
                f"{table_name(rules)}, to {rules.target}. {summary(rules, ('target',))}"
            ],
            (p(".record__note")[note] for note in notes),
        ]

    def _notes(self, challenge: Challenge) -> Iterator[str]:
        tracker, name = self._tracker, shown_name(challenge.sent)
        if any(challenge.sent.helped):
            yield f"{name} had help in {wording.helped_hands(challenge.sent.helped)}."
        if challenge.sent.version != tracker.version:
            yield f"{name} played a different version of the game, {wording.DIFFERENT_VERSIONS}"
        if tracker.has_seen_deals(challenge):
            yield "These deals have been seen here before, so your reply will say you had help."
        if dropped := tracker.unfinished_to_drop():
            whose = shown_name(dropped.challenge.sent, "a friend")
            yield f"Play, and your oldest unfinished challenge, from {whose}, is lost."
        waits = ", and your match waits for you" if self._page.session.match else ""
        yield f"It stays out of your statistics{waits}."

    def _play(self, game: Game, where: str) -> None:
        self._page.sheets.close()
        self._page.session.open_side_game(game)
        announce(f"The challenge is open, {where}.")

    def _ask_before_spoiling(self, reply: Challenge, has_begun: bool) -> None:
        """Ask before showing unplayed deals. In a group chat, a friend's reply can come first."""
        assert reply.reply is not None
        replier, sender = shown_name(reply.reply, "A friend"), shown_name(reply.sent, "someone")
        advice = (
            "Open it again once you have finished."
            if has_begun
            else "If the challenge was yours, or you won’t be playing it, nothing is spoiled."
        )
        text = (
            f"{replier} has answered a challenge from {sender}. The reply shows every card "
            f"of deals that haven’t been played out on this device. {advice}"
        )
        name = "Play on" if has_begun else "Play first"
        play = Answer(name, lambda: self._offer(reply._replace(reply=None)), strong=True)
        show = [] if has_begun else [Answer("Show the reply", lambda: self._compare(reply))]
        self._show("Play it first?", p(".prose.challenge-words")[text], *show, play)

    def _compare(self, challenge: Challenge) -> None:
        self._tracker.note(challenge)
        self._comparison = comparison = Comparison.of(challenge, self._tracker.viewer(challenge))
        outcome = h3[wording.verdict(comparison)], p[wording.final_points(comparison)]
        body = [div(".nameplate.challenge-words")[outcome], scores.every_hand(comparison)]
        if comparison.receiver.is_viewer:
            send = Answer("Send a reply", lambda: self._sender.reply(challenge), strong=True)
            self._show("Your challenge result", body, send)
        else:
            self._show("A reply", body)
