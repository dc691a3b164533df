"""Paces a hand that plays itself, so that each reason can be read, and pauses or steps it."""

from spades.app.features.watch.watching import is_claimed, last_reason
from spades.app.pacing.picture import Picture
from spades.app.pacing.presenter import Presenter
from spades.app.play.change import Change
from spades.app.play.game import Game

_OPENING = "An understudy takes your seat. Nobody on stage sees another’s cards."
_PLAY_OUT_OPENING = "Here is how the cards lay."
_OPENINGS = ("deal", "open")

# Milliseconds to take in a move, and then for each letter of its reason.
_GLANCE, _LETTER = 1100, 38
_BRISK_READING = 0.65
_CLAIMED_CARD = 250  # milliseconds: TRAM's cards all have the same reason


def opens_a_watched_hand(change: Change) -> bool:
    return change.cause in _OPENINGS and _plays_itself(change.after)


def _plays_itself(game: Game | None) -> bool:
    return game is not None and game.is_watched


def _reading_time(words: str) -> int:
    return _GLANCE + _LETTER * len(words)


class Narrator:
    def __init__(self, presenter: Presenter) -> None:
        self.is_paused = False
        self._presenter = presenter
        self._explained: tuple[Game, str] | None = None

    def toggle_pause(self) -> None:
        self.is_paused = not self.is_paused
        self._presenter.hurry()
        self._presenter.show()

    def step(self) -> None:
        """One move, and then wait. After the last card, the step is to the summary."""
        self.is_paused = True
        if _plays_itself(self._presenter.picture.game):
            self._presenter.step()

    def follow(self, picture: Picture) -> list[str]:
        """Keep the table waiting for as long as the picture's news needs. Returns what to say."""
        presenter = self._presenter
        if any(change.cause in _OPENINGS for change in picture.news):
            self.is_paused = False
        is_playing = _plays_itself(presenter.picture.game) and presenter.picture.screen == "table"
        presenter.pause("watch", is_playing and self.is_paused)
        return [words for change in picture.news if (words := self._dwell_on(change))]

    def reason(self, game: Game) -> str:
        if self._explained is None or self._explained[0] is not game:
            # A play-out's label is the reason for its first move.
            lines = (_PLAY_OUT_OPENING, game.label) if game.label else (_OPENING,)
            made = len(game.hand.moves) - game.first_move
            self._explained = game, lines[made] if made < len(lines) else last_reason(game)
        return self._explained[1]

    def _dwell_on(self, change: Change) -> str | None:
        presenter, game = self._presenter, change.after
        if game is None or not game.is_watched:
            return None
        if change.cause in _OPENINGS:
            presenter.linger(_reading_time(self.reason(game)))
        elif not change.move:
            return None
        elif is_claimed(game):
            presenter.linger(_CLAIMED_CARD)
            return None
        else:
            pace = _BRISK_READING if presenter.picture.settings.speed == "brisk" else 1
            reading = round(_reading_time(self.reason(game)) * pace)
            presenter.linger(reading - presenter.tempo.think)
        return self.reason(game)
