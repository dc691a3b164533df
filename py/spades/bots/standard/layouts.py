"""The ways that the unseen cards can lie, given the voids shown."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import gcd

from spades.bots.counting import Mask

_GOLDEN = 0.618034  # a stride of this share of a list keeps landing in its widest gaps


def layouts(cards: Sequence[Mask], possible: list[Mask], sizes: list[int]) -> Iterator[list[Mask]]:
    """Each layout once, in an order whose first few are a fair sample of them all."""
    holders = [[seat for seat, mask in enumerate(possible) if mask & card] for card in cards]
    # The room left in each hand is a hexadecimal digit.
    all_room = sum(size << 4 * seat for seat, size in enumerate(sizes))

    @cache
    def ways(place: int, room: int) -> int:
        if place == len(cards):
            return int(not room)
        seats = [seat for seat in holders[place] if room >> 4 * seat & 15]
        return sum([ways(place + 1, room - (1 << 4 * seat)) for seat in seats])

    count = ways(0, all_room)
    stride = round(count * _GOLDEN)
    while gcd(stride, count) > 1:
        stride += 1
    for turn in range(count):
        number, room = (count // 2 + turn * stride) % count, all_room
        hands = [0] * len(sizes)
        for place, card in enumerate(cards):
            for seat in holders[place]:
                if room >> 4 * seat & 15:
                    if number < (after := ways(place + 1, room - (1 << 4 * seat))):
                        hands[seat] |= card
                        room -= 1 << 4 * seat
                        break
                    number -= after
        yield hands
