"""A seat's turn to play a card, read as a player reads it. Everything here is certain."""

from spades.bots.counting import ABOVE, BELOW, SPADE_MASK, SUIT_MASKS, mask_of, possible_cards
from spades.engine.cards import SPADES, Card, Suit
from spades.engine.moves import is_nil
from spades.engine.rules import Side
from spades.engine.seats import SEATS, Seat
from spades.engine.table import winning_play
from spades.engine.view import View


def strength(card: Card) -> int:
    """Orders cards by rank, with every spade above the other suits."""
    return card + 13 if card < 13 else card % 13


class Position:
    def __init__(self, view: View) -> None:
        table, rules, seat = view.table, view.rules, view.seat
        self.view, self.table, self.rules, self.seat = view, table, rules, seat
        self.side, self.partner = view.side, view.partner
        self.held = mask_of(view.hand)
        self.cards = sorted(view.legal_cards, key=strength)  # weakest first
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
            self.led = trick[0][1] // 13
            self.winner, self.best = _, best = winning_play(rules, trick)
            self.winners = [card for card in self.cards if rules.beats(card, best)]
            self.losers = [card for card in self.cards if card not in self.winners]
        self.follows_suit = self.cards[0] // 13 == self.led
        self.partner_is_winning = bool(trick) and self.winner == self.partner

        # A nil matters only until it is broken.
        nils = [other for other in SEATS if is_nil(table.bids[other]) and not table.won[other]]
        self.is_nil = seat in nils
        self.partner_is_nil = self.partner in nils
        self.foe_nils = [other for other in nils if other not in (seat, self.partner)]
        self.counts_tricks = not is_nil(table.bids[seat])
        self.partner_counts_tricks = self.partner is not None and not is_nil(
            table.bids[self.partner]
        )
        self.need = self.need_of(self.side)

    def need_of(self, side: Side) -> int:
        """The tricks that a side's contract still lacks; below zero, its overtricks."""
        return self.table.contract(side) - self.table.contract_tricks(side)

    @property
    def needs_tricks(self) -> bool:
        """Whether this seat's tricks would go to a contract that is open and can be made."""
        return self.counts_tricks and 0 < self.need <= self.tricks_left

    @property
    def foe_sides(self) -> list[Side]:
        return [side for side in range(len(self.rules.sides)) if side != self.side]

    @property
    def bags(self) -> int:
        """The side's bags, with those of this hand so far."""
        table = self.table
        taken = sum(table.won[seat] for seat in self.rules.sides[self.side])
        return table.bags[self.side] + taken - table.contract(self.side) + max(self.need, 0)

    def length(self, suit: Suit) -> int:
        return (self.held & SUIT_MASKS[suit]).bit_count()

    def out_in(self, suit: Suit) -> int:
        return (self.out & SUIT_MASKS[suit]).bit_count()

    def higher(self, card: Card) -> int:
        """How many cards above this one, in its suit, the other hands hold."""
        return (self.out & ABOVE[card]).bit_count()

    def lower(self, card: Card) -> int:
        return (self.out & BELOW[card]).bit_count()

    def top(self, suit: Suit) -> Card:
        """The hand's highest card in a suit that it holds."""
        return (self.held & SUIT_MASKS[suit]).bit_length() - 1

    def bottom(self, suit: Suit) -> Card:
        """The hand's lowest card in a suit that it holds."""
        held = self.held & SUIT_MASKS[suit]
        return (held & -held).bit_length() - 1

    def is_void(self, seat: Seat, suit: Suit) -> bool:
        return not self.possible[seat] & SUIT_MASKS[suit]

    def is_sure(self, card: Card) -> bool:
        """Whether a card that is on top now must stay there."""
        beaters = ABOVE[card] | (0 if card // 13 == SPADES else SPADE_MASK)
        return not any(self.possible[seat] & beaters for seat in self.later)
