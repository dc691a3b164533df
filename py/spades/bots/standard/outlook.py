"""What a bid is worth: the chance of winning the match, averaged over how the hand may go.

This is where the score and the house rules come in, all through the engine's scorer. Bidding just
enough to go out, bidding up with nine bags, stretching to ten and fearing a second set follow.
"""

from collections.abc import Iterator
from math import fsum

from spades.bots.standard.forecast import Forecast, bids_are_free, forecast
from spades.bots.standard.spread import Chances, spread
from spades.bots.standard.standing import lead, match_chance
from spades.engine.cards import HAND_SIZE
from spades.engine.moves import BLIND, is_nil
from spades.engine.seats import SEATS, Seat, left_of
from spades.engine.table import Table
from spades.engine.view import View

_SPREAD = 0.9  # of a side's tricks around the forecast
_POINT = 0.0003  # points count a little even when the match is all but lost
_SAFE_LEAD = 200


class Outlook:
    def __init__(self, view: View, own_tricks: float, firm_tricks: int = 0) -> None:
        self._view, self._own_tricks, self._firm_tricks = view, own_tricks, firm_tricks

    def worth(self, bid: int, nil_chance: float = 0.0) -> float:
        future = forecast(self._view, self._own_tricks, bid, self._firm_tricks)
        table = self._view.table._replace(bids=tuple(future.bids))
        return self._average(table, future, nil_chance)

    def worth_of_talking_down(self, contract: int) -> float:
        view = self._view
        future = forecast(view, self._own_tricks, 1, self._firm_tricks)
        table = view.table._replace(bids=tuple(future.bids)).with_talk_down(view.seat, contract)
        return self._average(table, future, 0.0)

    def worth_as_a_side(self, tricks: float, contract: int | None) -> float:
        """Before any bid, for a side worth so many tricks. No contract stands for blind six."""
        view, theirs = self._view, HAND_SIZE - tricks
        table, expected = view.table, [0.0] * len(SEATS)
        for seat, total, bid in (
            (view.seat, tricks, contract or 2),
            (left_of(view.seat), theirs, max(int(theirs - 0.3), 2)),
        ):
            expected[seat] = total
            table = table.with_bid(seat, bid - 1).with_bid(left_of(seat, 2), 1)
        if contract is None:
            table = table.with_blind_six(view.side)
        return self._average(table, Forecast([bid or 0 for bid in table.bids], expected), 0.0)

    def _average(self, table: Table, future: Forecast, nil_chance: float) -> float:
        side, total = self._view.side, 0.0
        nils = self._nils(future, nil_chance)
        for chance, tricks in self._contract_tricks(table, future):
            for nils_chance, broken in nils:
                result = table.score([won + (seat in broken) for seat, won in enumerate(tricks)])
                # One win is as good as another.
                margin = _SAFE_LEAD if result.winner == side else lead(result, side)
                standing = match_chance(table, result, side) + _POINT * min(margin, _SAFE_LEAD)
                total += chance * nils_chance * standing
        return total

    def _contract_tricks(self, table: Table, future: Forecast) -> Iterator[tuple[float, list[int]]]:
        """Each side's tricks go to one of its number bids, and a nil's are left out."""
        rules, side = table.rules, self._view.side
        bidders = [[s for s in seats if not is_nil(future.bids[s])] for seats in rules.sides]
        expected = [fsum([future.tricks[seat] for seat in seats]) for seats in bidders]
        # Forced bids say less, and opponents go all out to set a side that it would finish.
        is_hunted = rules.two_sets and side in table.sets
        width = _SPREAD * (1 if bids_are_free(rules) and not is_hunted else 1.3)
        counts: Chances = [(1.0, 0)]
        if bidders[side]:
            counts = spread(expected[side], width, self._firm_tricks, HAND_SIZE)
        for chance, taken in counts:
            tricks, shift = [0] * len(SEATS), (taken - expected[side]) / (len(bidders) - 1)
            for other, seats in enumerate(bidders):
                if seats:
                    given = min(max(round(expected[other] - shift), 0), HAND_SIZE)
                    tricks[seats[0]] = taken if other == side else given
            yield chance, tricks

    def _nils(self, future: Forecast, own_chance: float) -> list[tuple[float, tuple[Seat, ...]]]:
        """Each set of nils that may be broken, with its chance.

        Each nil doubles the work, so of the opponents' only the leading one may fail.
        """
        view, scores = self._view, self._view.table.scores
        nils = [seat for seat in SEATS if is_nil(future.bids[seat])]
        nils.sort(key=lambda seat: -scores[view.rules.side_of(seat)])
        ways: list[tuple[float, tuple[Seat, ...]]] = [(1.0, ())]
        ours = [seat for seat in nils if seat in (view.seat, view.partner)]
        for seat in ours + [seat for seat in nils if seat not in ours][:1]:
            made = own_chance if seat == view.seat else self._nil_chance(seat, future.bids[seat])
            fates = (made, ()), (1 - made, (seat,))
            ways = [(a * b, broken + more) for a, broken in ways for b, more in fates]
        return ways

    def _nil_chance(self, seat: Seat, bid: int) -> float:
        if seat == self._view.partner and self._view.table.bids[seat] is None:
            return min(0.05 + 0.07 * self._own_tricks, 0.8)  # forced on it, whatever it holds
        return 0.5 if bid == BLIND else 0.75
