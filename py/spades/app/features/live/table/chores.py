"""The slow work of a live table, in slices: dealing, checking, and computer players' thoughts."""

from collections.abc import Callable, Iterator
from functools import partial

from spades.app.features.live.dealing.deal import LiveDeal
from spades.app.features.live.dealing.packs import Work
from spades.app.features.live.services import Services
from spades.app.features.live.table.sitting import Sitting
from spades.app.pacing.other_seats import plain_move
from spades.bots.thinking import think
from spades.engine.seats import Seat

SLICE_SECONDS = 0.012


class Chores:
    def __init__(self, services: Services, sitting: Sitting) -> None:
        self._clock, self._report, self._sitting = services.clock, services.report, sitting
        self._begun: dict[object, Work[None]] = {}

    @property
    def are_waiting(self) -> bool:
        return any(self._needed())

    def do_slice(self) -> bool:
        """Work at the most urgent chore. Returns whether it is done, or there was none."""
        needed = dict(self._needed())
        self._begun = {name: work for name, work in self._begun.items() if name in needed}
        for name, begin in needed.items():
            work = self._begun.pop(name, None) or begin()
            end = self._clock.seconds() + SLICE_SECONDS
            for _ in work:
                if self._clock.seconds() >= end:
                    self._begun[name] = work
                    return False
            break
        return True

    def _needed(self) -> Iterator[tuple[object, Callable[[], Work[None]]]]:
        """Most urgent first. A name changes with its chore's inputs, which drops stale work."""
        sitting = self._sitting
        deal = sitting.deal if sitting.is_playing else None
        if deal and deal.has_work:
            yield _dealing(deal)
        if deal and (seat := deal.seat_to_move) is not None and sitting.plan.seats[seat] is None:
            yield ("think", deal.id, len(deal.entries)), partial(self._think, deal, seat)
        if sitting.needs_check:
            yield ("check", sitting.evidence), sitting.check
        # The next deal waits for the first card, so that its events don't crowd this one's.
        is_under_way = deal is None or (deal.position.hand and deal.position.hand.table.plays)
        if is_under_way and sitting.next_deal.has_work:
            yield _dealing(sitting.next_deal)
        if sitting.deal and not deal and sitting.deal.has_work and sitting.deal.position.hand:
            yield _dealing(sitting.deal)  # after a reload, the summary shows the hand again

    def _think(self, deal: LiveDeal, seat: Seat) -> Work[None]:
        view = deal.replays[seat].hand.view(seat)
        try:
            deal.move(seat, (yield from think(self._sitting.plan.level, view)))
        except Exception as error:
            # It would fail the same way on every try, and four people would wait for good.
            self._report(error)
            deal.move(seat, plain_move(view))


def _dealing(deal: LiveDeal) -> tuple[object, Callable[[], Work[None]]]:
    return ("deal", deal.id, min(len(deal.entries), deal.position.step_count)), deal.work
