"""The honors that have been earned, each with its date and the hand that first earned it."""

import datetime
from collections.abc import Callable, Mapping
from hashlib import sha256
from typing import NamedTuple

from spades.app.features.honors.feats import Honor, honors_earned
from spades.app.play.change import Change
from spades.app.play.game import Game
from spades.app.play.session import Session
from spades.app.storage.stored import Stored


class Award(NamedTuple):
    date: datetime.date
    hand: str  # a hash of the moves of the hand that earned it


Awards = Mapping[str, Award]  # by honor id. An id from a newer version is kept


def _merged(here: Awards, there: Awards) -> Awards:
    """An honor in both keeps its earlier date."""
    earlier = {name: min(here[name], there[name]) for name in here if name in there}
    return {**here, **there, **earlier}


AWARDS: Stored[Awards] = Stored(
    "honors",
    Awards,
    {},
    "honors",
    lambda awards: f"{len(awards)} earned",
    {2: lambda old: old["honors"]},
    _merged,
)


def _hand_hash(game: Game) -> str:
    return sha256(game.hand.moves_text.encode()).hexdigest()[:12]


class HonorRecorder:
    """Follows the session, and stores each honor as it is first earned."""

    def __init__(self, session: Session, today: Callable[[], datetime.date]) -> None:
        self._store, self._today = session.store, today
        session.changed.connect(self._follow)

    def news(self, game: Game) -> tuple[Honor, ...]:
        """The honors that this finished hand is the first to earn, stored yet or not."""
        earned, awards, hand = honors_earned(game), self._store.get(AWARDS), _hand_hash(game)
        return tuple(h for h in earned if h.id not in awards or awards[h.id].hand == hand)

    def _follow(self, change: Change) -> None:
        # Leaving a summary counts too, since a version without honors may have saved it.
        left = (change.before,) if change.cause == "onward" else change.dropped
        for game in filter(None, (change.after,) if change.move else left):
            if earned := honors_earned(game):
                awards, award = self._store.get(AWARDS), Award(self._today(), _hand_hash(game))
                if new := {honor.id: award for honor in earned if honor.id not in awards}:
                    self._store.set(AWARDS, {**awards, **new})
