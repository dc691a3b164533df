"""The spades and aces that the player has been dealt, beside what chance predicts."""

from math import ceil, comb, floor, sqrt
from typing import NamedTuple

from spades.app.records.fields import bumped, read_counts
from spades.engine.cards import ACE, HAND_SIZE, PACK, SPADES, SUITS, Cards, in_suit, rank_of

_DEVIATIONS = 1.96  # 19 times in 20


class Luck(NamedTuple):
    """Numbers of hands, by how many of the kind each held."""

    spades: tuple[int, ...] = (0,) * (HAND_SIZE + 1)
    aces: tuple[int, ...] = (0,) * (len(SUITS) + 1)

    @property
    def hands(self) -> int:
        return sum(self.spades)

    def with_cards(self, cards: Cards) -> "Luck":
        aces = sum(rank_of(card) == ACE for card in cards)
        return Luck(bumped(self.spades, len(in_suit(cards, SPADES))), bumped(self.aces, aces))


def read_luck(record: object) -> Luck:
    return Luck(
        *(read_counts(record, name, len(zeros)) for name, zeros in Luck()._asdict().items())
    )


class Forecast(NamedTuple):
    """What chance predicts, and the whole numbers that it stays within 19 times in 20."""

    mean: float
    low: int
    high: int


def chances(in_pack: int) -> list[float]:
    """The chance that a hand holds 0, 1, 2 … of a kind of card."""
    others, all_hands = len(PACK) - in_pack, comb(len(PACK), HAND_SIZE)
    return [comb(in_pack, n) * comb(others, HAND_SIZE - n) / all_hands for n in range(in_pack + 1)]


def forecast_total(in_pack: int, hands: int) -> Forecast:
    """How many cards of a kind so many hands hold in all."""
    mean = HAND_SIZE * in_pack / len(PACK)
    variance = sum(chance * (n - mean) ** 2 for n, chance in enumerate(chances(in_pack)))
    return _normal(hands * mean, hands * variance, hands * in_pack)


def forecast_hands(chance: float, hands: int) -> Forecast:
    """How many of so many hands have something of this chance."""
    return _normal(hands * chance, hands * chance * (1 - chance), hands)


def _normal(mean: float, variance: float, most: int) -> Forecast:
    # The half is the continuity correction, which keeps the range true for a few hands.
    reach = _DEVIATIONS * sqrt(variance) + 0.5
    return Forecast(mean, max(ceil(mean - reach), 0), min(floor(mean + reach), most))
