"""The spades and aces that the player has been dealt, beside what chance predicts."""

from collections.abc import Mapping
from math import ceil, comb, floor, sqrt
from types import MappingProxyType
from typing import Annotated, NamedTuple

from spades.app.features.statistics.tally import incremented
from spades.app.storage.codec import Codec, Count, require
from spades.engine.cards import ACE, HAND_SIZE, SPADES, SUITS, Cards
from spades.engine.errors import NewerVersionError
from spades.engine.pack import Pack

_DEVIATIONS = 1.96  # 19 times in 20
_PACK_SIZE = len(Pack.STANDARD.cards)
_PLAIN_SPADES = len(Pack.STANDARD.suits[SPADES])
_NO_SPADES = (0,) * (HAND_SIZE + 1)
_ACES = len(SUITS)

# Each key is how many spades (or aces) a pack has. Its value counts the hands dealt from such a
# pack that held 0, 1, 2 … of them.
Holdings = Mapping[Annotated[int, Codec(int, str)], tuple[Count, ...]]


class CardsDealt(NamedTuple):
    spades: Holdings = MappingProxyType({_PLAIN_SPADES: _NO_SPADES})
    aces: Holdings = MappingProxyType({_ACES: (0,) * (_ACES + 1)})

    def with_cards(self, cards: Cards, pack: Pack) -> "CardsDealt":
        in_pack, spades = len(pack.suits[SPADES]), len(pack.in_suit(cards, SPADES))
        aces = sum(pack.face(card).rank == ACE for card in cards)
        return CardsDealt(
            {**self.spades, in_pack: incremented(self.spades.get(in_pack, _NO_SPADES), spades)},
            {_ACES: incremented(self.aces[_ACES], aces)},
        )

    def checked(self) -> "CardsDealt":
        if unknown := self.spades.keys() - {len(pack.suits[SPADES]) for pack in Pack}:
            raise NewerVersionError(f"A pack of {min(unknown)} spades")
        require(
            _PLAIN_SPADES in self.spades
            and all(len(counts) == len(_NO_SPADES) for counts in self.spades.values())
            and {aces: len(counts) for aces, counts in self.aces.items()} == {_ACES: _ACES + 1},
            "Its counts of the cards dealt are damaged.",
        )
        return self


class NormalRange(NamedTuple):
    """What chance predicts, and the whole numbers that it stays within 19 times in 20."""

    mean: float
    low: int
    high: int


def chances(in_pack: int) -> list[float]:
    """The chance that a hand holds 0, 1, 2 … of a kind of card."""
    others, all_hands = _PACK_SIZE - in_pack, comb(_PACK_SIZE, HAND_SIZE)
    held = range(min(in_pack, HAND_SIZE) + 1)
    return [comb(in_pack, n) * comb(others, HAND_SIZE - n) / all_hands for n in held]


def forecast_total(hands: Mapping[int, int]) -> NormalRange:
    """How many cards of a kind chance deals in all. `hands` maps the number of that kind in the
    pack to the number of hands dealt from such a pack."""
    mean = variance = 0.0
    for in_pack, count in hands.items():
        each = HAND_SIZE * in_pack / _PACK_SIZE
        mean += count * each
        variance += count * sum(p * (n - each) ** 2 for n, p in enumerate(chances(in_pack)))
    most = sum(min(in_pack, HAND_SIZE) * count for in_pack, count in hands.items())
    return _normal(mean, variance, most)


def forecast_hands(hands: Mapping[int, int], held: slice) -> NormalRange:
    """How many of these hands chance gives a count of that kind of card within `held`."""
    groups = [(sum(chances(in_pack)[held]), count) for in_pack, count in hands.items()]
    mean = sum(count * p for p, count in groups)
    return _normal(mean, sum(count * p * (1 - p) for p, count in groups), sum(hands.values()))


def _normal(mean: float, variance: float, most: int) -> NormalRange:
    # The half is the continuity correction, which keeps the range true for a few hands.
    reach = _DEVIATIONS * sqrt(variance) + 0.5
    return NormalRange(mean, max(ceil(mean - reach), 0), min(floor(mean + reach), most))
