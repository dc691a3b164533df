"""The price of each way that the tricks still to play can fall."""

from functools import lru_cache

from spades.bots.position import Position
from spades.bots.standard.standing import lead, match_chance
from spades.engine.moves import is_nil
from spades.engine.rules import Side
from spades.engine.scoring import HandScore
from spades.engine.seats import SEATS
from spades.engine.table import Table

PackedTricks = int  # the tricks won, with a hexadecimal digit for each seat

_MATCH = 1000  # in points
_HOPE = 0.1  # a match that goes on is played for, however the scores stand


class Prices(dict[PackedTricks, float]):
    """One side's price for each final tally, in points, worked out when first asked for."""

    def __init__(self, table: Table, side: Side) -> None:
        self._table, self._side = table, side
        self.results: dict[PackedTricks, HandScore] = {}
        # Partners who both bid a number pool their tricks, so one digit serves for the two.
        self.trick_for = [1 << 4 * seat for seat in SEATS]
        for seats in table.rules.sides:
            if not any(is_nil(table.bids[seat]) for seat in seats):
                self.trick_for[seats[-1]] = self.trick_for[seats[0]]

    def __missing__(self, tally: PackedTricks) -> float:
        result = self._table.score([tally >> 4 * seat & 15 for seat in SEATS])
        chance = match_chance(self._table, result, self._side)
        if result.winner is None:
            chance = _HOPE + (1 - 2 * _HOPE) * chance
        price = self[tally] = lead(result, self._side) + _MATCH * chance
        self.results[tally] = result
        return price

    def gain(self, tally: PackedTricks, other: PackedTricks) -> float:
        """Of one tally over another. With the same winner either way, points only break ties."""
        gain, winner = self[tally] - self[other], self.results[tally].winner
        is_settled = winner is not None and winner == self.results[other].winner
        return gain / _MATCH if is_settled else gain

    def tally(self, won: tuple[int, ...]) -> PackedTricks:
        return sum([tricks * one for tricks, one in zip(won, self.trick_for, strict=True)])


_prices = lru_cache(maxsize=16)(Prices)


def prices_of(p: Position) -> Prices:
    """The same prices hold all through a hand, so they are kept from turn to turn."""
    unplayed = p.table._replace(plays=(), won=(0, 0, 0, 0), spades_broken=False, last_winner=None)
    return _prices(unplayed, p.side)
