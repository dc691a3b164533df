"""One hand under review: all that is known about it so far."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from spades.app.lineup import Levels
from spades.app.review.choices import Choice, choices
from spades.app.review.par import our_points, par_steps
from spades.app.review.pricing import is_exact
from spades.app.review.tally import Tally
from spades.engine.hand import Hand

_AMPLE_DEALS = 200  # a choice that is still open by then is a close one


class Price(NamedTuple):
    choice: Choice
    tally: Tally


class Study:
    def __init__(self, hand: Hand, levels: Levels) -> None:
        self.hand, self.levels = hand, levels
        self.choices: dict[int, Choice] = {}  # by place among the moves
        self.tallies: list[Tally] = []  # one for each choice that differs from Expert's
        self.par: int | None = None
        self.groundwork = self._groundwork()

    @cached_property
    def positions(self) -> list[Hand]:
        return [*(position for position, _ in self.hand.history()), self.hand]

    def _groundwork(self) -> Iterator[None]:
        """Finds Expert's choices and then par, in steps of a few milliseconds."""
        for choice in choices(self.hand):
            self.choices[choice.place] = choice
            self.tallies += [Tally()] * choice.differs
            yield
        for replay in par_steps(self.hand, self.levels):
            if replay.is_over:
                self.par = our_points(replay)
            yield

    @property
    def prices(self) -> list[Price]:
        differing = (choice for choice in self.choices.values() if choice.differs)
        return list(map(Price, differing, self.tallies))

    @property
    def mistakes(self) -> list[Price]:
        """The costliest first."""
        found = [price for price in self.prices if price.tally.verdict == "mistake"]
        return sorted(found, key=lambda price: price.tally.gap)

    def leading_mistakes(self, count: int, shown: Sequence[int]) -> list[Price]:
        """The costliest. Those at the places `shown` give way only to a clearly costlier one."""

        def rank(price: Price) -> float:
            place, tally = price.choice.place, price.tally
            tenure = 1 - shown.index(place) / count if place in shown else 0
            return tally.gap - tenure * tally.margin

        return sorted(self.mistakes, key=rank)[:count]

    @property
    def deals(self) -> int:
        return sum(tally.deals for tally in self.tallies)

    @property
    def progress(self) -> float:
        """From 0 to 1, when each choice has its verdict or has had ample deals."""
        shares = [
            min(tally.deals / _AMPLE_DEALS, 1) if tally.verdict == "open" else 1
            for tally in self.tallies
        ]
        return sum(shares) / len(shares) if shares else 1

    @property
    def is_exact(self) -> bool:
        return all(map(is_exact, self.tallies))
