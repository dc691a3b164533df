"""A match: hands dealt from one seed until a side has won."""

from typing import NamedTuple

from spades.engine.errors import IllegalMoveError
from spades.engine.hand import Deal, Hand, check_deal
from spades.engine.holdings import Hands
from spades.engine.moves import Move
from spades.engine.rules import Rules, Side
from spades.engine.seats import Seat, left_of
from spades.engine.shuffle import first_dealer, shuffled_hands


class Match(NamedTuple):
    seed: str | None  # None for a single hand with explicit cards; empty where it isn't known
    hands: tuple[Hand, ...]

    @classmethod
    def start(cls, rules: Rules, seed: str, last_word: tuple[Seat, ...] = (0, 1)) -> "Match":
        zeros = (0,) * len(rules.sides)
        deal = Deal(first_dealer(seed), shuffled_hands(seed, 1, rules.pack), zeros, zeros)
        return cls(seed, (Hand.start(rules, deal._replace(last_word=last_word).under(rules)),))

    @classmethod
    def single(cls, rules: Rules, deal: Deal) -> "Match":
        check_deal(rules, deal)
        return cls(None, (Hand.start(rules, deal.under(rules)),))

    @property
    def hand(self) -> Hand:
        return self.hands[-1]

    @property
    def rules(self) -> Rules:
        return self.hand.rules

    @property
    def games_won(self) -> tuple[int, ...]:
        winners = [hand.score().winner for hand in self.hands if hand.is_over]
        return tuple(winners.count(side) for side in range(len(self.rules.sides)))

    @property
    def winner(self) -> Side | None:
        side = self.hand.score().winner if self.hand.is_over else None
        return None if side is None or self.games_won[side] < self.rules.games_to_win else side

    @property
    def is_over(self) -> bool:
        return self.hand.is_over and (self.seed is None or self.winner is not None)

    def seen_by(self, seat: Seat, sees_own: bool | None = None) -> "Match":
        """As `Hand.seen_by`, and without the seed, which gives every card."""
        return Match(self.seed and "", tuple(hand.seen_by(seat, sees_own) for hand in self.hands))

    def with_hand(self, hand: Hand) -> "Match":
        return Match(self.seed, (*self.hands[:-1], hand))

    def after(self, move: Move) -> "Match":
        return self.with_hand(self.hand.after(move))

    def next_hand(self, cards: Hands | None = None) -> "Match":
        """With the next hand dealt from the seed, or else with these cards."""
        if not self.hand.is_over:
            raise IllegalMoveError("Finish this hand before dealing the next.")
        if self.seed is None or self.is_over:
            raise IllegalMoveError("The match is over.")
        result = self.hand.score()
        scores, bags = result.scores, result.bags
        if result.winner is not None:
            scores = bags = (0,) * len(scores)
        rules, number = self.rules, len(self.hands) + 1
        cards = cards or shuffled_hands(self.seed, number, rules.pack)
        last = self.hand.deal
        deal = Deal(left_of(last.dealer), cards, scores, bags, number, result.sets, last.last_word)
        return Match(self.seed, (*self.hands, Hand.start(rules, deal.under(rules))))
