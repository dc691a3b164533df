"""Deals that fit what one seat knows. The sampler is given a `View` and nothing else."""

from math import exp
from random import Random

from spades.app.review.bid_clues import certain_lengths, likely_clues
from spades.app.review.shuffling import Limits, Shuffler
from spades.bots.counting import mask_of, possible_cards
from spades.engine.cards import HAND_SIZE, Card, Cards
from spades.engine.hand import Deal, Hand
from spades.engine.legality import counted_suit
from spades.engine.moves import BLIND
from spades.engine.seats import SEATS, Seat
from spades.engine.view import View

_SWAPS_A_CARD = 6


class Sampler:
    def __init__(self, view: View) -> None:
        self._view = view
        self._limits = _limits(view)
        self._shuffler = Shuffler(self._limits)
        self._clues = list(likely_clues(view))

    def position(self, random: Random) -> Hand:
        """The viewer's position, with one guess at every card that they can't see."""
        view = self._view
        hands = self._shuffler.deal(random)
        self._lean_toward_the_bids(hands, random)
        hands[view.seat] += view.hand
        held = tuple(tuple(sorted(hand)) for hand in hands)
        deal = Deal(view.table.dealer, held, view.table.scores, view.table.bags)
        looked = () if view.ask == "blind" else (view.seat,)
        return Hand(deal, view.table, held, looked=looked, passes=_passes(view))

    def _lean_toward_the_bids(self, hands: list[list[Card]], random: Random) -> None:
        """Metropolis swaps. Each deal starts a chain of its own, so deals are independent."""
        places = [(seat, place) for seat in SEATS for place in range(len(hands[seat]))]
        clues = {clue.seat: clue for clue in self._clues}
        sums = {seat: sum(clues[seat].worths[card] for card in hands[seat]) for seat in clues}
        misfits = {seat: clues[seat].misfit(sums[seat]) for seat in clues}
        count, chance, allows_swap = len(places), random.random, self._limits.allows_swap
        for _ in range(_SWAPS_A_CARD * count if clues else 0):
            (seat, place), (other, spot) = (
                places[int(chance() * count)],
                places[int(chance() * count)],
            )
            card, other_card = hands[seat][place], hands[other][spot]
            if seat == other or not allows_swap(seat, card, other, other_card):
                continue
            changes, worsening = [], 0.0
            for holder, lost, gained in (seat, card, other_card), (other, other_card, card):
                if clue := clues.get(holder):
                    total = sums[holder] - clue.worths[lost] + clue.worths[gained]
                    misfit = clue.misfit(total)
                    worsening += misfit - misfits[holder]
                    changes.append((holder, total, misfit))
            if worsening <= 0 or chance() < exp(-worsening):
                hands[seat][place], hands[other][spot] = other_card, card
                for holder, total, misfit in changes:
                    sums[holder], misfits[holder] = total, misfit


def _limits(view: View) -> Limits:
    possible = possible_cards(view)
    sizes = [HAND_SIZE] * len(SEATS)
    for seat, _ in view.table.plays:
        sizes[seat] -= 1
    if view.partner is not None:
        sizes[view.partner] += len(view.passed) - len(view.received)
    if view.ask == "blind":
        possible[view.seat] = mask_of(view.rules.pack.cards)
    else:
        sizes[view.seat] = 0
    return Limits(possible, tuple(sizes), counted_suit(view.table), certain_lengths(view))


def _passes(view: View) -> tuple[tuple[Seat, Cards], ...]:
    """The exchange so far. The other side's is known only to have happened."""
    table = view.table
    if view.partner is not None and view.received:
        ours = ((view.partner, view.received), (view.seat, view.passed))
        return ours if view.passed else ours[:1]
    if view.ask == "play" and view.rules.exchange_size and BLIND in table.bids:
        return tuple((seat, ()) for seat in SEATS if seat not in view.rules.sides[view.side])
    return ()
