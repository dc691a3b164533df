"""What all four seats can see of a hand."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spades.engine.cards import HAND_SIZE, SPADES, Card, Suit, suit_of
from spades.engine.rules import Rules, Side
from spades.engine.seats import Seat, clockwise_from, left_of

Played = tuple[Seat, Card]
Trick = tuple[Played, ...]


def winning_play(rules: Rules, trick: Sequence[Played]) -> Played:
    """The seat and card that are taking a trick, finished or not."""
    best = trick[0]
    for played in trick[1:]:
        if rules.beats(played[1], best[1]):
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

    @property
    def first_bidder(self) -> Seat:
        return left_of(self.dealer)

    @property
    def bidder(self) -> Seat | None:
        """The seat whose bid is due, or None once all four are in."""
        if None not in self.bids:
            return None
        return next(s for s in clockwise_from(self.first_bidder) if self.bids[s] is None)

    @property
    def leader(self) -> Seat:
        if self.last_winner is None:
            return left_of(self.dealer, self.rules.first_lead_offset)
        return self.last_winner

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
        return suit_of(trick[0][1]) if trick else None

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
        """Tricks that count toward the contract, which a nil bidder's never do."""
        return sum(self.won[seat] for seat in self.rules.sides[side] if (self.bids[seat] or 0) > 0)

    def with_bid(self, seat: Seat, bid: int) -> "Table":
        return self._replace(bids=(*self.bids[:seat], bid, *self.bids[seat + 1 :]))

    def with_play(self, card: Card) -> "Table":
        """The table once `player` has put down a card. The caller vouches for the card."""
        plays = (*self.plays, (self.player, card))
        broken = self.spades_broken or (
            suit_of(card) == SPADES
            and (self.rules.any_spade_breaks or self.led not in (None, SPADES))
        )
        won, winner = self.won, self.last_winner
        if len(plays) % 4 == 0:
            winner = winning_play(self.rules, plays[-4:])[0]
            won = (*won[:winner], won[winner] + 1, *won[winner + 1 :])
        # Spelled out, since this is the hot path of every simulation and `_replace` is slow.
        rules, dealer, scores, bags, bids, suit = self[:6]
        return Table(rules, dealer, scores, bags, bids, suit, plays, won, broken, winner)
