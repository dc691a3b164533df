"""Prices every move at one choice. A move gets no more deals once its price is clear."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from zlib import crc32

from spades.app.features.review.choices import Choice
from spades.app.features.review.orders import BATCH, Order, Results, fill
from spades.app.features.review.samples import Gap, Sample
from spades.app.features.review.verdicts import (
    AMPLE_DEALS,
    FEWEST_DEALS,
    LEAST_CHANCE,
    LEAST_POINTS,
    Verdict,
)
from spades.app.play.roster import Roster
from spades.bots import choose
from spades.engine.moves import Move

MOST_DEALS = 2048
_FIRM_DEALS = 128  # with fewer, a fault's price and grade often move
_LARGEST_ORDER = 4 * BATCH
# Moves are dropped as deals come in, so that rivals times deals stays within `_FIELD`.
_FIELD, _FEWEST_RIVALS = 768, 2
_FINE_MARGIN = 1.5  # points: more deals would change nothing that is shown
_SETTLED_SHARE = 0.15  # of the effort goes to sharpening a price whose grade is settled
_LOSS_WEIGHT = 2  # so that a move that looks like a costly fault is settled first
_AGREED_SHARE = 0.25  # of the effort, where the player did as Expert would: few are faults
_NO_GAP = Gap(0, 0)


class Pricing:
    def __init__(
        self, choice: Choice, roster: Roster, seed: str = "", among: Sequence[Move] = ()
    ) -> None:
        """`among` narrows it to those moves, which include the one played."""
        self.choice = choice
        self.stand_ins = {move: move for move in among} or choice.stand_ins()
        self.samples = {move: Sample() for move in self.stand_ins.values()}
        self.verdicts: dict[Move, Verdict] = {}  # by stand-in, once there are deals
        self.playouts = 0
        self._live = list(self.samples)  # those still being played out, which had every deal
        self.roster, self._seed, self._orders = roster, seed, 0

    @cached_property
    def favorite(self) -> Move | None:
        """The stand-in for Expert's move."""
        return self.stand_ins.get(choose("expert", self.choice.view))

    @property
    def deals(self) -> int:
        return len(self.samples[self.choice.played].endings)

    @property
    def verdict(self) -> Verdict | None:
        """The verdict on the move that was played."""
        return self.verdicts.get(self.choice.played)

    @property
    def expected(self) -> float:
        """The gain in the side's lead over the hand, once the player's move is made."""
        return self.samples[self.choice.played].points.mean

    def order(self, deals: int | None = None) -> Order:
        """The next deals to play out. Each order has its own, so several can be under way."""
        self._orders += 1
        view = self.choice.view
        seed = crc32(f"{self._seed}:{self._orders}:{view.hand}".encode()) >> 1
        usual = min(max(self.deals // BATCH // 2, 1) * BATCH, _LARGEST_ORDER)
        return Order(view, self.roster, tuple(self._live), seed, deals or usual)

    def add(self, order: Order, results: Results) -> None:
        self.playouts += order.deals * len(order.moves)
        for move, result in zip(order.moves, results, strict=True):
            if move in self._live:
                self.samples[move].extend(*result)
        best = self._steadied(self._best())
        self.verdicts = {move: self._judge(move, best) for move in self.samples}
        if self.deals >= FEWEST_DEALS:
            self._thin_out(best)

    def add_deals(self) -> Iterator[None]:
        order = self.order()
        self.add(order, (yield from fill(order)))

    def _thin_out(self, best: Move) -> None:
        kept = (best, self.choice.played)
        rivals = [m for m in self._live if m not in kept and not _is_plain(self.verdicts[m])]
        rivals.sort(key=lambda move: (move != self.favorite, self.verdicts[move].cost.mean))
        del rivals[max(_FIELD // self.deals, _FEWEST_RIVALS) :]
        self._live = [move for move in self._live if move in kept or move in rivals]

    @property
    def is_done(self) -> bool:
        if not self.verdicts:
            return len(self._live) == 1
        margins = (self.verdicts[move].cost.margin for move in self._live)
        return self.deals >= MOST_DEALS or max(margins) < _FINE_MARGIN

    @property
    def is_settled(self) -> bool:
        """Whether more deals are unlikely to turn the player's move into a fault."""
        if self.verdict is None:
            return self.is_done
        return self.verdict.is_fault or self.deals >= AMPLE_DEALS or self._doubt <= 0

    @property
    def is_provisional(self) -> bool:
        """Whether the verdict on the player's move may well change as deals come in."""
        is_rough = self.verdict is not None and self.verdict.is_fault and self.deals < _FIRM_DEALS
        return not self.is_done and (is_rough or not self.is_settled)

    @property
    def urgency(self) -> float:
        """How much would be learned from more deals, for the time that they would take."""
        if self.verdict is None:
            return float("inf")
        stake = _SETTLED_SHARE * max(self.verdicts[move].cost.margin for move in self._live)
        if not self.verdict.is_fault:
            stake += max(self._doubt, 0) + _LOSS_WEIGHT * self.verdict.cost.mean
        if self.favorite == self.choice.played:
            stake *= _AGREED_SHARE
        return stake / self.deals / (len(self._live) + 2)

    @property
    def _doubt(self) -> float:
        """By how much the player's move might yet prove a fault."""
        own = self.verdicts[self.choice.played].cost
        rivals = (self.verdicts[move] for move in self._live if move != self.choice.played)
        worst = (own.mean - v.cost.mean + max(own.margin, v.cost.margin) for v in rivals)
        return max(worst, default=0) - 2 * LEAST_POINTS

    def _best(self) -> Move:
        """The one that scores most, of those that are not clearly worse for the match."""
        samples, played = self.samples, self.choice.played
        surest = max((samples[move].chances for move in self._live), key=lambda odds: odds.mean)
        ranked = sorted(self._live, key=lambda move: (-samples[move].points.mean, move != played))
        return next(m for m in ranked if surest.over(samples[m].chances).least < LEAST_CHANCE)

    def _steadied(self, top: Move) -> Move:
        """The move to name as better. Chance decides among close moves, so prefer Expert's."""
        played = self.choice.played
        if not self._judge(played, top).is_fault or (favorite := self.favorite) not in self._live:
            return top
        behind = self._judge(favorite, top).cost
        is_near = behind.mean < behind.margin / 2
        return favorite if is_near and self._judge(played, favorite).is_fault else top

    def _judge(self, move: Move, best: Move) -> Verdict:
        own, top = self.samples[move], self.samples[best]
        if move == best:
            return Verdict(move, best, _NO_GAP, _NO_GAP, self.deals)
        lost = top.points.over(own.points), top.chances.over(own.chances)
        return Verdict(move, best, *lost, len(own.endings))


def _is_plain(verdict: Verdict) -> bool:
    """Whether a move needs no more deals: it isn't the best, and its price is fit to show."""
    cost = verdict.cost
    could_help_the_match = verdict.chance_lost.least < -LEAST_CHANCE
    is_priced = cost.least > 0 and cost.margin < max(cost.mean / 2, 4)
    return max(cost.margin, verdict.margin) < _FINE_MARGIN or (
        is_priced and not could_help_the_match
    )
