"""Whether one move beats all others. Only a `View` is given, so hindsight can't enter."""

from collections.abc import Sequence
from zlib import crc32

from spades.app.features.review.orders import BATCH, Order, fill
from spades.app.features.review.samples import Gap, Sample
from spades.app.features.review.slices import finish
from spades.app.features.review.verdicts import LEAST_CHANCE
from spades.app.play.lineup import Levels
from spades.app.play.roster import Roster
from spades.engine.moves import Move
from spades.engine.view import View

LEAST_LEAD = 15  # points, beyond the margin
STYLES = (Levels("expert", "expert"), Levels("standard", "standard"))
_FEWEST_DEALS = 96
_MOST_DEALS = {"play": 384, "bid": 960}  # neighboring bids are seldom far apart


class MoveContest:
    """Some moves played out on the same deals. Contests with different seeds share no deals."""

    def __init__(self, view: View, moves: Sequence[Move], levels: Levels, seed: str) -> None:
        self.samples = {move: Sample() for move in moves}
        self.deals = 0
        self._view, self._levels, self._seed = view, levels, seed

    def add_deals(self, moves: Sequence[Move], deals: int) -> None:
        seed = crc32(f"{self._seed}:{self._levels}:{self.deals}:{self._view.hand}".encode()) >> 1
        roster = Roster.solo(self._view.rules, self._levels)
        results = finish(fill(Order(self._view, roster, tuple(moves), seed, deals)))
        for move, result in zip(moves, results, strict=True):
            self.samples[move].extend(*result)
        self.deals += deals

    def lead(self, move: Move, rival: Move) -> Gap:
        return self.samples[move].points.over(self.samples[rival].points)

    def lead_in_chance(self, move: Move, rival: Move) -> Gap:
        return self.samples[move].chances.over(self.samples[rival].chances)


def is_promising(view: View, best: Move, moves: Sequence[Move]) -> bool:
    """Whether the move looks well ahead of the rest on a few deals."""
    contest = MoveContest(view, moves, STYLES[0], "screen")
    contest.add_deals(moves, BATCH)
    return all(contest.lead(best, move).mean >= LEAST_LEAD for move in moves if move != best)


def proven(view: View, best: Move, rivals: Sequence[Move], levels: Levels) -> MoveContest | None:
    """The contest, if on new deals the move clearly leads each rival and helps the match too."""
    moves = [best, *rivals]
    contest = MoveContest(view, moves, levels, "proof")
    while rivals:
        contest.add_deals([best, *rivals], BATCH * (2 if contest.deals < _FEWEST_DEALS else 6))
        leads = {rival: contest.lead(best, rival) for rival in rivals}
        # Margins shrink with the root of the deals, which says what could still be shown.
        shrunk = (contest.deals / _MOST_DEALS[view.ask or ""]) ** 0.5
        doubt = (1 - shrunk) / 4
        if any(gap.mean + gap.margin * (doubt - shrunk) < LEAST_LEAD for gap in leads.values()):
            return None
        # A far-off bid may go early. Whatever the reason may quote needs more deals.
        bar = LEAST_LEAD if contest.deals >= _FEWEST_DEALS else 4 * LEAST_LEAD
        if view.ask == "bid" or contest.deals >= _FEWEST_DEALS:
            rivals = [rival for rival in rivals if leads[rival].least < bar]
    return contest if _helps_the_match(contest, best) else None


def upheld(view: View, best: Move, rivals: Sequence[Move], levels: Levels) -> MoveContest | None:
    """The contest, if a move that was proven once is still clearly best, and by enough.

    `proven` asks for more because it picks from thousands of positions, of which some are lucky.
    """
    contest = MoveContest(view, [best, *rivals], levels, "again")
    while rivals and contest.deals < _MOST_DEALS[view.ask or ""]:
        contest.add_deals([best, *rivals], _FEWEST_DEALS)
        leads = {rival: contest.lead(best, rival) for rival in rivals}
        if any(gap.most < LEAST_LEAD for gap in leads.values()):
            return None
        rivals = [rival for rival, gap in leads.items() if gap.mean < LEAST_LEAD or gap.least <= 0]
    return contest if not rivals and _helps_the_match(contest, best) else None


def _helps_the_match(contest: MoveContest, best: Move) -> bool:
    chances = (contest.lead_in_chance(best, move).mean for move in contest.samples)
    return min(chances) > -LEAST_CHANCE / 4
