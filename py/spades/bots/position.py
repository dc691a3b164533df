"""A seat's turn to play a card, read as a player reads it. Everything here is certain."""

from spades.bots.counting import mask_of, possible_cards, ranking_of
from spades.engine.cards import SPADES, Card, Cards, Suit
from spades.engine.moves import is_nil
from spades.engine.rules import Side
from spades.engine.seats import SEATS, Seat
from spades.engine.table import winning_play
from spades.engine.view import View


class Position:
    def __init__(self, view: View) -> None:
        table, rules, seat = view.table, view.rules, view.seat
        self.view, self.table, self.rules, self.seat = view, table, rules, seat
        self.side, self.partner = view.side, view.partner
        self.pack = pack = rules.pack
        ranking = ranking_of(pack)
        self.suits, self.above, self.below = ranking.suits, ranking.above, ranking.below
        self.suit_of, self.strength = ranking.suit_of.__getitem__, ranking.strength.__getitem__
        self.held = mask_of(view.hand)
        self.cards = sorted(view.legal_cards, key=self.strength)  # weakest first
        self.possible = possible_cards(view)
        self.out = self.possible[0] | self.possible[1] | self.possible[2] | self.possible[3]
        self.tricks_left = table.tricks_left

        self.trick = trick = table.trick
        self.later = [(seat + step) % 4 for step in range(1, 4 - len(trick))]
        self.later_foes = [other for other in self.later if other != self.partner]
        self.led: Suit | None = None
        self.winner: Seat | None = None
        self.best: Card | None = None
        self.winners = self.cards  # the cards that would be on top, for now
        self.losers: list[Card] = []
        if trick:
            self.led = self.suit_of(trick[0][1])
            self.winner, self.best = _, best = winning_play(rules, trick)
            self.winners = [card for card in self.cards if pack.beats(card, best)]
            self.losers = [card for card in self.cards if card not in self.winners]
        self.follows_suit = self.suit_of(self.cards[0]) == self.led
        self.partner_is_winning = bool(trick) and self.winner == self.partner

        # A nil matters only until it is broken.
        self.nils = [other for other in SEATS if is_nil(table.bids[other]) and not table.won[other]]
        self.is_nil = seat in self.nils
        self.partner_is_nil = self.partner in self.nils
        self.foe_nils = [other for other in self.nils if other not in (seat, self.partner)]
        self.counts_tricks = self.counts_for(seat)
        self.partner_counts_tricks = self.partner is not None and self.counts_for(self.partner)
        self.need = self.need_of(self.side)

    def counts_for(self, seat: Seat) -> bool:
        """Whether a seat's tricks go to its side's contract, at no cost to a nil."""
        is_counted = self.rules.nil_tricks_count and seat not in self.nils
        return is_counted or not is_nil(self.table.bids[seat])

    def need_of(self, side: Side) -> int:
        """The tricks that a side's contract still lacks; below zero, its overtricks."""
        return self.table.contract(side) - self.table.contract_tricks(side)

    @property
    def needs_tricks(self) -> bool:
        """Whether this seat's tricks would go to a contract that is open and can be made."""
        return self.counts_tricks and 0 < self.need <= self.tricks_left

    @property
    def has_bags(self) -> bool:
        """Whether a spare trick in this hand counts toward a penalty."""
        return self.rules.bag_penalty and not self.table.bids_itself

    def holding(self, suit: Suit) -> Cards:
        """The hand's cards in a suit, lowest first."""
        return self.pack.in_suit(self.view.hand, suit)

    def size(self, seat: Seat) -> int:
        """How many cards another seat holds."""
        return self.tricks_left - (seat not in self.later)

    def is_spade(self, card: Card) -> bool:
        return self.suit_of(card) == SPADES

    def length(self, suit: Suit) -> int:
        return (self.held & self.suits[suit]).bit_count()

    def out_in(self, suit: Suit) -> int:
        return (self.out & self.suits[suit]).bit_count()

    def higher(self, card: Card) -> int:
        """How many cards above this one, in its suit, the other hands hold."""
        return (self.out & self.above[card]).bit_count()

    def lower(self, card: Card) -> int:
        return (self.out & self.below[card]).bit_count()

    def top(self, suit: Suit) -> Card:
        """The hand's highest card in a suit that it holds."""
        return self.holding(suit)[-1]

    def bottom(self, suit: Suit) -> Card:
        """The hand's lowest card in a suit that it holds."""
        return self.holding(suit)[0]

    def is_void(self, seat: Seat, suit: Suit) -> bool:
        return not self.possible[seat] & self.suits[suit]

    def is_sure(self, card: Card) -> bool:
        """Whether a card that is on top now must stay there."""
        beaters = self.above[card] | (0 if self.is_spade(card) else self.suits[SPADES])
        return not any(self.possible[seat] & beaters for seat in self.later)
