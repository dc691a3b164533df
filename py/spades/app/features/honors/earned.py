"""The honors that have been earned, each with its date and the hand that first earned it."""

import datetime
from collections.abc import Callable, Mapping
from hashlib import sha256
from typing import NamedTuple

from spades.app.features.honors.feats import Honor, honors_earned
from spades.app.features.statistics.fields import read_date
from spades.app.play.change import Change
from spades.app.play.game import Game
from spades.app.play.session import Session
from spades.engine.records import Record, read_field


class Award(NamedTuple):
    date: datetime.date
    hand: str


Awards = Mapping[str, Award]  # by honor. One from a newer version is carried along


def awards_record(awards: Awards) -> Record:
    earned = {name: {"date": a.date.isoformat(), "hand": a.hand} for name, a in awards.items()}
    return {"honors": earned}


def read_awards(record: object) -> Awards:
    earned = read_field(record, "honors", dict).items()
    return {name: Award(read_date(one), read_field(one, "hand", str)) for name, one in earned}


def merged_awards(ours: object, theirs: object) -> Record:
    """Two stored records as one. An honor in both keeps its earlier date."""
    here, there = read_awards(ours), read_awards(theirs)
    earlier = {name: min(here[name], there[name]) for name in here if name in there}
    return awards_record({**here, **there, **earlier})


def _hand_mark(game: Game) -> str:
    return sha256(game.hand.moves_text.encode()).hexdigest()[:12]


class HonorRoll:
    """Follows the session. It adds to what is stored now, so two tabs lose nothing."""

    def __init__(self, session: Session, today: Callable[[], datetime.date]) -> None:
        self._store, self._today = session.store, today
        session.changed.connect(self._follow)

    def awards(self) -> Awards:
        return self._store.read("honors", read_awards) or {}

    def news(self, game: Game) -> tuple[Honor, ...]:
        """What the hand just finished is the first to earn, whether or not it is stored yet."""
        earned = honors_earned(game)
        awards, mark = self.awards() if earned else {}, _hand_mark(game)
        return tuple(h for h in earned if h.id not in awards or awards[h.id].hand == mark)

    def _follow(self, change: Change) -> None:
        # On leaving too, for a summary that was saved by a version with no honors.
        left = (change.before,) if change.cause == "onward" else change.dropped
        for game in filter(None, (change.after,) if change.move else left):
            if earned := honors_earned(game):
                awards, award = self.awards(), Award(self._today(), _hand_mark(game))
                if new := {honor.id: award for honor in earned if honor.id not in awards}:
                    self._store.write("honors", awards_record({**awards, **new}))
