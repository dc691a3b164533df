"""What all four seats can see of a hand."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spades.engine.cards import HAND_SIZE, SPADES, Card, Suit
from spades.engine.moves import BLIND, is_nil
from spades.engine.rules import Rules, Side
from spades.engine.scoring import HandScore, score_hand
from spades.engine.seats import Seat, clockwise_from, left_of, turned

BLIND_SIX = 6

Played = tuple[Seat, Card]
Trick = tuple[Played, ...]


def winning_play(rules: Rules, trick: Sequence[Played]) -> Played:
    """The seat and card that are taking a trick, finished or not."""
    best, beats = trick[0], rules.pack.beats
    for played in trick[1:]:
        if beats(played[1], best[1]):
            best = played
    return best


class Table(NamedTuple):
    rules: Rules
    dealer: Seat
    scores: tuple[int, ...]  # by side, as the hand began
    bags: tuple[int, ...]
    bids: tuple[int | None, ...] = (None, None, None, None)
    suit: Suit | None = None  # the suit named for counting, where the rules have one
    plays: tuple[Played, ...] = ()
    won: tuple[int, ...] = (0, 0, 0, 0)
    spades_broken: bool = False
    last_winner: Seat | None = None
    number: int = 1  # as in `Deal`
    sets: tuple[Side, ...] = ()
    six: Side | None = None  # the side that went blind six
    opener: Seat | None = None  # where the low club leads, its holder, once play is due
    talked_down: tuple[int | None, ...] = (None, None, None, None)  # by seat, from what count
    last_word: tuple[Seat, ...] = (0, 1)  # as in `Deal`

    @property
    def bids_itself(self) -> bool:
        """Whether this hand has no bidding, so that `bids` stays empty."""
        return self.rules.bids_itself(self.number)

    @property
    def bidding_order(self) -> tuple[Seat, ...]:
        rules, first = self.rules, left_of(self.dealer)
        if rules.bidding == "round":
            return clockwise_from(first)
        return (*self.speakers(rules.side_of(first)), *self.speakers(rules.side_of(self.dealer)))

    def speakers(self, side: Side) -> tuple[Seat, Seat]:
        """A partnership's seats, ending with the one that has its last word."""
        return left_of(self.last_word[side], 2), self.last_word[side]

    @property
    def first_bidder(self) -> Seat:
        return self.bidding_order[0]

    @property
    def bidder(self) -> Seat | None:
        """The seat whose bid is due, or None once the bidding is over."""
        if None not in self.bids or self.bids_itself:
            return None
        return next(seat for seat in self.bidding_order if self.bids[seat] is None)

    def names_contract(self, seat: Seat) -> bool:
        """Whether the seat's bid settles its side's whole contract, and so may lower it."""
        rules, order = self.rules, self.bidding_order
        if rules.bidding != "sides" or rules.nil_value:
            return False
        return order.index(seat) > order.index(left_of(seat, 2))

    def first_said(self, seat: Seat) -> int | None:
        """The seat's bid as it was spoken, before any talking down."""
        return self.talked_down[seat] or self.bids[seat]

    def pass_size(self, seat: Seat) -> int:
        """How many cards a seat and its partner exchange, going by the bids so far."""
        rules = self.rules
        bids = [self.bids[other] for other in rules.sides[rules.side_of(seat)]]
        if BLIND in bids and rules.exchange_size:
            return rules.exchange_size
        return rules.nil_pass if None not in bids and sum(map(is_nil, bids)) == 1 else 0

    @property
    def passers(self) -> tuple[Seat, ...]:
        """Who passes cards, in order: each nil bidder who exchanges, then their partner."""
        order, bids = self.bidding_order, self.bids
        return tuple(
            passer
            for seat in order
            if is_nil(bids[seat]) and bids[left_of(seat, 2)] != BLIND and self.pass_size(seat)
            for passer in (seat, left_of(seat, 2))
        )

    @property
    def leader(self) -> Seat:
        if self.last_winner is not None:
            return self.last_winner
        if self.opener is not None:
            return self.opener
        return left_of(self.dealer, self.rules.first_lead_offset)

    @property
    def player(self) -> Seat:
        """The seat whose card is due."""
        return left_of(self.leader, len(self.plays))

    @property
    def trick(self) -> Trick:
        """The unfinished trick."""
        return self.plays[len(self.plays) // 4 * 4 :]

    @property
    def led(self) -> Suit | None:
        trick = self.trick
        return self.rules.pack.suit_of(trick[0][1]) if trick else None

    @property
    def last_trick(self) -> Trick:
        end = len(self.plays) // 4 * 4
        return self.plays[max(end - 4, 0) : end]

    @property
    def tricks_left(self) -> int:
        """Tricks not yet won, the unfinished one included."""
        return HAND_SIZE - len(self.plays) // 4

    def tricks(self) -> Iterator[Trick]:
        """Every trick so far, the unfinished one included."""
        return (self.plays[start : start + 4] for start in range(0, len(self.plays), 4))

    def contract(self, side: Side) -> int:
        return sum(max(self.bids[seat] or 0, 0) for seat in self.rules.sides[side])

    def contract_tricks(self, side: Side) -> int:
        """Tricks that count toward the contract. A nil bidder's count only by a house rule."""
        seats, all_count = self.rules.sides[side], self.rules.nil_tricks_count
        return sum(self.won[seat] for seat in seats if all_count or (self.bids[seat] or 0) > 0)

    def score(self, tricks: Sequence[int]) -> HandScore:
        """The result, if the seats end the hand with these tricks."""
        standing = self.scores, self.bags, self.number, self.sets, self.six
        return score_hand(self.rules, self.bids, tricks, *standing)

    def turned_to(self, seat: Seat) -> "Table":
        """The same table with `seat` as seat 0, and its side as side 0."""
        rules = self.rules

        def moved(other: Seat | None) -> Seat | None:
            return None if other is None else left_of(other, -seat)

        return self._replace(
            dealer=left_of(self.dealer, -seat),
            scores=turned(self.scores, seat),
            bags=turned(self.bags, seat),
            bids=turned(self.bids, seat),
            plays=tuple([((player - seat) % 4, card) for player, card in self.plays]),
            won=turned(self.won, seat),
            last_winner=moved(self.last_winner),
            sets=tuple(sorted(rules.side_of(side - seat) for side in self.sets)),
            six=None if self.six is None else rules.side_of(self.six - seat),
            opener=moved(self.opener),
            talked_down=turned(self.talked_down, seat),
            last_word=tuple(left_of(last, -seat) for last in turned(self.last_word, seat))
            if rules.has_last_word
            else self.last_word,
        )

    def with_bid(self, seat: Seat, bid: int) -> "Table":
        return self._replace(bids=(*self.bids[:seat], bid, *self.bids[seat + 1 :]))

    def with_talk_down(self, seat: Seat, contract: int) -> "Table":
        """The seat is recorded as bidding 1 and its partner the rest, so `bids` still adds up."""
        partner = left_of(seat, 2)
        counts = (*self.talked_down[:partner], self.bids[partner], *self.talked_down[partner + 1 :])
        return self._replace(talked_down=counts).with_bid(partner, contract - 1).with_bid(seat, 1)

    def with_blind_six(self, side: Side) -> "Table":
        table = self._replace(six=side)
        for seat in self.rules.sides[side]:
            table = table.with_bid(seat, BLIND_SIX // 2)
        return table

    def with_play(self, card: Card) -> "Table":
        """The table once `player` has put down a card. It isn't checked to be legal."""
        rules, plays = self.rules, (*self.plays, (self.player, card))
        broken = self.spades_broken or (
            rules.pack.suit_of(card) == SPADES
            and (rules.any_spade_breaks or self.led not in (None, SPADES))
        )
        won, winner = self.won, self.last_winner
        if len(plays) % 4 == 0:
            winner = winning_play(rules, plays[-4:])[0]
            won = (*won[:winner], won[winner] + 1, *won[winner + 1 :])
        # Spelled out, since this is the hot path of every simulation and `_replace` is slow.
        return Table(*self[:6], plays, won, broken, winner, *self[10:])
