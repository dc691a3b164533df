"""Prices choices one deal at a time, spending the deals where they tell the most."""

from collections.abc import Sequence
from zlib import crc32

from spades.app.lineup import Levels
from spades.app.review.choices import Choice
from spades.app.review.outcomes import outcome
from spades.app.review.rollouts import play_out
from spades.app.review.tally import FEWEST_DEALS, Tally

# Prices are shown in whole points, so more deals than this margin needs would change nothing.
_FINEST_MARGIN = 0.5
_SETTLED_SHARE = 0.2  # of the effort, to sharpen a price whose verdict is in
_LOSS_WEIGHT = 2  # against the margin: what looks like a costly mistake is settled first


class Pricer:
    def __init__(self, choice: Choice, levels: Levels, seed: str = "") -> None:
        self.choice = choice
        self.tally = Tally()
        self._levels = levels
        self._seed = seed

    def add_deal(self) -> None:
        place, view, played, advised = self.choice
        # Seeded by its number, so that a review can stop, and go on later where it left off.
        seed = crc32(f"{self._seed}:{place}:{self.tally.deals}".encode()) >> 1
        ends = play_out(view, (played, advised), self._levels, seed)
        self.tally.add(*(outcome(table, view.side) for table in ends))

    @property
    def urgency(self) -> tuple[bool, float]:
        """How much another deal would tell."""
        tally = self.tally
        if tally.deals < FEWEST_DEALS:
            return True, -tally.deals
        stake = tally.margin + _LOSS_WEIGHT * max(-tally.gap, 0)
        if tally.verdict != "open":
            stake = _SETTLED_SHARE * tally.margin
        return False, stake / tally.deals


def is_exact(tally: Tally) -> bool:
    return tally.margin < _FINEST_MARGIN


def add_best_deal(pricers: Sequence[Pricer]) -> bool:
    """False once no price can be improved."""
    rough = [pricer for pricer in pricers if not is_exact(pricer.tally)]
    if rough:
        max(rough, key=lambda pricer: pricer.urgency).add_deal()
    return bool(rough)
