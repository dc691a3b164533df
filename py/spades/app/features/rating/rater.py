"""Rates the unaided hands in the history, oldest first, and keeps the result."""

from collections.abc import Iterator

from spades.app.features.puzzles.mistakes import LEAST_COST, keep_mistake
from spades.app.features.puzzles.themes import theme_of
from spades.app.features.rating.losses import RatedChoice, hand_losses
from spades.app.features.rating.rating import RATING, RatedHand
from spades.app.features.review.pricing import Pricing
from spades.app.features.statistics.history import HISTORY, PastHand
from spades.app.play.roster import Roster
from spades.app.signal import Signal
from spades.app.storage.store import Store
from spades.bots.kernel_check import kernel_check
from spades.engine.errors import SpadesError

_PUZZLE_DEALS = 192


class Rater:
    def __init__(self, store: Store) -> None:
        self.rated: Signal[[]] = Signal()
        self._store = store
        self._damaged: set[str] = set()

    def unrated(self) -> list[PastHand]:
        done = {hand.id for hand in self._store.get(RATING).recent} | self._damaged
        return [past for past in self._store.get(HISTORY) if not (past.helped or past.id in done)]

    def work(self) -> Iterator[None]:
        """Rate every unrated hand, in steps of a few milliseconds."""
        for past in self.unrated():
            yield
            if not (yield from kernel_check.passes()):
                self.rated.emit()
                return
            try:
                losses = yield from hand_losses(past.replayed(), past.roster)
            except Exception as error:
                self._damaged.add(past.id)  # it would fail the same way on every try
                self.rated.emit()
                if isinstance(error, SpadesError):
                    continue  # its Review button says what is wrong
                raise
            # An import or Reset may have taken it away meanwhile.
            if past.id in (other.id for other in self.unrated()):
                parts = [(theme_of(loss.choice.view), loss.points) for loss in losses]
                rated = RatedHand.of(past.id, parts)
                self._store.set(RATING, self._store.get(RATING).with_hand(rated, past.date))
            yield
            self.rated.emit()
            for loss in losses:
                if loss.points >= LEAST_COST:
                    yield from self._keep_if_clear(loss, past.roster)

    def _keep_if_clear(self, loss: RatedChoice, roster: Roster) -> Iterator[None]:
        """A puzzle needs a price on every move, not only Master's."""
        pricing = Pricing(loss.choice, roster)
        while not pricing.is_done and pricing.deals < _PUZZLE_DEALS:
            yield from pricing.add_deals()
            yield
        if (verdict := pricing.verdict) and verdict.is_fault:
            yield from keep_mistake(self._store, loss.position, pricing)
            yield
