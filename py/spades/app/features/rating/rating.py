"""The rated hands, what they add up to, and their stored form."""

import datetime
from collections import Counter
from collections.abc import Container, Iterable, Mapping
from math import fsum, sqrt
from typing import Annotated, Any, NamedTuple

from spades.app.storage.codec import Codec, between, codec_for, latest, require
from spades.app.storage.stored import Stored
from spades.app.words import counted

HANDS_COUNTED = 100
HANDS_A_READING = 5  # also the fewest that give a rating
MOST_READINGS = 120
# A hand's loss is capped, because one missed chance, such as to set a nil, is priced at every turn.
MOST_A_HAND = 100
_FINENESS = 10  # points are stored as whole tenths
# Losses are rare and large, so the margin allows for one that no hand has shown yet.
_UNSEEN_LOSS = 50


def _tenths(points: float) -> int:
    return round(points * _FINENESS)


Points = Annotated[float, Codec(lambda data: codec_for(int).read(data) / _FINENESS, _tenths)]


class RatedHand(NamedTuple):
    id: str
    lost: Mapping[str, Points]  # by the part of the game

    @classmethod
    def of(cls, hand_id: str, losses: Iterable[tuple[str, float]]) -> "RatedHand":
        lost: dict[str, float] = {}
        for part, points in losses:
            if points:
                lost[part] = lost.get(part, 0) + points
        share = MOST_A_HAND / max(abs(fsum(lost.values())), MOST_A_HAND)
        return cls(hand_id, {part: share * points for part, points in lost.items()})


class Reading(NamedTuple):
    """The rating as it stood after so many hands."""

    hands: Annotated[int, between(1)]
    date: datetime.date
    points: Points
    margin: Points  # 95%

    def checked(self) -> "Reading":
        require(self.margin >= 0, "A rating’s margin can’t be negative.")
        return self


class Rating(NamedTuple):
    recent: Annotated[tuple[RatedHand, ...], latest(HANDS_COUNTED)] = ()  # oldest first
    # The last is always the present one.
    readings: Annotated[tuple[Reading, ...], latest(MOST_READINGS)] = ()

    @property
    def hands(self) -> int:
        return self.readings[-1].hands if self.readings else 0

    @property
    def present(self) -> Reading | None:
        return self.readings[-1] if self.hands >= HANDS_A_READING else None

    @property
    def by_part(self) -> dict[str, float]:
        """Points a hand, the costliest part first."""
        totals: Counter[str] = Counter()
        for hand in self.recent:
            totals.update(hand.lost)
        return {part: points / len(self.recent) for part, points in totals.most_common()}

    def shares(self, parts: Container[str]) -> dict[str, float]:
        """The present rating shared among those parts that lost points, in tenths that sum to it.

        A part can gain points by the luck of the deals tried, which offsets the others alike.
        """
        costs = {part: lost for part, lost in self.by_part.items() if part in parts and lost > 0}
        whole = _tenths(max(self.present.points, 0)) if self.present else 0
        exact = {part: whole * lost / fsum(costs.values()) for part, lost in costs.items()}
        tenths = {part: int(share) for part, share in exact.items()}
        nearest_first = sorted(exact, key=lambda part: tenths[part] - exact[part])
        for part in nearest_first[: whole - sum(tenths.values())]:
            tenths[part] += 1
        return {part: share / _FINENESS for part, share in tenths.items() if share}

    def with_hand(self, hand: RatedHand, day: datetime.date) -> "Rating":
        recent = (*self.recent, hand)[-HANDS_COUNTED:]
        past = [reading for reading in self.readings if reading.hands % HANDS_A_READING == 0]
        if len(past) >= MOST_READINGS:
            # The one whose neighbors are closest goes, so that the rest stay evenly spread.
            del past[min(range(1, len(past) - 1), key=lambda n: past[n + 1][0] - past[n - 1][0])]
        totals = [fsum(each.lost.values()) for each in recent]
        return Rating(recent, (*past, Reading(self.hands + 1, day, *mean_and_margin(totals))))


def mean_and_margin(totals: list[float]) -> tuple[float, float]:
    count = len(totals)
    mean = fsum(totals) / count
    variance = fsum((total - mean) ** 2 for total in totals) / max(count - 1, 1)
    return mean, 2 * sqrt(variance / count + (_UNSEEN_LOSS / count) ** 2)


def _migrated(old: Any) -> Any:
    """Format 2 called a reading's points `lost`."""
    readings = [
        {"points" if name == "lost" else name: value for name, value in reading.items()}
        for reading in old["readings"]
    ]
    return {**old, "readings": readings}


RATING = Stored(
    "rating", Rating, Rating(), "rating", lambda r: counted(r.hands, "hand"), {2: _migrated}
)
