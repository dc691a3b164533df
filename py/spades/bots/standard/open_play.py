"""The last few tricks with every card face up, and best play by both sides."""

from itertools import combinations_with_replacement
from math import inf

from spades.bots.counting import Mask
from spades.bots.position import Position
from spades.bots.standard.prices import PackedTricks, Prices
from spades.engine.cards import SPADES, Card
from spades.engine.scoring import HandScore
from spades.engine.seats import SEATS, Seat


class OpenPlay:
    """The cards left are renumbered, a bit each, so that a higher bit of a suit wins.

    Spades have the top bits. In Cutthroat the other three are taken to play together.
    """

    def __init__(self, p: Position, prices: Prices) -> None:
        live = p.held | p.out | (0 if p.best is None else 1 << p.best)
        order = [card for suit in reversed(p.pack.suits) for card in suit if live >> card & 1]
        self.bits = {card: 1 << place for place, card in enumerate(order)}
        suits = [self.renumbered(suit) for suit in p.suits]
        self._suit_of = {bit: suits[p.suit_of(card)] for card, bit in self.bits.items()}
        self._spades = suits[SPADES]
        self._p, self._prices = p, prices
        self._led = 0 if p.led is None else suits[p.led] or 1 << len(order)
        self._tally = prices.tally(p.table.won)
        self._is_ours = [seat in (p.seat, p.partner) for seat in SEATS]
        self._choices: dict[tuple[Mask, Mask, bool], list[Mask]] = {}
        self._bounds: dict[PackedTricks, tuple[float, float]] = {}
        self.steps = 0  # the work done so far

    def renumbered(self, cards: Mask) -> Mask:
        return sum([bit for card, bit in self.bits.items() if cards >> card & 1])

    def results(self) -> dict[float, HandScore]:
        """Each result that the tricks left can bring, by its price."""
        prices = self._prices
        splits = combinations_with_replacement(sorted(set(prices.trick_for)), self._p.tricks_left)
        tallies = [self._tally + sum(split) for split in splits]
        return {prices[tally]: prices.results[tally] for tally in tallies}

    def price(self, hands: list[Mask], card: Card) -> float:
        """What the hand comes to if the viewer plays this card."""
        p, tally = self._p, self._tally
        best = 0 if p.best is None else self.bits[p.best]
        is_broken = p.table.spades_broken or p.rules.spades_any_time
        low, high = self._range(tally, p.tricks_left)
        trick = (len(p.trick), self._led, best, p.winner or 0)
        return self._best(hands, p.seat, *trick, tally, is_broken, low, high, self.bits[card])

    def _range(self, tally: PackedTricks, left: int) -> tuple[float, float]:
        if tally not in self._bounds:
            if left:
                after = [self._range(tally + one, left - 1) for one in set(self._prices.trick_for)]
                self._bounds[tally] = min(after)[0], max([high for _, high in after])
            else:
                self._bounds[tally] = self._prices[tally], self._prices[tally]
        return self._bounds[tally]

    def _legal(self, hand: Mask, led: Mask, is_broken: bool) -> list[Mask]:
        """The engine's rule on these bits, with one card for each run of equals."""
        rules, cards = self._p.rules, hand & led
        if not cards:
            holds_spades_back = rules.spades_last or not (led or is_broken)
            cards = (hand & ~self._spades if holds_spades_back else 0) or hand
        choices = []
        while cards:
            card = cards & -cards
            cards ^= card
            lower = card - 1 if rules.lowest_card_only else card >> 1
            if not hand & self._suit_of[card] & lower:
                choices.append(card)
        self._choices[hand, led, is_broken] = choices
        return choices

    def _best(
        self,
        hands: list[Mask],
        seat: Seat,
        down: int,
        led: Mask,
        best: Mask,
        winner: Seat,
        tally: PackedTricks,
        is_broken: bool,
        low: float,
        high: float,
        only: Mask = 0,
    ) -> float:
        """Alpha-beta: the price, as far as it lies between `low` and `high`."""
        self.steps += 1
        hand, spades, is_ours = hands[seat], self._spades, self._is_ours[seat]
        key = hand, led, is_broken
        found = -inf if is_ours else inf
        for card in [only] if only else self._choices.get(key) or self._legal(*key):
            suit = led or self._suit_of[card]
            top, taker = (card, seat) if card > best and card & (suit | spades) else (best, winner)
            breaks = is_broken or (
                card & spades > 0 and (suit != spades or self._p.rules.any_spade_breaks)
            )
            hands[seat] = hand ^ card
            if down < 3:
                trick = down + 1, suit, top, taker
                price = self._best(hands, (seat + 1) % 4, *trick, tally, breaks, low, high)
            else:
                price = self._after_trick(hands, taker, tally, breaks, low, high)
            if is_ours:
                if price > found:
                    found, low = price, price if price > low else low
            elif price < found:
                found, high = price, price if price < high else high
            if low >= high:
                break
        hands[seat] = hand
        return found

    def _after_trick(
        self,
        hands: list[Mask],
        taker: Seat,
        tally: PackedTricks,
        is_broken: bool,
        low: float,
        high: float,
    ) -> float:
        prices = self._prices
        tally += prices.trick_for[taker]
        least, most = self._bounds[tally]
        if most <= low or least == most:
            return most
        if least >= high:
            return least
        lead = hands[taker]
        if lead & lead - 1:
            low, high = max(low, least), min(high, most)
            return self._best(hands, taker, 0, 0, 0, taker, tally, is_broken, low, high)
        playable = self._suit_of[lead] | self._spades
        last = hands.index(max([card for card in hands if card & playable]))
        return prices[tally + prices.trick_for[last]]
