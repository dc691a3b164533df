"""Deals from a secret seed: SHA-256 in counter mode driving a Fisher-Yates shuffle.

Saved matches and outside checkers rebuild deals with these steps, so they can never change.
"""

import os
from collections.abc import Iterator
from hashlib import sha256
from itertools import count

from spades.engine.cards import HAND_SIZE, Cards
from spades.engine.pack import Pack
from spades.engine.seats import SEATS, Seat


def new_seed() -> str:
    """256 bits from the system's generator, in hexadecimal."""
    return os.urandom(32).hex()


def fingerprint(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()


def first_dealer(seed: str) -> Seat:
    return _below(len(SEATS), _byte_stream(f"{seed}:dealer"))


def shuffled_hands(seed: str, number: int, pack: Pack = Pack.STANDARD) -> tuple[Cards, ...]:
    """The four hands of a match's deal, counting from 1."""
    stream = _byte_stream(f"{seed}:deal:{number}")
    cards = list(pack.unshuffled)
    for place in range(len(cards) - 1, 0, -1):
        other = _below(place + 1, stream)
        cards[place], cards[other] = cards[other], cards[place]
    return tuple(tuple(sorted(cards[seat * HAND_SIZE : (seat + 1) * HAND_SIZE])) for seat in SEATS)


def _byte_stream(label: str) -> Iterator[int]:
    for block in count():
        yield from sha256(f"{label}:{block}".encode()).digest()


def _below(limit: int, stream: Iterator[int]) -> int:
    # Bytes in the last, partial run of `limit` would favor the low numbers.
    usable = 256 - 256 % limit
    return next(byte for byte in stream if byte < usable) % limit
