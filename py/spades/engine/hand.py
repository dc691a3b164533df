"""One hand, from the deal to the last trick, with every seat's cards."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from spades.engine.cards import HAND_SIZE, SPADES, SUITS, Cards, card_name, require_distinct
from spades.engine.errors import IllegalMoveError, SpadesError
from spades.engine.legality import (
    bid_limit,
    blind_six_side,
    card_objection,
    legal_bids,
    may_bid_blind,
    talk_down_objection,
)
from spades.engine.moves import (
    BLIND,
    Ask,
    Bid,
    BlindSix,
    Look,
    Move,
    NameSuit,
    Pass,
    Play,
    TalkDown,
    move_code,
)
from spades.engine.rules import Rules, Side
from spades.engine.scoring import HandScore
from spades.engine.seats import SEAT_NAMES, SEATS, Seat, possessive
from spades.engine.table import Table
from spades.engine.view import View

Hands = tuple[Cards, ...]

MAX_HAND_NUMBER = 9999

_DUE: dict[Ask | None, str] = {
    "blind": "First choose: bid blind nil, or look at your cards.",
    "six": "First choose: go blind six, or look at your cards.",
    "suit": "First name the suit to count.",
    "bid": "It’s time to bid.",
    "pass": "First choose the cards to pass.",
    "play": "The bidding is over: play a card.",
    None: "This hand is over.",
}


class Deal(NamedTuple):
    """How a hand begins."""

    dealer: Seat
    hands: Hands
    scores: tuple[int, ...]
    bags: tuple[int, ...]
    number: int = 1  # the hand's place in its match
    sets: tuple[Side, ...] = ()  # the sides that were set in the hand before

    def under(self, rules: Rules) -> "Deal":
        """Without what these rules never read, so that the same deal always compares equal."""
        number = self.number if rules.counts_hands else 1
        return self._replace(number=number, sets=self.sets if rules.two_sets else ())


def check_standing(rules: Rules, scores: tuple[int, ...], bags: tuple[int, ...]) -> None:
    sides = len(rules.sides)
    if len(scores) != sides or len(bags) != sides:
        raise SpadesError(f"This game needs {sides} scores and {sides} bag counts.")
    if not all(0 <= count < rules.bag_limit for count in bags):
        raise SpadesError(f"A side holds from 0 to {rules.bag_limit - 1} bags.")


def check_deal(rules: Rules, deal: Deal) -> None:
    """For deals from outside: raise unless this is a whole pack, dealt to a real table."""
    if deal.dealer not in SEATS or len(deal.hands) != len(SEATS):
        raise SpadesError("A deal has four hands, and one of them is the dealer’s.")
    rules.pack.require(card for hand in deal.hands for card in hand)
    require_distinct(card for hand in deal.hands for card in hand)
    for seat, hand in enumerate(deal.hands):
        if len(hand) != HAND_SIZE:
            whose = possessive(seat).capitalize()
            raise SpadesError(f"{whose} hand has {len(hand)} cards, not {HAND_SIZE}.")
    check_standing(rules, deal.scores, deal.bags)
    if not 1 <= deal.number <= MAX_HAND_NUMBER:
        raise SpadesError(f"Hands are numbered from 1 to {MAX_HAND_NUMBER}.")
    if deal.sets != tuple(side for side in range(len(rules.sides)) if side in deal.sets):
        raise SpadesError("The sides that were set are not sides of this game.")


class Hand(NamedTuple):
    deal: Deal
    table: Table
    held: Hands
    moves: tuple[Move, ...] = ()
    moves_text: str = ""  # their short forms, kept as it grows since every move saves them all
    movers: tuple[Seat, ...] = ()  # who made each move
    looked: tuple[Seat, ...] = ()  # the seats that turned down going blind
    passes: tuple[tuple[Seat, Cards], ...] = ()

    @classmethod
    def start(cls, rules: Rules, deal: Deal) -> "Hand":
        table = Table(
            rules, deal.dealer, deal.scores, deal.bags, number=deal.number, sets=deal.sets
        )
        return cls(deal, table, tuple(map(rules.pack.sorted, deal.hands)))._with_opener()

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def is_over(self) -> bool:
        return self.table.tricks_left == 0

    @property
    def due(self) -> tuple[Seat, Ask] | None:
        """Who must move next, and what they must decide."""
        table = self.table
        if table.plays:
            return None if self.is_over else (table.player, "play")
        if seats := self._weighing_six():
            return seats[0], "six"
        bidder = table.bidder
        if bidder is not None:
            if self.is_face_down(bidder):
                return bidder, "blind"
            return bidder, "suit" if table.rules.suit_is_named and table.suit is None else "bid"
        if passers := table.passers[len(self.passes) :]:
            return passers[0], "pass"
        return table.player, "play"

    @property
    def turn(self) -> Seat | None:
        due = self.due
        return due[0] if due else None

    @property
    def ask(self) -> Ask | None:
        due = self.due
        return due[1] if due else None

    def is_face_down(self, seat: Seat) -> bool:
        may_go_nil = seat not in self.looked and may_bid_blind(self.table, seat)
        return may_go_nil or seat in self._weighing_six()

    def view(self, seat: Seat) -> View:
        due = self.due
        passed: Cards = ()
        received: Cards = ()
        for giver, cards in self.passes:
            if giver == seat:
                passed = cards
            elif self._partner(giver) == seat:
                received = cards
        hand = () if self.is_face_down(seat) else self.held[seat]
        ask = due[1] if due and due[0] == seat else None
        return View(self.table, seat, ask, hand, passed, received)

    def score(self) -> HandScore:
        if not self.is_over:
            raise SpadesError("A hand is scored once all its tricks are played.")
        return self.table.score(self.table.won)

    def after(self, move: Move) -> "Hand":
        """The hand once the seat on turn has made `move`. Raises `IllegalMoveError`."""
        table, held, looked, passes = self.table, self.held, self.looked, self.passes
        seat, ask = self.due or (0, None)
        match move:
            case Play(card) if ask == "play":
                if objection := card_objection(table, held[seat], card):
                    raise IllegalMoveError(objection)
                table = table.with_play(card)
                held = _with_hand(held, seat, [kept for kept in held[seat] if kept != card])
            case Bid(tricks) if ask == "blind" and tricks == BLIND:
                table = table.with_bid(seat, BLIND)
                if table.rules.suit_is_named and table.suit is None:
                    table = table._replace(suit=SPADES)
            case Bid(tricks) if ask == "bid":
                self._check_bid(seat, tricks)
                table = table.with_bid(seat, tricks)
            case TalkDown(contract) if ask == "bid":
                if objection := talk_down_objection(table, seat, contract):
                    raise IllegalMoveError(objection)
                table = table.with_talk_down(seat, contract)
            case BlindSix() if ask == "six":
                table = table.with_blind_six(table.rules.side_of(seat))
            case Look() if ask in ("blind", "six"):
                if table.rules.always_blind:
                    raise IllegalMoveError(bid_limit(table, seat, ()))
                looked = (*looked, seat)
            case NameSuit(suit) if ask == "suit" and suit in SUITS:
                table = table._replace(suit=suit)
            case Pass(cards) if ask == "pass":
                held = self._held_after_pass(seat, cards)
                passes = (*passes, (seat, cards))
            case _:
                raise IllegalMoveError(_DUE[ask])
        moves, movers = (*self.moves, move), (*self.movers, seat)
        text = f"{self.moves_text} {move_code(move)}".lstrip()
        hand = Hand(self.deal, table, held, moves, text, movers, looked, passes)
        return hand if table.plays else hand._with_opener()

    def after_all(self, moves: Iterable[Move]) -> "Hand":
        hand = self
        for move in moves:
            hand = hand.after(move)
        return hand

    def rewound(self, count: int) -> "Hand":
        """The hand as it stood after its first `count` moves."""
        return Hand.start(self.rules, self.deal).after_all(self.moves[:count])

    def history(self) -> Iterator[tuple["Hand", Move]]:
        """Each move so far, with the position in which it was made."""
        hand = self.rewound(0)
        for move in self.moves:
            yield hand, move
            hand = hand.after(move)

    def _weighing_six(self) -> tuple[Seat, ...]:
        """The seats of a side that has yet to choose between blind six and looking."""
        side = None if self.looked else blind_six_side(self.table)
        return () if side is None else self.rules.sides[side]

    def _with_opener(self) -> "Hand":
        """Nobody learns who holds the low club until it is due: it may yet be passed."""
        if self.rules.first_lead != "low-club" or self.ask != "play":
            return self
        opener = next(seat for seat in SEATS if self.rules.pack.lowest_club in self.held[seat])
        return self._replace(table=self.table._replace(opener=opener))

    def _partner(self, seat: Seat) -> Seat:
        partner = self.rules.partner_of(seat)
        assert partner is not None, "only partnerships exchange cards"
        return partner

    def _check_bid(self, seat: Seat, tricks: int) -> None:
        if tricks == BLIND:
            raise IllegalMoveError("You can’t bid blind nil once you have seen your cards.")
        if tricks not in legal_bids(self.table, seat, self.held[seat]):
            limit = bid_limit(self.table, seat, self.held[seat])
            raise IllegalMoveError(limit or "A bid is nil, or from 1 to 13.")

    def _held_after_pass(self, seat: Seat, cards: Cards) -> Hands:
        size, partner = self.table.pass_size(seat), self._partner(seat)
        if not len(cards) == len(set(cards)) == size:
            to_whom = SEAT_NAMES[partner] if partner else "your partner"
            raise IllegalMoveError(f"Choose {size} card{'s' * (size > 1)} to pass to {to_whom}.")
        for card in cards:
            if card not in self.held[seat]:
                raise IllegalMoveError(f"You don’t hold the {card_name(card)}.")
        held = _with_hand(self.held, seat, [card for card in self.held[seat] if card not in cards])
        return _with_hand(held, partner, self.rules.pack.sorted(held[partner] + cards))


def _with_hand(hands: Hands, seat: Seat, cards: Iterable[int]) -> Hands:
    return (*hands[:seat], tuple(cards), *hands[seat + 1 :])
