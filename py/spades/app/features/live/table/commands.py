"""`LiveTable`: the commands and the snapshot that the screens use."""

from collections.abc import Callable
from dataclasses import replace

from spades.app.features.live.link import SECRET_DIGITS, LiveLink
from spades.app.features.live.network.messages import MAX_TURNED_AWAY, REMARKS, Remark
from spades.app.features.live.seats import lobby
from spades.app.features.live.seats.people import Person
from spades.app.features.live.seats.plan import Admission, SeatingPlan
from spades.app.features.live.services import Services
from spades.app.features.live.table.describing import describe
from spades.app.features.live.table.device import Device
from spades.app.features.live.table.saved import Keys, Save, SavedTable, TableRecord
from spades.app.play.lineup import known_level
from spades.app.play.profile import Profile
from spades.engine.errors import IllegalMoveError, SpadesError, quoted
from spades.engine.moves import Move
from spades.engine.rules import Rules
from spades.engine.seats import Seat

LONG_ABSENCE = 10.0  # seconds
REMARK_GAP = 5.0  # seconds: each remark is an event, and relays ration those


class LiveTable:
    """A command that can't be carried out raises `SpadesError`, with a message for the player."""

    def __init__(self, services: Services, save: Save, saved: SavedTable) -> None:
        """Resumes a table. `save` is called before anything is sent."""
        self._listeners: list[Callable[[], object]] = []
        self._next_remark = self._away_since = services.clock.seconds()
        self._device = Device(services, save, saved, self._announce)
        self.snapshot = describe(self._device)
        self._device.update()

    @classmethod
    def open(
        cls, services: Services, save: Save, profile: Profile, rules: Rules, level: str
    ) -> "LiveTable":
        private_key = services.crypto.random()
        me = Person(services.crypto.public_key(private_key), *profile)
        link = LiveLink(me.key, services.crypto.random()[:SECRET_DIGITS])
        plan = SeatingPlan(1, (me, None, None, None), rules, known_level(level))
        return cls(services, save, SavedTable(Keys(link, private_key), TableRecord(me, plan)))

    @classmethod
    def join(cls, services: Services, save: Save, profile: Profile, link: LiveLink) -> "LiveTable":
        private_key = services.crypto.random()
        me = Person(services.crypto.public_key(private_key), *profile)
        return cls(services, save, SavedTable(Keys(link, private_key), TableRecord(me)))

    def on_change(self, listener: Callable[[], object]) -> None:
        """The listener is called whenever `snapshot` is a new value, and may give commands."""
        self._listeners.append(listener)

    # The opener, in the lobby

    def swap_seats(self, seat: Seat, other: Seat) -> None:
        self._set_lobby(lobby.swapped(self._lobby(), seat, other))

    def set_rules(self, rules: Rules) -> None:
        self._set_lobby(replace(self._lobby(), rules=rules))

    def set_level(self, level: str) -> None:
        self._set_lobby(replace(self._lobby(), level=known_level(level)))

    def start(self) -> None:
        plan = self._lobby()
        if len(plan.people) < 2:
            raise SpadesError("Wait for someone to join before you start.")
        self._device.start_sitting(replace(plan, number=1, is_started=True))
        self._device.update()

    # The opener in the lobby, and anyone seated after the start

    def admit(self, key: str, seat: Seat | None = None) -> None:
        """Seat someone who knocks: at once in the lobby, and otherwise between hands."""
        device = self._device
        if key not in device.knocks or device.plan is None:
            raise SpadesError("That person is no longer waiting.")
        open_seats = self.snapshot.open_seats
        if seat is None:
            seat = lobby.best_seat(device.plan, open_seats)
        if seat not in open_seats:
            raise SpadesError("That seat is taken.")
        staying = (one for one in device.plan.people.values() if one != device.plan.seats[seat])
        person = device.knocks[key].person.named_apart(staying)
        if device.seating is None:
            return self._set_lobby(lobby.with_seat(device.plan, seat, person))
        device.seating.admit(Admission(person, seat))
        if device.plan.seats[seat]:
            device.seating.vote_against(device.gone)
        return device.update()

    def turn_away(self, key: str) -> None:
        """Refuse a knock. In the lobby, this also unseats a guest."""
        device, record = self._device, self._device.record
        if device.seating:
            if key not in device.knocks:
                raise SpadesError("That person is no longer waiting.")
            kept = [each for each in device.seating.record.admissions if each.person.key != key]
            device.seating.keep_admissions(kept)
        elif key == device.key:
            raise SpadesError("To close the table, leave it.")
        elif (seat := self._lobby().seat_of(key)) is not None:
            record = replace(record, lobby=lobby.with_seat(self._lobby(), seat, None))
        elif key not in device.knocks:
            raise SpadesError("That person is no longer waiting.")
        device.change(replace(record, turned_away=(*record.turned_away, key)[-MAX_TURNED_AWAY:]))

    # Anyone seated

    def move(self, move: Move) -> None:
        sitting, seat = self._device.sitting, self.snapshot.seat
        if not (self.snapshot.may_move and sitting and sitting.deal) or seat is None:
            raise IllegalMoveError("It isn’t your turn.")
        sitting.deal.move(seat, move)
        self._device.update()

    def ready(self) -> None:
        """For the next hand, or after a match to play again. At any other time it does nothing."""
        if self._device.sitting and self.snapshot.phase in ("summary", "over"):
            self._device.sitting.is_ready = True
            self._device.update()

    def vote(self, is_for_going_on: bool = True) -> None:
        """Agree to go on without those in `snapshot.ballot`, or take that back."""
        if self._device.seating and self.snapshot.ballot:
            self._device.seating.vote_against(self._device.gone if is_for_going_on else ())
            self._device.update()

    def remark(self, name: str) -> bool:
        """Send one of `REMARKS`. Returns False, and sends nothing, too soon after the last."""
        device, seat = self._device, self.snapshot.seat
        now, last = device.services.clock.seconds(), device.record.remark
        if name not in REMARKS:
            raise SpadesError(f"There is no remark {quoted(name)}.")
        if seat is None or now < self._next_remark:
            return False
        self._next_remark = now + REMARK_GAP
        device.note_remark(seat, name)
        device.change(replace(device.record, remark=Remark(last.number + 1 if last else 1, name)))
        return True

    # Any device

    def leave(self) -> None:
        """For good. Keep the table open until `snapshot.is_delivered`, so that the others hear."""
        if self._device.sitting and self._device.sitting.deal:
            self._device.sitting.deal.reveal()
        self._device.change(replace(self._device.record, has_left=True))

    def set_away(self, is_away: bool) -> None:
        """Whether the page is hidden. A long absence may have killed connections unnoticed."""
        now = self._device.services.clock.seconds()
        if self._device.is_away and not is_away and now - self._away_since > LONG_ABSENCE:
            self._device.relays.redial()
        self._device.is_away, self._away_since = is_away, now
        self._device.update()

    def set_claims_tram(self, claims_tram: bool) -> None:
        self._device.claims_tram = claims_tram

    def reconnect(self) -> None:
        """Try every relay afresh: when the network changes, or the player asks."""
        self._device.relays.redial()
        self._device.update()

    def close(self) -> None:
        """Stop using the network and the clock. What was saved can be resumed."""
        self._device.close()

    def _lobby(self) -> SeatingPlan:
        plan = self._device.record.lobby
        if plan is None or not self.snapshot.is_arranging:
            raise SpadesError(
                "Only whoever opened the table can do that, and only before the start."
            )
        return plan

    def _set_lobby(self, plan: SeatingPlan) -> None:
        self._device.change(replace(self._device.record, lobby=plan))

    def _announce(self) -> None:
        snapshot = describe(self._device)
        if snapshot != self.snapshot:
            self.snapshot = snapshot
            for listener in self._listeners:
                listener()
