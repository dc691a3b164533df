"""One hand, from the deal to the last trick, with every seat's cards."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from spades.engine.cards import HAND_SIZE, SPADES, SUITS, Cards, require_distinct
from spades.engine.errors import IllegalMoveError, SpadesError
from spades.engine.holdings import Hands, hiding, known, revealing, with_hand, without
from spades.engine.legality import (
    bid_limit,
    blind_six_side,
    card_objection,
    counted_suit,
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
from spades.engine.seats import COMPASS, SEATS, Seat, left_of, turned
from spades.engine.table import Table
from spades.engine.view import View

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
    # By side: the seat that bids last where sides bid, and that decides on blind six.
    last_word: tuple[Seat, ...] = (0, 1)

    def under(self, rules: Rules) -> "Deal":
        """The deal with fields that these rules never read reset, so that equal deals are equal."""
        number = self.number if rules.counts_hands else 1
        sets = self.sets if rules.two_sets else ()
        last_word = self.last_word if rules.has_last_word else (0, 1)
        return self._replace(number=number, sets=sets, last_word=last_word)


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
            raise SpadesError(f"The {COMPASS[seat]} hand has {len(hand)} cards, not {HAND_SIZE}.")
    check_standing(rules, deal.scores, deal.bags)
    if not 1 <= deal.number <= MAX_HAND_NUMBER:
        raise SpadesError(f"Hands are numbered from 1 to {MAX_HAND_NUMBER}.")
    if deal.sets != tuple(side for side in range(len(rules.sides)) if side in deal.sets):
        raise SpadesError("The sides that were set are not sides of this game.")
    if deal.last_word not in ((0, 1), (0, 3), (2, 1), (2, 3)):
        raise SpadesError("One seat of each side has its last word.")


class Hand(NamedTuple):
    deal: Deal
    table: Table
    held: Hands
    moves: tuple[Move, ...] = ()
    moves_text: str = ""  # their short forms, kept up to date because every move saves them
    movers: tuple[Seat, ...] = ()  # who made each move
    looked: tuple[Seat, ...] = ()  # the seats that turned down going blind
    passes: tuple[tuple[Seat, Cards], ...] = ()

    @classmethod
    def start(cls, rules: Rules, deal: Deal) -> "Hand":
        table = Table(rules, deal.dealer, deal.scores, deal.bags)._replace(
            number=deal.number, sets=deal.sets, last_word=deal.last_word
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

    @property
    def awaits_low_club(self) -> bool:
        """Whether the low club is to lead and its holder isn't known here. See `led_by`."""
        is_unsaid = self.rules.first_lead == "low-club" and self.table.opener is None
        return is_unsaid and self.ask == "play"

    def led_by(self, seat: Seat) -> "Hand":
        """The hand once `seat` has said that it holds the low club."""
        if not self.awaits_low_club:
            raise IllegalMoveError("The low club isn’t awaited.")
        held = revealing(self.table, self.held, seat, self.rules.pack.lowest_club)
        return self._replace(held=held)._with_opener()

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
        hand = () if self.is_face_down(seat) else known(self.held[seat])
        ask = due[1] if due and due[0] == seat else None
        return View(self.table, seat, ask, hand, known(passed), known(received))

    def seen_by(self, seat: Seat, sees_own: bool | None = None) -> "Hand":
        """The hand turned so that `seat` is seat 0, with each card that it may not know `UNKNOWN`.

        It sees its own cards unless they are face down, or `sees_own` says otherwise. A finished
        hand hides nothing.
        """
        hand = self._turned_to(seat) if seat else self
        if hand.is_over:
            return hand
        if sees_own is None:
            sees_own = not hand.is_face_down(0)
        exchanged = [cards for giver, cards in hand.passes if giver in hand.rules.sides[0]]
        shown = {*hand.deal.hands[0], *sum(exchanged, ())} if sees_own else set()
        hand = hand._replace(
            deal=hand.deal._replace(
                hands=tuple(hiding(hand.deal.hands[s], () if s else shown) for s in SEATS)
            ),
            held=tuple(hiding(cards, shown) for cards in hand.held),
        )
        if not hand.passes:
            return hand
        moves = tuple(Pass(hiding(m.cards, shown)) if type(m) is Pass else m for m in hand.moves)
        return hand._replace(
            moves=moves,
            moves_text=" ".join(map(move_code, moves)),
            passes=tuple((giver, hiding(cards, shown)) for giver, cards in hand.passes),
        )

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
                if self.table.opener is None and table.rules.first_lead == "low-club":
                    raise IllegalMoveError("Nobody has said who holds the low club.")
                held = revealing(table, held, seat, card)
                if objection := card_objection(table, known(held[seat]), card):
                    raise IllegalMoveError(objection)
                table = table.with_play(card)
                held = without(held, seat, card)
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
        hand = self._replaying(Hand.start(self.rules, self.deal))
        for move in self.moves[:count]:
            hand = self._replaying(hand.after(move))
        return hand

    def history(self) -> Iterator[tuple["Hand", Move]]:
        """Each move so far, with the position in which it was made."""
        hand = self.rewound(0)
        for move in self.moves:
            yield hand, move
            hand = self._replaying(hand.after(move))

    def _replaying(self, earlier: "Hand") -> "Hand":
        """An earlier position, told who holds the low club if it is waiting to hear that."""
        opener = self.table.opener
        return earlier.led_by(opener) if opener is not None and earlier.awaits_low_club else earlier

    def _turned_to(self, seat: Seat) -> "Hand":
        table, cards = self.table.turned_to(seat), turned(self.deal.hands, seat)
        standing = table.scores, table.bags, table.number, table.sets, table.last_word
        return self._replace(
            deal=Deal(table.dealer, cards, *standing),
            table=table,
            held=turned(self.held, seat),
            movers=tuple([(mover - seat) % 4 for mover in self.movers]),
            looked=tuple(left_of(looker, -seat) for looker in self.looked),
            passes=tuple((left_of(giver, -seat), cards) for giver, cards in self.passes),
        )

    def _weighing_six(self) -> tuple[Seat, ...]:
        """The seats of a side that has yet to choose between blind six and looking."""
        side = None if self.looked else blind_six_side(self.table)
        return () if side is None else self.table.speakers(side)[::-1]

    def _with_opener(self) -> "Hand":
        """Nobody learns who holds the low club until it is due: it may yet be passed."""
        if self.rules.first_lead != "low-club" or self.ask != "play":
            return self
        opener = next((s for s in SEATS if self.rules.pack.lowest_club in self.held[s]), None)
        return self._replace(table=self.table._replace(opener=opener))

    def _partner(self, seat: Seat) -> Seat:
        partner = self.rules.partner_of(seat)
        assert partner is not None, "only partnerships exchange cards"
        return partner

    def _check_bid(self, seat: Seat, tricks: int) -> None:
        if tricks == BLIND:
            raise IllegalMoveError("You can’t bid blind nil once you have seen your cards.")
        cards = known(self.held[seat])
        if self.rules.bids_suit_length and len(cards) < HAND_SIZE:
            # Whether it is the suit's true length shows only once the cards are known.
            cards = self.rules.pack.suits[counted_suit(self.table)][: max(tricks, 0)]
        if tricks not in legal_bids(self.table, seat, cards):
            limit = bid_limit(self.table, seat, cards)
            raise IllegalMoveError(limit or "A bid is nil, or from 1 to 13.")

    def _held_after_pass(self, seat: Seat, cards: Cards) -> Hands:
        size, partner = self.table.pass_size(seat), self._partner(seat)
        faces = known(cards)
        if len(cards) != size or len(set(faces)) != len(faces):
            raise IllegalMoveError(f"Choose {size} card{'s' * (size > 1)} to pass to your partner.")
        held = self.held
        for card in cards:
            held = without(revealing(self.table, held, seat, card), seat, card)
        return with_hand(held, partner, self.rules.pack.sorted(held[partner] + cards))
