"""Following a challenge's link or a reply's: it is checked, and then shown or offered."""

from collections.abc import Iterator

from htpy import Node, div, fragment, h3, p
from markupsafe import Markup

from spades.app.features.challenges.book import ChallengeBook
from spades.app.features.challenges.challenge import Challenge
from spades.app.features.challenges.comparison import Comparison, shown_name
from spades.app.features.challenges.link import find_challenge
from spades.app.play.game import Game
from spades.app.play.tables.names import table_name
from spades.app.play.tables.wording import summary
from spades.engine.errors import NewerVersionError, SpadesError
from spades.engine.seats import SEAT_NAMES
from spades.ui.browser.dom import find_id, listen, window
from spades.ui.browser.element import Element
from spades.ui.browser.timer import Timer
from spades.ui.core.announcer import announce
from spades.ui.core.copying import clear_link
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import plain_button, tiles
from spades.ui.features.challenges import scores, wording
from spades.ui.features.challenges.sending import Sender


class Opener:
    _challenge: Challenge  # that the sheet is about
    _comparison: Comparison

    def __init__(self, page: Page, book: ChallengeBook, sender: Sender) -> None:
        self._page, self._book = page, book
        self._timer = Timer()
        page.started.connect(self._follow_link)
        listen(window, "hashchange", lambda _: self._follow_link())
        page.actions |= {
            "challenge-pasted": lambda box: self.open(find_challenge(box.value)),
            "challenge-accept": lambda _: self._accept(),
            "challenge-first": lambda _: self._offer(self._challenge._replace(reply=None)),
            "challenge-spoil": lambda _: self._compare(self._challenge),
            "challenge-reply-again": lambda _: sender.reply(self._challenge),
            "challenge-sheet-steps": lambda button: self.step_through(self._comparison, button),
        }

    def open(self, challenge: Challenge | None) -> None:
        if challenge:
            self._timer.spread(self._check_and_open(challenge))

    def step_through(self, comparison: Comparison, button: Element) -> None:
        column, place = map(int, button.dataset.value.split())
        rival = comparison.rivals[column]
        if rival.is_viewer:
            self._page.review_wanted.emit(rival.hands[place], comparison.levels)
        else:
            # A friend called Frank would otherwise be taken for the Frank across the table.
            name = "Your friend" if rival.name.title() in SEAT_NAMES else rival.name
            self._page.replay_wanted.emit(rival.hands[place], comparison.levels, name)

    def _follow_link(self) -> None:
        try:
            challenge = find_challenge(window.location.hash)
        except NewerVersionError:
            # The link stays in the address, to be followed again after the update.
            text = "That challenge needs a newer version of the game."
            self._page.notices.show("link", text, offer=("Update", "update"))
        except SpadesError as error:
            clear_link()
            self._refuse(error)
        else:
            if challenge:
                clear_link()
                self.open(challenge)

    def _refuse(self, error: SpadesError) -> None:
        text = f"That challenge can’t be opened. {error}"
        if problem := find_id("deal-problem"):
            problem.textContent = text
        else:
            self._page.sheets.close()  # a notice can't be read behind a sheet
            self._page.notices.show("link", text)

    def _check_and_open(self, challenge: Challenge) -> Iterator[None]:
        book = self._book
        kept = book.find(challenge)
        if kept and kept.challenge.reply and not challenge.reply:
            challenge = kept.challenge
        try:
            yield from challenge.checking()
        except SpadesError as error:
            self._refuse(SpadesError(f"The link is damaged. {error}"))
            return
        self._page.notices.dismiss("link")
        self._challenge = challenge
        if challenge.reply is None:
            self._offer(challenge)
        elif book.would_spoil(challenge):
            self._hold_back(challenge, has_begun=bool(kept and kept.hand))
        else:
            self._compare(challenge)

    def _show(self, title: str, body: Node, *buttons: Node) -> None:
        drawn = Markup(fragment[body])  # a sheet is redrawn, and a generator can be read only once
        self._page.sheets.close()
        self._page.sheets.open(Sheet(title, lambda: drawn, lambda: buttons))

    def _offer(self, challenge: Challenge) -> None:
        notes = []
        try:
            if game := self._book.in_progress(challenge):
                self._play(game, "as you left it")
                return
        except SpadesError as error:
            notes.append(f"Your earlier play of it can’t be read, so it starts over. {error}")
        self._book.note(challenge)
        self._show(
            "A challenge",
            self._invitation(challenge, [*notes, *self._notes(challenge)]),
            plain_button("Not now", "sheet-close"),
            plain_button("Play", "challenge-accept", strong=True),
        )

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
        book, name = self._book, shown_name(challenge.sent)
        if any(challenge.sent.helped):
            yield f"{name} had help in {wording.helped_hands(challenge.sent.helped)}."
        if challenge.sent.version != book.version:
            yield f"{name} played a different version of the game, {wording.DIFFERENT_VERSIONS}"
        if book.has_seen_deals(challenge):
            yield "These deals have been seen here before, so your reply will say you had help."
        if dropped := book.crowded_out():
            whose = shown_name(dropped.challenge.sent, "a friend")
            yield f"Play, and your oldest unfinished challenge, from {whose}, is lost."
        waits = ", and your match waits for you" if self._page.session.match else ""
        yield f"It stays out of your statistics{waits}."

    def _accept(self) -> None:
        challenge = self._challenge._replace(reply=None)
        try:
            begun = self._book.in_progress(challenge)
        except SpadesError:
            begun = None  # the invitation has said so
        if begun:
            self._play(begun, "as you left it")
        else:
            self._play(self._book.fresh_game(challenge), "at its first bid")

    def _play(self, game: Game, where: str) -> None:
        self._page.sheets.close()
        self._page.session.open_side_game(game)
        announce(f"The challenge is open, {where}.")

    def _hold_back(self, reply: Challenge, has_begun: bool) -> None:
        """In a group chat, another friend's reply can arrive first."""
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
        self._show(
            "Play it first?",
            p(".prose.challenge-words")[text],
            not has_begun and plain_button("Show the reply", "challenge-spoil"),
            plain_button("Play on" if has_begun else "Play first", "challenge-first", strong=True),
        )

    def _compare(self, challenge: Challenge) -> None:
        self._book.note(challenge)
        self._comparison = comparison = Comparison.of(challenge, self._book.viewer(challenge))
        is_own = comparison.receiver.is_viewer
        self._show(
            "Your challenge result" if is_own else "A reply",
            [
                div(".nameplate.challenge-words")[
                    h3[wording.verdict(comparison)], p[wording.final_points(comparison)]
                ],
                scores.every_hand(comparison, "challenge-sheet-steps"),
            ],
            is_own and plain_button("Send a reply", "challenge-reply-again", strong=True),
        )
