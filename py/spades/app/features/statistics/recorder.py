"""Follows the solo match, and adds each of its hands to the statistics and the history."""

import datetime
from collections.abc import Callable, Iterator
from typing import NamedTuple

from spades.app.features.review.par import find_par
from spades.app.features.statistics.history import HANDS_KEPT, HISTORY, PastHand
from spades.app.features.statistics.totals import STATISTICS, hand_id
from spades.app.play.change import Change
from spades.app.play.game import Game
from spades.app.play.session import Session
from spades.app.signal import Signal
from spades.app.storage.stored import Stored
from spades.engine.errors import SpadesError


class _Finish(NamedTuple):
    hand_id: str
    date: datetime.date


# A hand counts once its summary is left, since Undo could change it. That may be days later.
_FINISH: Stored[_Finish | None] = Stored("last-card", _Finish | None, None, "last hand’s date")


class HandRecorder:
    def __init__(self, session: Session, today: Callable[[], datetime.date]) -> None:
        self.par_wanted: Signal[[]] = Signal()  # `work_out_pars` has something new to do
        self.par_found: Signal[[]] = Signal()
        self._session, self._store, self._today = session, session.store, today
        session.changed.connect(self._follow)

    def work_out_pars(self) -> Iterator[None]:
        """Fill in every missing par, in steps of a few milliseconds."""
        for past in self._store.get(HISTORY):
            if past.par is None:
                yield
                try:
                    hand = past.replayed()
                except SpadesError:
                    continue  # its Review button says what is wrong
                self._record_par(past, (yield from find_par(hand, past.roster)))

    def _follow(self, change: Change) -> None:
        if change.move and (game := change.move[1]).is_solo_match and game.hand.is_over:
            self._store.set(_FINISH, _Finish(hand_id(game), self._today()))
        for left in (change.before,) if change.cause == "onward" else change.dropped:
            if left and left.is_solo_match:
                self._record(left)

    def _record(self, game: Game) -> None:
        store, statistics = self._store, self._store.get(STATISTICS)
        if hand_id(game) in statistics.counted or game.is_closed:
            return
        if not game.hand.is_over:
            store.set(STATISTICS, statistics.with_deal(game))
            return
        finish = store.get(_FINISH)
        day = finish.date if finish and finish.hand_id == hand_id(game) else self._today()
        past = PastHand.of(game, day, self._session.saved_tables)
        store.set(STATISTICS, statistics.with_hand(game))
        store.set(HISTORY, (*store.get(HISTORY), past)[-HANDS_KEPT:])
        store.set(_FINISH, None)
        self.par_wanted.emit()

    def _record_par(self, past: PastHand, par: int) -> None:
        store, history = self._store, self._store.get(HISTORY)
        if past in history:  # unless Reset has erased it meanwhile
            store.set(HISTORY, tuple(p._replace(par=par) if p == past else p for p in history))
            store.change(STATISTICS, lambda s: s.with_above_par(past.points - par, past.helped))
        self.par_found.emit()
