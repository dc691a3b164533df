"""Dealing without a dealer. A card is a point on the curve, and a lock is a multiplication.

Each device locks all 52 cards and shuffles them. Each then takes its lock off every card but its
own. The slow functions are generators, which yield before each multiplication.
"""

from collections.abc import Callable, Collection, Generator, Iterable
from functools import lru_cache
from itertools import count
from typing import TypeVar

from spades.app.features.live.services import Crypto
from spades.app.features.live.shapes import digest
from spades.engine.cards import HAND_SIZE
from spades.engine.seats import Seat

_T = TypeVar("_T")
Work = Generator[None, None, _T]

ORDER = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141
PACK_SIZE = 52


@lru_cache(maxsize=128)
def _hashed_point(is_point: Callable[[str], bool], label: int | str) -> str:
    """Hashed onto the curve, so that nobody knows one point as a multiple of another."""
    candidates = ("02" + digest("spades point", label, attempt) for attempt in count())
    return next(filter(is_point, candidates))


def open_pack(crypto: Crypto) -> Work[str]:
    """A pack is its points, with spaces between."""
    points = []
    for place in range(PACK_SIZE):
        yield
        points.append(_hashed_point(crypto.is_point, place))
    return " ".join(points)


def lock_and_shuffle(crypto: Crypto, secret: str, pack: str) -> Work[str]:
    points = _points(pack)
    order = sorted(range(PACK_SIZE), key=lambda place: digest(secret, "shuffle", place))
    locked = yield from _multiplied(crypto, [points[place] for place in order], _lock(secret))
    return " ".join(locked)


def unlock_others(crypto: Crypto, secret: str, pack: str, own: Collection[Seat]) -> Work[str]:
    points, undo = _points(pack), pow(_lock(secret), -1, ORDER)
    for place in range(PACK_SIZE):
        if place // HAND_SIZE not in own:
            yield
            points[place] = crypto.times(points[place], undo)
    return " ".join(points)


def read_seat(crypto: Crypto, secret: str, pack: str, seat: Seat) -> Work[list[int]]:
    """A seat's cards, as places in the open pack. Raises `ValueError` if they can't be read."""
    cards = _points((yield from open_pack(crypto)))
    locked = _points(pack)[seat * HAND_SIZE : (seat + 1) * HAND_SIZE]
    points = yield from _multiplied(crypto, locked, pow(_lock(secret), -1, ORDER))
    if len(set(points)) != HAND_SIZE:
        raise ValueError("A card appears twice.")
    return [cards.index(point) for point in points]


def commitment(crypto: Crypto, secret: str) -> str:
    """A point that only this secret gives. It is also the public key for passed cards."""
    return crypto.times(_hashed_point(crypto.is_point, "commitment"), _number(secret, "pass"))


def passing_key(crypto: Crypto, secret: str, partners_commitment: str) -> str:
    """Diffie-Hellman: the same for both partners, and for whoever later has either secret."""
    return digest("pass", crypto.times(partners_commitment, _number(secret, "pass")))


def _lock(secret: str) -> int:
    return _number(secret, "lock")


def _number(secret: str, use: str) -> int:
    return int(digest(secret, use), 16) % (ORDER - 1) + 1


def _points(pack: str) -> list[str]:
    points = pack.split(" ")
    if len(points) != PACK_SIZE:
        raise ValueError("A pack has 52 cards.")
    return points


def _multiplied(crypto: Crypto, points: Iterable[str], number: int) -> Work[list[str]]:
    results = []
    for point in points:
        yield
        results.append(crypto.times(point, number))
    return results
