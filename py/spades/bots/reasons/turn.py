"""A position with the card chosen in it, and the phrases that many reasons share.

A phrase says only what the mover's own view proves, and never what another hand holds.
"""

from spades.bots.counting import cards_in
from spades.bots.position import Position
from spades.bots.reasons.aims import goal_of, motive_of
from spades.bots.reasons.words import count_is, full_name, one_of, short_name, whose
from spades.bots.standard.odds import can_trump
from spades.engine.cards import SPADES, SUIT_NAMES, Card
from spades.engine.seats import SEATS, Seat
from spades.engine.view import View


class Turn(Position):
    def __init__(self, view: View, card: Card) -> None:
        super().__init__(view)
        self.card = card
        self.goal, self.motive = goal_of(self), motive_of(self)
        self.suit = suit = self.suit_of(card)
        self.one, self.many = one_of(suit), SUIT_NAMES[suit]
        self.it = self.short(card) if self.follows_suit else self.full(card)
        self.over, self.under = self.higher(card), self.lower(card)  # of the cards still out
        self.rest = [other for other in self.holding(suit) if other != card]
        # The ends of what the hand keeps in the suit, unless they are no different from the card.
        unequal = [other for other in self.rest if not self.is_equal(other)]
        self.kept_high = next((c for c in unequal[::-1] if self.pack.beats(c, card)), None)
        self.kept_low = next((c for c in unequal if self.pack.beats(card, c)), None)

    def is_equal(self, other: Card) -> bool:
        """Whether another card of the suit would do just what this one does."""
        wins_alike = self.best is None or (
            self.pack.beats(other, self.best) == self.pack.beats(self.card, self.best)
        )
        return self.higher(other) == self.over and wins_alike

    def short(self, card: Card) -> str:
        return f"the {short_name(self.pack, card)}"

    def full(self, card: Card) -> str:
        is_trumping = self.led not in (None, SPADES) and card in (self.card, self.best)
        note = " (a spade)" * (is_trumping and self.pack.face(card).is_joker)
        return f"the {full_name(self.pack, card)}{note}"

    @property
    def theirs(self) -> str:
        """`Earl’s king`: the card that is winning the trick."""
        assert self.best is not None
        assert self.winner is not None
        named = self.short if self.suit_of(self.best) == self.led else self.full
        return whose(self.winner) + named(self.best).removeprefix("the")

    @property
    def higher_out(self) -> str:
        """`the ace is still out`, `three higher hearts are still out`."""
        if self.over == 1:
            return f"{self.short(self.next_above(self.card))} is still out"
        return f"{count_is(self.over, f'higher {self.one}')} still out"

    def next_above(self, card: Card) -> Card:
        return min(cards_in(self.out & self.above[card]), key=self.strength)

    def with_standing(self, card: Card) -> str:
        """A kept card of the suit, with what makes it worth keeping."""
        if self.is_being_trumped:
            return self.short(card) + " for when the spades have gone" * (not self.higher(card))
        if not self.higher(card):
            is_news = self.above[card] and not self.held & self.above[card]
            return self.short(card) + f", now the top {self.one}" * bool(is_news)
        # Two promoted deuces, named in full, would make the reason too long.
        if self.higher(card) == 1 and not self.pack.face(card).is_promoted:
            return f"{self.short(card)}, second only to {self.short(self.next_above(card))}"
        return self.short(card)

    @property
    def is_being_trumped(self) -> bool:
        """Whether an opponent is out of this card’s suit, and may still have a spade."""
        foes = set(SEATS) - {self.seat, self.partner, *self.foe_nils}
        return any(self.is_void(s, self.suit) and can_trump(self, s, self.suit) for s in foes)

    @property
    def trumper(self) -> Seat | None:
        """An opponent still to play who is out of the suit led, and may have a spade that wins."""
        led = self.suit if self.led is None else self.led
        over = self.above[self.card] if self.suit == SPADES else -1
        for seat in self.later_foes:
            is_willing = seat not in self.foe_nils
            if is_willing and self.is_void(seat, led) and can_trump(self, seat, led, over):
                return seat
        return None

    def is_safe(self, card: Card) -> bool:
        """Whether no opponent still to play can beat a card that is on top now."""
        beaters = self.above[card] | (0 if self.is_spade(card) else self.suits[SPADES])
        return not any(self.possible[seat] & beaters for seat in self.later_foes)

    @property
    def any_will_do(self) -> str | None:
        if len(self.view.hand) > self.length(self.suit) or not all(map(self.is_equal, self.rest)):
            return None
        return f"<your> cards are all {self.many}, and equals now, so any will do."

    @property
    def own_spades(self) -> str:
        return f"<your> {'spades' if self.length(SPADES) > 1 else 'last spade'}"

    @property
    def may_trump_later(self) -> bool:
        return self.suit != SPADES and bool(self.length(SPADES)) and not self.rules.spades_last

    @property
    def for_the_goal(self) -> str:
        """The end of a sentence about winning a trick."""
        if self.goal:
            return f": {self.goal}."
        is_lost = self.counts_tricks and self.need > 0
        return ", though the contract is lost." if is_lost else ", at the price of a bag."
