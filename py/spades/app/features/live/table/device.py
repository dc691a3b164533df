"""One device at a table. After anything happens it works out afresh what to do, save and send."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from spades.app.features.live.dealing.log import TRAM
from spades.app.features.live.dealing.tram import proves_tram
from spades.app.features.live.network.inbox import Inbox
from spades.app.features.live.network.messages import REMARKS, Message
from spades.app.features.live.network.outbox import Outbox, with_sitting
from spades.app.features.live.network.relays import Relays
from spades.app.features.live.network.roll_call import NETWORK_DELAY, PERSON_DELAY, RollCall
from spades.app.features.live.seats import lobby
from spades.app.features.live.seats.plan import SeatingPlan
from spades.app.features.live.seats.seating import Seating
from spades.app.features.live.services import Event, Services
from spades.app.features.live.table.chores import Chores
from spades.app.features.live.table.saved import Save, SavedTable, TableRecord
from spades.app.features.live.table.sitting import Sitting, SittingRecord
from spades.app.features.live.table.snapshot import Said
from spades.app.features.live.table.waiting import (
    ABSENT_AFTER,
    IDLE_AFTER,
    may_be_removed,
    what_is_due,
)
from spades.engine.seats import Seat

NO_TABLE_AFTER = 10.0
_STAGGER = 1.5  # seconds for each seat, so that one device calls the roll and not all four


class Device:
    def __init__(
        self, services: Services, save: Save, saved: SavedTable, on_change: Callable[[], object]
    ) -> None:
        keys, record = saved
        self.services, self.keys, self.record = services, keys, record
        self.key, self.link = record.me.key, keys.link
        self.is_away = self.is_closed = False
        self.claims_tram = True
        self.remarks: dict[Seat, Said] = {}
        self.gone: set[str] = set()  # whom a vote would remove now
        self.sitting: Sitting | None = None
        self.seating: Seating | None = None
        self._chores: Chores | None = None
        self._save, self._on_change = save, on_change
        self._saved: TableRecord | None = None
        self.inbox = Inbox(services.crypto, self.link.encryption_key, self._known_keys)
        self.relays = Relays(
            services, self.link.tag, keys.private_key, self.key, self._receive, self.update
        )
        self.roll_call = RollCall(services.clock, record.roll_call)
        self._outbox = Outbox(services, self.relays, self.link.encryption_key, record.serial)
        if record.sitting:
            self._open_sitting(record.sitting)

    @property
    def plan(self) -> SeatingPlan | None:
        """The plan in which this device has a seat."""
        return self.sitting.plan if self.sitting else self.record.lobby

    @property
    def has_ended(self) -> bool:
        return self.record.has_left or bool(self.seating and self.seating.record.is_dropped)

    @property
    def seated(self) -> dict[str, Message]:
        """The newest message of each other person at the table."""
        people = self.plan.people if self.plan else {}
        return {key: message for key, message in self.inbox.messages.items() if key in people}

    @property
    def knocks(self) -> dict[str, Message]:
        plan = self.plan
        if plan is None or not (self.sitting or self.key == self.link.opener):
            return {}
        refused = {key for message in self.seated.values() for key in message.turned_away}
        known = {*plan.people, *plan.out, *self.record.turned_away, *refused}
        return {
            key: message
            for key, message in self.inbox.messages.items()
            if message.plan is None and not message.has_left and key not in known
        }

    def update(self) -> None:
        if self.is_closed:
            return
        self.relays.keep_connected()
        calls = self.roll_call.calls
        if not self.has_ended:
            self._follow_lobby()
            self._play()
            self._call_roll()
        self._speak()
        # When no answer comes, it may be this device that has stopped hearing.
        is_unanswered = self.roll_call.silent or not self.plan
        if self.roll_call.calls > calls and is_unanswered and not self.is_closed:
            self.relays.redial_quiet()
        self._set_alarm()
        self._on_change()

    def change(self, record: TableRecord) -> None:
        self.record = record
        self.update()

    def start_sitting(self, plan: SeatingPlan) -> None:
        self.record = replace(self.record, lobby=None)
        self._open_sitting(SittingRecord.new(plan))

    def note_remark(self, seat: Seat, remark: str) -> None:
        number = max((said.number for said in self.remarks.values()), default=0) + 1
        self.remarks[seat] = Said(number, seat, remark)

    def close(self) -> None:
        self.is_closed = True
        self.services.transport.close()

    def _open_sitting(self, record: SittingRecord) -> None:
        self.sitting = Sitting(self.services.crypto, self.keys.private_key, self.key, record)
        self.seating = Seating(self.sitting, self.record.seating)
        self._chores = Chores(self.services, self.sitting)

    def _known_keys(self) -> set[str]:
        plan = self.plan
        return {self.link.opener, *((*plan.people, *plan.out) if plan else ())}

    def _receive(self, relay: str, event: Event) -> None:
        before = self.inbox.messages.get(event.author)
        if event.author == self.key or not self.inbox.take(relay, event):
            return
        seat = self.plan.seat_of(event.author) if self.plan else None
        remark = self.inbox.messages[event.author].remark if before else None
        if (
            before
            and remark
            and remark != before.remark
            and seat is not None
            and remark.name in REMARKS
        ):
            self.note_remark(seat, remark.name)
        self.update()

    def _follow_lobby(self) -> None:
        if self.sitting:
            return
        plan, messages = self.record.lobby, self.inbox.messages
        if plan and self.key == self.link.opener:
            for key, message in self.seated.items():
                if message.has_left:
                    plan = lobby.with_seat(plan, plan.seat_of(key) or 0, None)
        elif tables := lobby.tables(self.link.opener, messages):
            if plan and self.link.opener not in tables:
                tables = {key: theirs for key, theirs in tables.items() if key in plan.people}
            plan = lobby.plan_that_seats(self.key, tables) if tables else plan
        if plan and plan.is_started:
            self.start_sitting(plan)
        else:
            self.record = replace(self.record, lobby=plan)

    def _play(self) -> None:
        sitting, seating = self.sitting, self.seating
        while sitting and seating:
            silent, seated = self.roll_call.silent, self.seated
            sitting.advance(seated, self.inbox.packs, silent)
            deal = sitting.deal if sitting.is_playing else None
            seat = deal.seat_to_move if deal and deal.position.tram_from is None else None
            if deal and seat is not None and self.claims_tram:
                replay = deal.replays[seat]
                if not replay.is_stuck and proves_tram(replay.hand.view(seat)):
                    deal.say(TRAM)
                    continue
            self.gone = set()
            if self.relays.is_working:
                self.gone = may_be_removed(sitting, seated, silent, self._seconds_still(sitting))
            if not seating.advance(self.inbox.messages, self.gone):
                break

    def _seconds_still(self, sitting: Sitting) -> float:
        is_current = self.roll_call.moment == sitting.moment
        return self.services.clock.seconds() - self.roll_call.still_since if is_current else 0

    def _call_roll(self) -> None:
        plan, sitting, seated = self.plan, self.sitting, self.seated
        others = plan.people.keys() - {self.key} if plan else set()
        if sitting:
            due = what_is_due(sitting, seated)
            is_network = bool(due) and not any(each.is_choice for each in due)
            moment: object = sitting.moment
        else:
            is_network = plan is None and not self.inbox.messages
            moment = plan and plan.number
        delay = NETWORK_DELAY if is_network else PERSON_DELAY
        delay += _STAGGER * ((plan.seat_of(self.key) or 0) if plan else 0)
        number = self.roll_call.number
        self.roll_call.update(
            moment,
            delay if others or not plan else None,
            self.relays.is_working,
            others,
            seated | self.knocks,
        )
        if self.roll_call.number > number:
            self._forward(seated)

    def _forward(self, seated: dict[str, Message]) -> None:
        """Pass on the last word of anyone who can't repeat it, while someone may still need it."""
        listed = {key for m in seated.values() if m.plan for key in m.plan.people}
        removed = listed.intersection(self.plan.out if self.plan else ())
        for key in sorted((self.roll_call.silent | removed) & self.inbox.events.keys()):
            self.relays.forward(*self.inbox.events[key])

    def _speak(self) -> None:
        """Nothing is sent before it is saved, so that a restart never contradicts it."""
        record, sitting, seating = self.record, self.sitting, self.seating
        message = Message(
            record.me,
            plan=record.lobby if self.key == self.link.opener else None,
            turned_away=record.turned_away,
            remark=record.remark,
            is_away=self.is_away,
            has_left=record.has_left,
            roll_call=self.roll_call.number,
        )
        if sitting and seating:
            message = with_sitting(message, sitting)
            message = replace(message, admissions=seating.record.admissions, vote=seating.vote)
            record = replace(record, sitting=sitting.record, seating=seating.record)
        if self.relays.heard and not record.seating.is_dropped:
            self._outbox.post_state(message, sitting, self.roll_call.calls)
            if sitting and not record.has_left:
                self._outbox.post_packs(sitting, self.seated)
        record = replace(record, roll_call=self.roll_call.number, serial=self._outbox.serial)
        if record != self._saved:
            self._save(SavedTable(self.keys, record))
        self.record = self._saved = record
        if not self.is_closed:  # saving may have found that another tab has the table
            self.relays.send(self._audience())

    def _audience(self) -> list[tuple[str, ...]]:
        messages = self.inbox.messages
        if self.plan:
            listeners = [*self.seated.values(), *list(self.knocks.values())[-3:]]
        else:
            listeners = [messages[key] for key in lobby.tables(self.link.opener, messages)]
        return [message.hears for message in listeners if not message.has_left]

    def _set_alarm(self) -> None:
        clock = self.services.clock
        if self._chores and not self.has_ended and self._chores.are_waiting:
            return clock.wake(0, self._work)
        now = clock.seconds()
        if later := [time for time in self._deadlines() if time > now]:
            clock.wake(min(later) - now, self.update)
        return None

    def _deadlines(self) -> Iterator[float]:
        yield from self.relays.deadlines()
        yield from self._outbox.deadlines()
        if not self.has_ended:
            yield from self.roll_call.deadlines()
            waits = (ABSENT_AFTER, IDLE_AFTER) if self.sitting else (NO_TABLE_AFTER,)
            if self.relays.is_working:
                yield from (self.roll_call.still_since + wait for wait in waits)

    def _work(self) -> None:
        if self.is_closed or self.has_ended or self._chores is None or self._chores.do_slice():
            self.update()
        else:
            self.services.clock.wake(0, self._work)
