"""A hand as one seat knows it. Play follows these, and so does the check afterwards."""

from collections.abc import Callable, Sequence

from spades.app.features.live.dealing.log import LEAD, PASS, TRAM, UNSEEN, Position, after_entry
from spades.app.features.live.dealing.tram import proves_tram
from spades.engine.cards import Cards
from spades.engine.errors import SpadesError
from spades.engine.hand import Hand
from spades.engine.seats import SEATS, Seat, left_of


class SeatReplay:
    def __init__(
        self, position: Position, seat: Seat, cards: Cards, open_pass: Callable[[str], Cards]
    ) -> None:
        assert position.hand and position.standing, "the hand has begun"
        hands = tuple(cards if other == seat else UNSEEN for other in SEATS)
        self.hand = position.standing.start(position.rules, position.hand.deal.dealer, hands)
        self.seat = seat
        self.place = position.step_count  # of the first entry that the hand doesn't show
        self.is_stuck = False  # whether that entry can't be true, given this seat's cards
        self._device = position.runners[seat]
        self._open_pass = open_pass

    def catch_up(self, entries: Sequence[str], position: Position) -> None:
        end = len(entries) - (position.ending in ("stopped", "illegal"))
        while self.place < end and not self.is_stuck:
            try:
                self.hand = self._after(entries[self.place], position.authors[self.place])
                self.place += 1
            except ValueError:
                self.is_stuck = True

    @property
    def holds_low_club(self) -> bool:
        return self.hand.rules.pack.lowest_club in self.hand.held[self.seat]

    def _after(self, entry: str, author: str) -> Hand:
        hand, seat = self.hand, self.seat
        if entry.startswith(PASS):
            may_read = hand.turn in (seat, left_of(seat, 2))
            return after_entry(
                hand, entry, self._open_pass(entry[len(PASS) :]) if may_read else None
            )
        if self._is_false(entry, author):
            raise SpadesError("This seat’s cards say otherwise.")
        return after_entry(hand, entry)

    def _is_false(self, entry: str, author: str) -> bool:
        hand, seat = self.hand, self.seat
        if entry == LEAD:
            return author == self._device and self.holds_low_club
        if entry.startswith(LEAD):
            return not hand.awaits_low_club and entry != f"{LEAD}{hand.table.opener}"
        return entry == TRAM and hand.turn == seat and not proves_tram(hand.view(seat))
