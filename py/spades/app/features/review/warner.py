"""Warn me: takes a second look at each of the player's moves before anyone replies to it."""

from collections.abc import Iterator
from typing import NamedTuple

from spades.app.features.review.choices import Choice
from spades.app.features.review.evidence import gather_evidence
from spades.app.features.review.seating import addressing_viewer
from spades.app.features.review.second_look import second_look
from spades.app.features.review.verdicts import Verdict
from spades.app.pacing.presenter import Presenter
from spades.app.play.change import Change
from spades.app.play.game import Game
from spades.app.play.roster import YOU, Roster
from spades.app.play.session import Session
from spades.app.signal import Signal
from spades.bots.kernel_check import kernel_check


class Blunder(NamedTuple):
    choice: Choice
    verdict: Verdict
    evidence: str
    roster: Roster


class Warner:
    def __init__(self, session: Session, presenter: Presenter) -> None:
        self.blunder: Blunder | None = None  # the table waits for as long as there is one
        self.changed: Signal[[]] = Signal()
        self._session, self._presenter = session, presenter
        self._answered: Choice | None = None  # the move last warned of, which may be made again
        session.changed.connect(self._game_changed)

    def take_back(self) -> None:
        """This is Undo, so the hand counts as helped."""
        if self.blunder:
            self._session.undo()

    def play_on(self) -> None:
        if self.blunder:
            self._answered = self.blunder.choice
            self._show(None)

    def _game_changed(self, change: Change) -> None:
        game = change.after
        if change.cause == "undo":
            self.play_on()
        elif not self._session.settings.warn_me:
            self._show(None)
        elif change.move or change.is_jump:  # a jump, so that a warning outlasts a reload
            self._show(None)
            if game and _can_be_warned(game):
                self._presenter.think_first(self._look(game))

    def _look(self, game: Game) -> Iterator[None]:
        hand, roster = game.hand, addressing_viewer(game.roster.turned_to(game.viewer))
        before = hand.rewound(len(hand.moves) - 1).seen_by(game.viewer)
        choice = Choice(before.view(YOU), hand.moves[-1])
        yield
        if choice == self._answered or not (yield from kernel_check.passes()):
            return
        if pricing := (yield from second_look(choice, roster)):
            verdict = pricing.verdicts[choice.played]
            evidence = yield from gather_evidence(pricing, verdict)
            if self._session.settings.warn_me:
                self._show(Blunder(choice, verdict, evidence, roster))

    def _show(self, blunder: Blunder | None) -> None:
        if blunder != self.blunder:
            self.blunder = blunder
            self._presenter.hold("warning", blunder is not None)
            self.changed.emit()


def _can_be_warned(game: Game) -> bool:
    return "warning" in game.mode.aids and game.last_decision == len(game.hand.moves) - 1
