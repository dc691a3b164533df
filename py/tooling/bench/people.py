"""Stand-ins for people: Standard, with bids that stray and cards that slip."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from spades.bots import choose
from spades.engine.cards import HAND_SIZE, SPADES
from spades.engine.moves import NIL, Bid, Move, Play
from spades.engine.view import View

Bidding = Callable[[View, Random], int]
Playing = Callable[[View, Random], Move]
SLIP_RATE = 1 / 6


def _standard(view: View, _random: Random) -> Move:
    return choose("standard", view)


def _slipping(view: View, random: Random) -> Move:
    is_slip = random.random() < SLIP_RATE
    return Play(random.choice(view.legal_cards)) if is_slip else choose("standard", view)


class Person(NamedTuple):
    bids: Bidding
    plays: Playing = _slipping

    def move(self, view: View, seed: str) -> Move:
        """One seed brings the same slips at the same tricks, whoever else is at the table."""
        random = Random(f"{seed}:{view.ask}:{view.table.tricks_left}")
        return Bid(self.bids(view, random)) if view.ask == "bid" else self.plays(view, random)


def _bid_of(level: str, view: View) -> int:
    bid = choose(level, view)
    assert isinstance(bid, Bid)
    return bid.tricks


def _off_by(*errors: int) -> Bidding:
    """A sound nil stays a nil."""

    def bids(view: View, random: Random) -> int:
        sound = _bid_of("standard", view)
        return NIL if sound == NIL else min(max(sound + random.choice(errors), 1), HAND_SIZE)

    return bids


def _between(low: int, high: int) -> Bidding:
    return lambda _view, random: random.randint(low, high)


def _spades_held(view: View, _random: Random) -> int:
    return len(view.rules.pack.in_suit(view.hand, SPADES))


def _up_to_thirteen(view: View, _random: Random) -> int:
    """Claims all that the others have left, taking a seat yet to bid for three."""
    others = [bid for seat, bid in enumerate(view.table.bids) if seat != view.seat]
    return max(HAND_SIZE - sum(3 if bid is None else bid for bid in others), 1)


def _nil_without_two_aces(view: View, _random: Random) -> int:
    aces = sum(suit[-1] in view.hand for suit in view.rules.pack.suits)
    return NIL if aces < 2 else _bid_of("standard", view)


def _by_rank(pick: Callable[..., int]) -> Playing:
    return lambda view, _random: Play(pick(view.legal_cards, key=view.rules.pack.rank_of))


# Training has people of much these kinds (`training/people.py`).
FAMILIAR = {
    "bids roughly right": Person(_off_by(-1, 0, 1)),
    "bids too low": Person(_off_by(-1, -2)),
    "bids too high": Person(_off_by(1, 2, 3)),
    "guesses": Person(_between(1, 7)),
    "bids 11 to 13": Person(_between(11, 13)),
}
# Training has none of these.
HELD_OUT = {
    "bids the spades held": Person(_spades_held),
    "bids the table up to 13": Person(_up_to_thirteen),
    "bids nil without two aces": Person(_nil_without_two_aces),
    "always plays high": Person(_off_by(0), _by_rank(max)),
    "always plays low": Person(_off_by(0), _by_rank(min)),
    "plays as Easy": Person(
        lambda view, _random: _bid_of("easy", view), lambda view, _random: choose("easy", view)
    ),
}
# These bid first, whatever they hold, and then play soundly.
OPENERS = {f"opens {bid or 'nil'}": Person(_between(bid, bid), _standard) for bid in range(14)}
