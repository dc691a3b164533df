"""The rating as a named rank, where higher is better."""

from typing import NamedTuple

from spades.app.features.rating.rating import MOST_A_HAND, Rating
from spades.app.features.rating.scale import MARKS


class Rank(NamedTuple):
    number: int  # from 1, the lowest
    name: str
    most_points: float  # given away a hand, by a player who holds it


RANKS = (
    Rank(1, "Stagehand", MOST_A_HAND),
    Rank(2, "Walk-on", round(1.5 * MARKS["easy"])),
    Rank(3, "Chorus", MARKS["easy"]),
    Rank(4, "Featured", MARKS["standard"]),
    Rank(5, "Principal", MARKS["expert"]),
    Rank(6, "Headliner", round(MARKS["expert"] / 2)),
)


def rank_of(rating: Rating) -> Rank | None:
    """None until enough hands are rated."""
    if rating.present is None:
        return None
    points = round(rating.present.points, 1)  # as it is shown
    return next((rank for rank in reversed(RANKS) if points <= rank.most_points), RANKS[0])


def rank_above(rank: Rank) -> Rank | None:
    return RANKS[rank.number] if rank.number < len(RANKS) else None
