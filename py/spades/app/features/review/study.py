"""One hand under review: all that is known about it so far."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import zip_longest

from spades.app.features.review.choices import choices
from spades.app.features.review.evidence import gather_evidence
from spades.app.features.review.orders import Order, Results, fill
from spades.app.features.review.outcomes import outcome
from spades.app.features.review.par import find_par
from spades.app.features.review.pricing import Pricing
from spades.app.features.review.verdicts import AMPLE_DEALS, BLUNDER_POINTS, FEWEST_DEALS, Verdict
from spades.app.play.roster import YOU, Roster
from spades.bots.kernel_check import kernel_check
from spades.engine.hand import Hand
from spades.engine.moves import Move

_DEALS_IN_VIEW = 192


class Study:
    def __init__(self, hand: Hand, roster: Roster) -> None:
        self.hand, self.roster = hand, roster
        self.pricings: dict[int, Pricing] = {}  # by place among the moves
        self.is_priced = False  # whether every choice has had its first deals
        self.can_price = True  # until the kernel is found not to run here
        self.par: int | None = None
        self.in_view: int | None = None  # the choice whose prices the player is reading
        self._evidence: dict[tuple[int, Move], str] = {}
        self.work = self._work()

    @cached_property
    def positions(self) -> list[Hand]:
        """Every position of the hand. They are made on first use, so that the sheet opens fast."""
        return [*(position for position, _ in self.hand.history()), self.hand]

    def _work(self) -> Iterator[None]:
        """Price every choice and find par, in steps of a few milliseconds."""
        self.can_price = yield from kernel_check.passes()
        if not self.can_price:
            yield from self._find_par()
            return
        agrees = {}
        for place, choice in choices(self.positions):
            if not (pricing := Pricing(choice, self.roster)).is_done:
                self.pricings[place] = pricing
                agrees[place] = pricing.favorite == choice.played
            yield
        # So that a blunder is the first verdict, the moves that Expert wouldn't make come first.
        for place in sorted(agrees, key=agrees.__getitem__):
            while _needs_a_first_look(self.pricings[place]):
                yield from self.add_deals(place)
        self.is_priced = True
        # The two take turns, since par is slow to find when Master has a seat.
        for _ in zip_longest(self._find_par(), self._sharpen()):
            yield

    def _find_par(self) -> Iterator[None]:
        self.par = yield from find_par(self.hand, self.roster)

    def _sharpen(self) -> Iterator[None]:
        while (urgent := self.most_urgent) is not None:
            yield from self.add_deals(urgent)

    @property
    def most_urgent(self) -> int | None:
        """The place that most needs deals, or None once no price can be improved."""
        rough = [place for place, pricing in self.pricings.items() if not pricing.is_done]
        if self.in_view in rough and self.pricings[self.in_view].deals < _DEALS_IN_VIEW:
            return self.in_view
        return max(rough, key=lambda place: self.pricings[place].urgency, default=None)

    def add_deals(self, place: int) -> Iterator[None]:
        order = self.pricings[place].order()
        yield from self.take(place, order, (yield from fill(order)))

    def take(self, place: int, order: Order, results: Results) -> Iterator[None]:
        pricing = self.pricings[place]
        pricing.add(order, results)
        yield
        verdict = pricing.verdicts[pricing.choice.played]
        if verdict.is_fault:
            self._evidence[place, verdict.better] = yield from gather_evidence(pricing, verdict)

    def verdict_at(self, place: int) -> Verdict | None:
        return self.pricings[place].verdict if place in self.pricings else None

    def evidence_at(self, place: int) -> str | None:
        verdict = self.verdict_at(place)
        return self._evidence.get((place, verdict.better)) if verdict and verdict.is_fault else None

    @property
    def verdicts(self) -> dict[int, Verdict]:
        return {place: p.verdict for place, p in self.pricings.items() if p.verdict}

    @property
    def faults(self) -> dict[int, Verdict]:
        return {place: verdict for place, verdict in self.verdicts.items() if verdict.is_fault}

    @property
    def provisional(self) -> list[int]:
        """The places whose verdicts may well change."""
        return [place for place, pricing in self.pricings.items() if pricing.is_provisional]

    def leading_faults(self, count: int, shown: Sequence[int]) -> list[int]:
        """The places of the costliest faults. Only a clearly costlier one displaces one `shown`."""
        faults = self.faults

        def rank(place: int) -> float:
            head_start = 1 - shown.index(place) / count if place in shown else 0
            return faults[place].cost.mean + head_start * faults[place].cost.margin

        return sorted(faults, key=rank, reverse=True)[:count]

    @property
    def result(self) -> float:
        """What really came of the hand, measured as `Pricing.expected` is."""
        return sum(outcome(self.hand.table, self.hand.rules.side_of(YOU)).points.values())

    @property
    def playouts(self) -> int:
        return sum(pricing.playouts for pricing in self.pricings.values())

    @property
    def progress(self) -> float:
        """From 0 to 1, when every grade is settled."""
        pricings = self.pricings.values()
        shares = [p.deals / AMPLE_DEALS if p.is_provisional else 1 for p in pricings]
        return sum(shares) / len(shares) if shares else float(self.is_priced)


def _needs_a_first_look(pricing: Pricing) -> bool:
    """Whether it has had no deals yet, or a few more may show a blunder."""
    if (verdict := pricing.verdict) is None:
        return True
    is_grave = verdict.cost.least > 0 or verdict.cost.mean > BLUNDER_POINTS
    return is_grave and not verdict.is_fault and verdict.deals < 2 * FEWEST_DEALS
