"""One deal as one device knows it: the log, the packs, its own cards and the secrets revealed."""

import hmac
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, TypeVar

from spades.app.features.live.dealing import packs
from spades.app.features.live.dealing.log import LEAD, PASS, STOP, Log, Position, Standing
from spades.app.features.live.dealing.packs import Work
from spades.app.features.live.dealing.seat_replay import SeatReplay
from spades.app.features.live.network.messages import PackText, Secrets
from spades.app.features.live.seats.plan import SeatingPlan, Seats
from spades.app.features.live.services import Crypto
from spades.app.features.live.shapes import Hex, ShapeError, digest
from spades.app.storage.codec import Count, sized
from spades.engine.cards import Cards
from spades.engine.errors import SpadesError
from spades.engine.moves import Move, Pass, move_code, parse_move
from spades.engine.rules import Rules
from spades.engine.seats import Seat, left_of

_T = TypeVar("_T")


@dataclass(frozen=True)
class DealRecord:
    """All of it is public at the table. A device's secret comes from its private key."""

    number: Count
    seats: Seats
    runners: Annotated[tuple[Hex, ...], sized(4, 4)]
    standing: Standing | None
    log: Log
    packs: Annotated[tuple[PackText, ...], sized(0, 8)]  # after each step, where it has been seen
    secrets: Secrets

    @classmethod
    def new(cls, plan: SeatingPlan, number: int, deal_id: str) -> "DealRecord":
        count = len(plan.people)
        log = Log(deal_id, (), ("",) * count)
        return cls(number, plan.seats, plan.runners, None, log, ("",) * 2 * count, (None,) * count)


