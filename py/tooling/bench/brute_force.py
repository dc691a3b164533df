"""What each card of an ending comes to, in every layout of the unseen cards.

It uses the engine alone, so that it can judge the computer players. It is for the standard rules.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from spades.engine.cards import HAND_SIZE, SPADES, Card, Cards, Suit
from spades.engine.holdings import Hands
from spades.engine.legality import legal_cards
from spades.engine.scoring import HandScore
from spades.engine.seats import SEATS, Seat
from spades.engine.table import Table, winning_play
from spades.engine.view import View

# Who took each trick so far, then this trick's cards down, suit, top card and its seat, and
# whether spades are broken.
_Now = tuple[tuple[Seat, ...], int, Suit | None, Card, Seat, bool]

BIG_GAIN = 50  # points
_FIRST_LOOK = 14  # a card that gains in half of all layouts misses this many once in 16,000


class Solved(NamedTuple):
    """For the viewer's side. Outcomes compare by the match first."""

    match: int  # 1 if it is won, -1 if lost, and 0 if it goes on
    points: int  # less the other side's

    def is_far_above(self, other: "Solved") -> bool:
        return self > other and (self.match > other.match or self.points >= other.points + BIG_GAIN)


class CertainBlunder(NamedTuple):
    """A card for which another is never worse, and far better in at least half the layouts."""

    card: Card
    result: HandScore  # in one of those layouts
    better_result: HandScore


def certain_blunders(view: View, sample: int | None = None) -> list[CertainBlunder]:
    """Judged on every layout, or else on a sample of them."""
    if len(view.legal_cards) < 2:
        return []
    search = _Search(view)
    if not search.outcomes[-1].is_far_above(search.outcomes[0]):
        return []
    deals = list(layouts(view))
    deals = Random(0).sample(deals, min(sample or len(deals), len(deals)))
    # For each card and one that may yet prove better, the layouts in which it was far better.
    cards = view.legal_cards
    gains: dict[tuple[Card, Card], list[tuple[Solved, Solved]]] = {
        (card, other): [] for card in cards for other in cards if card != other
    }
    for seen, hands in enumerate(deals, 1):
        open_cards = {card for pair in gains for card in pair}
        outcomes = {card: search.after(hands, card) for card in open_cards}
        for (card, other), found in list(gains.items()):
            if outcomes[other].is_far_above(outcomes[card]):
                found.append((outcomes[card], outcomes[other]))
            is_hopeless = 2 * (seen - len(found)) > len(deals) or (
                seen >= _FIRST_LOOK and not found
            )
            if is_hopeless or outcomes[other] < outcomes[card]:
                del gains[card, other]
        if not gains:
            break
    results = search.results
    blunders = {card: found[0] for (card, _), found in gains.items()}
    return [CertainBlunder(card, results[a], results[b]) for card, (a, b) in blunders.items()]


def layouts(view: View) -> Iterator[Hands]:
    """Every deal of the unseen cards under which the play so far was legal. No exchange is read."""
    played = [card for _, card in view.table.plays]
    unseen = [card for card in view.rules.pack.cards if card not in (*view.hand, *played)]
    turns = [(table.player, table, play) for table, play in _turns(view.table)]

    def may_hold(seat: Seat, card: Card) -> bool:
        return all(
            play in legal_cards(table, view.rules.pack.sorted((card, play)))
            for player, table, play in turns
            if player == seat
        )

    others = [seat for seat in SEATS if seat != view.seat]
    choices = []
    for seat in others:
        size = HAND_SIZE - sum(player == seat for player, _ in view.table.plays)
        hands = combinations([card for card in unseen if may_hold(seat, card)], size)
        choices.append({frozenset(hand): hand for hand in hands})
    everything = frozenset(unseen)
    for first, second in product(*choices[:2]):
        if first.isdisjoint(second) and (third := everything - first - second) in choices[2]:
            deal = [choices[0][first], choices[1][second], choices[2][third]]
            deal.insert(view.seat, view.hand)
            yield tuple(deal)


def _turns(table: Table) -> Iterator[tuple[Table, Card]]:
    earlier = table._replace(plays=(), won=(0, 0, 0, 0), spades_broken=False, last_winner=None)
    for _, card in table.plays:
        yield earlier, card
        earlier = earlier.with_play(card)


class _Search:
    """Alpha-beta, with open cards. An outcome goes by its place among all those possible."""

    def __init__(self, view: View) -> None:
        self._table = table = view.table
        side = view.side
        self._is_ours = [table.rules.side_of(seat) == side for seat in SEATS]
        self.results: dict[Solved, HandScore] = {}
        outcomes, score = {}, cache(table.score)
        for takers in product(SEATS, repeat=table.tricks_left):
            result = score(tuple([table.won[seat] + takers.count(seat) for seat in SEATS]))
            match = 0 if result.winner is None else 1 if result.winner == side else -1
            outcomes[takers] = Solved(match, result.points[side] - result.points[1 - side])
            self.results[outcomes[takers]] = result
        self.outcomes = sorted(self.results)
        self._places = {takers: self.outcomes.index(found) for takers, found in outcomes.items()}
        self._legal = cache(self._ask_the_engine)

    def after(self, hands: Hands, card: Card) -> Solved:
        table, beats, suit_of = (
            self._table,
            self._table.rules.pack.beats,
            self._table.rules.pack.suit_of,
        )
        legal, is_ours, places, held = self._legal, self._is_ours, self._places, list(hands)

        def best_play(cards: Cards, seat: Seat, now: _Now, low: int, high: int) -> int:
            hand = held[seat]
            takers, down, led, top, taker, is_broken = now
            for card in cards:
                place = hand.index(card)
                held[seat] = hand[:place] + hand[place + 1 :]
                suit = led if down else suit_of(card)
                winning = (card, seat) if not down or beats(card, top) else (top, taker)
                breaks = is_broken or suit_of(card) == SPADES != suit
                if down < 3:
                    turn = (seat + 1) % 4
                    then = takers, down + 1, suit, *winning, breaks
                    found = best_play(legal(held[turn], suit, breaks), turn, then, low, high)
                elif len(held[turn := winning[1]]) > 1:
                    then = (*takers, turn), 0, None, *winning, breaks
                    found = best_play(legal(held[turn], None, breaks), turn, then, low, high)
                else:
                    last = turn
                    for other in SEATS:
                        last = other if beats(held[other][0], held[last][0]) else last
                    found = places[*takers, turn, last]
                if is_ours[seat]:
                    low = max(low, found)
                else:
                    high = min(high, found)
                if low >= high:
                    break
            held[seat] = hand
            return low if is_ours[seat] else high

        taker, top = winning_play(table.rules, table.trick or [(table.player, card)])
        now = (), len(table.trick), table.led, top, taker, table.spades_broken
        return self.outcomes[best_play((card,), table.player, now, 0, len(self.outcomes) - 1)]

    def _ask_the_engine(self, hand: Cards, led: Suit | None, is_broken: bool) -> Cards:
        table = self._table
        lead = () if led is None else ((table.leader, table.rules.pack.suits[led][0]),)
        plays = *table.last_trick, *lead
        return legal_cards(table._replace(plays=plays, spades_broken=is_broken), hand)
