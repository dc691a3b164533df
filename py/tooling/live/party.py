"""People around a simulated table, who do whatever their screens ask of them."""

from collections.abc import Callable
from functools import partial
from random import Random

from spades.app.features.live.services import Crypto
from spades.app.features.live.table.commands import LiveTable
from spades.app.play.profile import Profile
from spades.engine.moves import BLIND, Bid, Move
from spades.engine.rules import Rules
from spades.engine.view import View
from tooling.live.network import Network
from tooling.live.phone import Phone

NAMES = ("North", "East", "South", "West", "Fifth", "Sixth")


class Party:
    def __init__(self, network: Network, crypto: Crypto) -> None:
        self.network, self.crypto, self.rng = network, crypto, network.rng
        self.phones: list[Phone] = []
        self.pause: Callable[[Phone], float] = lambda _: self.rng.uniform(0.1, 1)
        self.choose: Callable[[Phone, View], Move] = lambda _, view: any_move(self.rng, view)
        self.votes = self.admits = False
        self.idle: set[Phone] = set()  # their people press nothing
        self._due: set[Phone] = set()

    def add(self) -> Phone:
        phone = Phone(self.network, self.crypto, NAMES[len(self.phones)])
        phone.on_change = partial(self.nudge, phone)
        self.phones.append(phone)
        return phone

    def open(self, rules: Rules, level: str = "easy") -> Phone:
        phone = self.add()
        phone.launch(partial(LiveTable.open, profile=Profile(phone.name), rules=rules, level=level))
        return phone

    def knock(self, phone: Phone | None = None) -> Phone:
        guest, link = phone or self.add(), self.phones[0].snapshot.link
        guest.launch(partial(LiveTable.join, profile=Profile(guest.name), link=link))
        return guest

    def seat(self, rules: Rules, seats: tuple[int, ...], level: str = "easy") -> None:
        """Open a table, and bring it to where the opener may press Start."""
        opener = self.open(rules, level)
        opener.table.swap_seats(0, seats[0])
        for seat in seats[1:]:
            guest = self.knock()
            is_heard = self.network.run(600, lambda: opener.snapshot.knocks)
            assert is_heard, "The knock was never heard."
            opener.table.admit(guest.snapshot.me.key, seat)

    def nudge(self, phone: Phone) -> None:
        """Have the person look at the screen after a pause."""
        if phone not in self._due and self._action(phone):
            self._due.add(phone)
            self.network.later(self.pause(phone), partial(self._act, phone))

    def _act(self, phone: Phone) -> None:
        self._due.discard(phone)
        if action := self._action(phone):
            action()
            self.nudge(phone)

    def _action(self, phone: Phone) -> Callable[[], object] | None:
        if not phone.is_running or phone in self.idle:
            return None
        table, seen = phone.table, phone.snapshot
        if seen.seat is None or seen.phase in ("left", "dropped"):
            return None
        if self.votes and seen.ballot and not seen.ballot.has_voted:
            return table.vote
        waiting = [knock.person.key for knock in seen.knocks if knock.seat is None]
        promised = {knock.seat for knock in seen.knocks}
        free = [seat for seat in seen.open_seats if seat not in promised]
        if self.admits and seen.is_started and waiting and free:
            return lambda: table.admit(waiting[0], self.rng.choice(free))
        if seen.may_move and (hand := seen.hand):
            return lambda: table.move(self.choose(phone, hand.view(hand.turn or 0)))
        if seen.phase == "summary" and not seen.is_ready:
            return table.ready
        return None


def any_move(rng: Random, view: View) -> Move:
    """At random, but with bids that people might make."""
    moves = view.legal_moves()
    modest = [move for move in moves if not isinstance(move, Bid) or BLIND <= move.tricks <= 4]
    return rng.choice(modest or moves)
