"""The price of each way that the tricks still to play can fall."""

from functools import lru_cache

from spades.bots.position import Position
from spades.bots.standard.standing import lead, match_chance
from spades.engine.moves import is_nil
from spades.engine.rules import Side
from spades.engine.scoring import HandScore
from spades.engine.seats import SEATS
from spades.engine.table import Table

Tally = int  # the tricks won, with a hexadecimal digit for each seat

_MATCH = 1000  # in points
_HOPE = 0.1  # a match that goes on is played for, however the scores stand


class Prices(dict[Tally, float]):
    """One side's price for each final tally, in points, worked out when first asked for."""

    def __init__(self, table: Table, side: Side) -> None:
        self._table, self._side = table, side
        self._winners: dict[Tally, Side | None] = {}
        # Partners who both bid a number pool their tricks, so one digit serves for the two.
        self.trick_for = [1 << 4 * seat for seat in SEATS]
        for seats in table.rules.sides:
            if not any(is_nil(table.bids[seat]) for seat in seats):
                self.trick_for[seats[-1]] = self.trick_for[seats[0]]

    def __missing__(self, tally: Tally) -> float:
        result, side = self.result(tally), self._side
        chance = match_chance(self._table, result, side)
        self._winners[tally] = result.winner
        if result.winner is None:
            chance = _HOPE + (1 - 2 * _HOPE) * chance
        self[tally] = lead(result, side) + _MATCH * chance
        return self[tally]

    def gain(self, tally: Tally, other: Tally) -> float:
        """Of one tally over another. With the same winner either way, points only break ties."""
        gain, winner = self[tally] - self[other], self._winners[tally]
        return gain / _MATCH if winner is not None and winner == self._winners[other] else gain

    def result(self, tally: Tally) -> HandScore:
        return self._table.score(tuple([tally >> 4 * seat & 15 for seat in SEATS]))

    def result_worth(self, price: float) -> HandScore:
        return self.result(next(tally for tally in self if self[tally] == price))

    def tally(self, won: tuple[int, ...]) -> Tally:
        return sum([tricks * one for tricks, one in zip(won, self.trick_for, strict=True)])


_prices = lru_cache(maxsize=16)(Prices)


def prices_of(p: Position) -> Prices:
    """The same prices hold all through a hand, so they are kept from turn to turn."""
    unplayed = p.table._replace(plays=(), won=(0, 0, 0, 0), spades_broken=False, last_winner=None)
    return _prices(unplayed, p.side)