class LiveDeal:
    def __init__(
        self, crypto: Crypto, private_key: str, key: str, rules: Rules, record: DealRecord
    ) -> None:
        self.crypto, self.key, self.record = crypto, key, record
        self.id = record.log.deal
        self.devices = tuple(dict.fromkeys(record.runners))
        self.secret = hmac.new(private_key.encode(), self.id.encode(), "sha256").hexdigest()
        self.replays: dict[Seat, SeatReplay] = {}  # for the seats that this device runs
        self.liars: set[str] = set()  # devices that signed two different logs, or forged one
        self._private_key, self._rules = private_key, rules
        self._cards: dict[Seat, Cards | None] | None = None
        self._last_read: dict[tuple[str, str], object] = {}
        self.position = self._replayed(record.log.entries)
        if len(record.packs) != 2 * len(self.devices) or not (
            len(record.secrets) == len(record.log.signatures) == len(self.devices)
        ):
            raise ShapeError

    @property
    def entries(self) -> tuple[str, ...]:
        return self.record.log.entries

    @property
    def steps_held(self) -> int:
        """How far dealing had gone in the latest pack that this device holds."""
        return max((step + 1 for step, pack in enumerate(self.record.packs) if pack), default=0)

    @property
    def lacks_pack(self) -> bool:
        return self.steps_held < min(len(self.entries), self.position.step_count)

    @property
    def owing_secrets(self) -> tuple[str, ...]:
        pairs = zip(self.devices, self.record.secrets, strict=True)
        return tuple(device for device, secret in pairs if not secret and self.commitment(device))

    def commitment(self, device: str) -> str:
        """Empty until the device has locked the pack."""
        place = self.devices.index(device)
        is_spoiled = self.position.ending in ("stopped", "illegal")
        return self.entries[place][65:] if place < len(self.entries) - is_spoiled else ""

    def begin(self, standing: Standing) -> None:
        self.record = replace(self.record, standing=standing)
        self.position = self._replayed(self.entries)
        self._last_read.clear()
        self._catch_up()

    # What other devices say

    def take_log(self, sender: str, log: Log, source: str) -> None:
        """Take what the log adds to this device's, if its authors signed it."""
        if not self._is_new(sender, source, log):
            return
        mine, theirs = self.entries, log.entries
        if mine[: len(theirs)] == theirs:
            return
        if self.record.standing is None and len(theirs) > self.position.step_count:
            return
        shared = next(
            (n for n, (a, b) in enumerate(zip(mine, theirs, strict=False)) if a != b), None
        )
        try:
            position = self._replayed(theirs, len(mine) if shared is None else 0)
            signatures = self._verified(log, position, len(mine) if shared is None else shared)
        except SpadesError:
            self.liars.add(sender)
            return
        if shared is None:
            self._extend(replace(log, signatures=signatures), position)
        else:
            self.liars.add(position.authors[shared])

    def take_pack(self, sender: str, pack: str) -> None:
        if not self._is_new(sender, "pack", (pack, len(self.entries[: self.position.step_count]))):
            return
        named = digest(pack)
        for step, entry in enumerate(self.entries[: self.position.step_count]):
            if entry[:64] == named and not self.record.packs[step]:
                self._keep_pack(step, pack)

    def take_secret(self, sender: str, device: str, secret: str) -> None:
        is_wanted = device in self.owing_secrets and self._is_new(sender, device, secret)
        if is_wanted and packs.commitment(self.crypto, secret) == self.commitment(device):
            self._keep_secret(device, secret)

    # What this device says

    def say(self, entry: str) -> None:
        assert self.position.speaker == self.key
        log = replace(self.record.log, entries=(*self.entries, entry))
        signature = self.crypto.sign(self._private_key, log.signed_part(len(log.entries)))
        signatures = _with(log.signatures, self.devices.index(self.key), signature)
        self._extend(replace(log, signatures=signatures), self.position.after(entry))

    def move(self, seat: Seat, move: Move) -> None:
        """Raises `IllegalMoveError`, and says nothing, unless the engine allows the move."""
        self.replays[seat].hand.after(move)
        if not isinstance(move, Pass):
            return self.say(move_code(move))
        try:
            key = self._passing_key(self.secret, seat)
        except ValueError:
            return self.say(STOP)
        return self.say(PASS + self.crypto.encrypt(key, move_code(move)))

    def speak_if_forced(self) -> bool:
        """Say what takes neither work nor a choice. Returns whether there was such a thing."""
        if self.position.speaker != self.key or self.position.hand is None or self._cards is None:
            return False
        if None in self._cards.values() or any(r.is_stuck for r in self.replays.values()):
            self.say(STOP)
        elif self.position.duty == "lead":
            self.say(LEAD + "".join(str(s) for s, r in self.replays.items() if r.holds_low_club))
        elif self.position.tram_from is not None and (seat := self.seat_to_move) is not None:
            self.move(seat, self.replays[seat].hand.view(seat).legal_moves()[0])
        else:
            return False
        return True

    @property
    def seat_to_move(self) -> Seat | None:
        """The seat whose move is due, if this device runs it and has read its cards."""
        hand = self.position.hand
        return (
            hand.turn
            if hand and self.position.duty == "move" and hand.turn in self.replays
            else None
        )

    def reveal(self) -> None:
        if self.key in self.owing_secrets:
            self._keep_secret(self.key, self.secret)

    @property
    def has_work(self) -> bool:
        if self.lacks_pack:
            return False
        if self.position.duty in ("lock", "unlock"):
            return self.position.speaker == self.key
        return self._cards is None and self.steps_held == self.position.step_count

    def work(self) -> Work[None]:
        """Take this device's next step of dealing, or read its cards."""
        step = len(self.entries)
        if step >= self.position.step_count:
            self._cards = yield from self.read(self.key, self.secret, self.record.packs[-1])
            return self._catch_up()
        before = self.record.packs[step - 1] if step else (yield from packs.open_pack(self.crypto))
        try:
            pack = yield from self.step(step, self.key, self.secret, before)
        except ValueError:
            return self.say(STOP)
        is_lock = step < len(self.devices)
        self.say(
            digest(pack) + (":" + packs.commitment(self.crypto, self.secret) if is_lock else "")
        )
        return self._keep_pack(step, pack)

    # What any device's secret gives, for this device now and for the check afterwards

    def step(self, number: int, device: str, secret: str, pack: str) -> Work[str]:
        if number < len(self.devices):
            return packs.lock_and_shuffle(self.crypto, secret, pack)
        return packs.unlock_others(self.crypto, secret, pack, self.position.seats_of(device))

    def read(self, device: str, secret: str, pack: str) -> Work[dict[Seat, Cards | None]]:
        """The cards of a device's seats, with None for a seat whose cards can't be read."""
        cards: dict[Seat, Cards | None] = {}
        for seat in self.position.seats_of(device):
            try:
                places = yield from packs.read_seat(self.crypto, secret, pack, seat)
                cards[seat] = tuple(sorted(self._rules.pack.cards[place] for place in places))
            except ValueError:
                cards[seat] = None
        return cards

    def replay(self, seat: Seat, cards: Cards, secret: str) -> SeatReplay:
        return SeatReplay(self.position, seat, cards, partial(self._open_pass, secret, seat))

    def _open_pass(self, secret: str, seat: Seat, payload: str) -> Cards:
        move = parse_move(self.crypto.decrypt(self._passing_key(secret, seat), payload))
        if not isinstance(move, Pass):
            raise SpadesError("That is not a pass.")
        self._rules.pack.require(move.cards)
        return move.cards

    def _passing_key(self, secret: str, seat: Seat) -> str:
        partner = self.record.runners[left_of(seat, 2)]
        return packs.passing_key(self.crypto, secret, self.commitment(partner))

    def _replayed(self, entries: tuple[str, ...], known: int = 0) -> Position:
        """The first `known` entries are those of the present position."""
        start = Position(self._rules, self.record.runners, self.devices, self.record.standing)
        position = self.position if known else start
        for entry in entries[known:]:
            position = position.after(entry)
        return position

    def _verified(self, log: Log, position: Position, first_new: int) -> tuple[str, ...]:
        """This device's signatures, with those of the new entries' authors in their places."""
        if len(log.signatures) != len(self.devices):
            raise ShapeError
        signatures = list(self.record.log.signatures)
        ends = {author: place + 1 for place, author in enumerate(position.authors)}
        for index, (device, signature) in enumerate(zip(self.devices, log.signatures, strict=True)):
            if ends.get(device, 0) > first_new:
                if not self.crypto.is_signed(device, log.signed_part(ends[device]), signature):
                    raise SpadesError("An entry is not signed by the device that was due.")
                signatures[index] = signature
        return tuple(signatures)

    def _extend(self, log: Log, position: Position) -> None:
        self.record, self.position = replace(self.record, log=log), position
        self._catch_up()

    def _catch_up(self) -> None:
        if self.position.hand is None or self._cards is None:
            return
        for seat, cards in self._cards.items():
            if cards:
                if seat not in self.replays:
                    self.replays[seat] = self.replay(seat, cards, self.secret)
                self.replays[seat].catch_up(self.entries, self.position)

    def _keep_pack(self, step: int, pack: str) -> None:
        self.record = replace(self.record, packs=_with(self.record.packs, step, pack))

    def _keep_secret(self, device: str, secret: str) -> None:
        secrets = _with(self.record.secrets, self.devices.index(device), secret)
        self.record = replace(self.record, secrets=secrets)

    def _is_new(self, sender: str, kind: str, value: object) -> bool:
        """Messages are looked at again after every change, and checking them is slow."""
        is_new = self._last_read.get((sender, kind)) != value
        self._last_read[sender, kind] = value
        return is_new


def _with(items: tuple[_T, ...], place: int, item: _T) -> tuple[_T, ...]:
    return (*items[:place], item, *items[place + 1 :])
