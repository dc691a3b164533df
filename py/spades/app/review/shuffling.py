"""Deals the unseen cards at random within hard limits, every allowed deal being equally likely.

Cards that may go to the same seats form a pile. Counting the deals behind each way of sharing out
each pile lets a deal be drawn at the first try, however tight the voids are.
"""

from collections.abc import Iterator, Mapping, Sequence
from math import factorial, prod
from random import Random
from typing import NamedTuple

from spades.bots.counting import Mask
from spades.engine.cards import PACK, Card, Suit, suit_of
from spades.engine.seats import SEATS, Seat

Counts = tuple[int, ...]  # by seat


class Limits(NamedTuple):
    possible: Sequence[Mask]  # by seat, the cards that it may hold
    sizes: Counts
    counted_suit: Suit
    counted: Mapping[Seat, int]  # how many of that suit a seat holds, where its bid has told

    def allows_swap(self, seat: Seat, card: Card, other_seat: Seat, other_card: Card) -> bool:
        if not (self.possible[seat] >> other_card & self.possible[other_seat] >> card & 1):
            return False
        if seat in self.counted or other_seat in self.counted:
            return (card // 13 == self.counted_suit) == (other_card // 13 == self.counted_suit)
        return True


class Shuffler:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        piles: dict[tuple[bool, tuple[Seat, ...]], list[Card]] = {}
        for card in PACK:
            if seats := tuple(seat for seat in SEATS if limits.possible[seat] >> card & 1):
                is_counted = bool(limits.counted) and suit_of(card) == limits.counted_suit
                piles.setdefault((is_counted, seats), []).append(card)
        # The counted suit goes first, and the freest pile last, where it only fills the gaps.
        order = sorted(piles, key=lambda key: (not key[0], len(key[1]), key[1]))
        self._piles = [(key[1], piles[key]) for key in order]
        self._counted_piles = sum(is_counted for is_counted, _ in order)
        self._known: dict[tuple[int, Counts], list[tuple[Counts, int]]] = {}

    def deal(self, random: Random) -> list[list[Card]]:
        hands: list[list[Card]] = [[] for _ in SEATS]
        room = self._limits.sizes
        for number, (_, pile) in enumerate(self._piles):
            shares, deals = zip(*self._shares(number, room), strict=True)
            share = random.choices(shares, deals)[0]
            cards = sorted(pile, key=lambda _: random.random())
            for hand, count in zip(hands, share, strict=True):
                hand += cards[:count]
                del cards[:count]
            room = _less(room, share)
        return hands

    def _shares(self, number: int, room: Counts) -> list[tuple[Counts, int]]:
        """Each way to share out a pile, with how many whole deals follow from it."""
        if (number, room) not in self._known:
            seats, pile = self._piles[number]
            most = tuple(room[seat] if seat in seats else 0 for seat in SEATS)
            self._known[number, room] = [
                (share, rest * factorial(len(pile)) // prod(map(factorial, share)))
                for share in _splits(len(pile), most)
                if (rest := self._count_deals(number + 1, _less(room, share)))
            ]
        return self._known[number, room]

    def _count_deals(self, number: int, room: Counts) -> int:
        sizes, counted = self._limits.sizes, self._limits.counted
        if number == self._counted_piles and any(
            sizes[seat] - room[seat] != count for seat, count in counted.items()
        ):
            return 0
        if number == len(self._piles):
            return 1
        return sum(deals for _, deals in self._shares(number, room))


def _splits(total: int, most: Counts) -> Iterator[Counts]:
    if not most:
        yield ()
        return
    for first in range(max(total - sum(most[1:]), 0), min(total, most[0]) + 1):
        for rest in _splits(total - first, most[1:]):
            yield first, *rest


def _less(room: Counts, share: Counts) -> Counts:
    return tuple(space - count for space, count in zip(room, share, strict=True))
