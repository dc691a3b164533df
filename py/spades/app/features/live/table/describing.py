"""Making the screens' snapshot from a device."""

from collections.abc import Collection, Iterator
from typing import Literal

from spades.app.features.live.dealing.score_sheet import tally
from spades.app.features.live.network.messages import PROTOCOL
from spades.app.features.live.seats import lobby
from spades.app.features.live.seats.people import Person
from spades.app.features.live.seats.plan import SeatingPlan
from spades.app.features.live.seats.seating import Seating
from spades.app.features.live.table.device import NO_TABLE_AFTER, Device
from spades.app.features.live.table.sitting import Sitting
from spades.app.features.live.table.snapshot import (
    Ballot,
    Knock,
    Presence,
    ScoreRow,
    SeatStatus,
    Snapshot,
    TablePhase,
    Trouble,
    TroubleKind,
    Wait,
)
from spades.app.features.live.table.waiting import Due, cheats, liars, what_is_due


def describe(device: Device) -> Snapshot:
    tables = {} if device.plan else lobby.tables(device.link.opener, device.inbox.messages)
    plan = device.plan or max(tables.values(), key=lambda each: each.number, default=None)
    snapshot = Snapshot(
        _phase(device, tables),
        device.link,
        device.record.me,
        tuple(device.relays.states.items()),
        tuple(_troubles(device, plan)),
        device.relays.is_delivered,
        device.key == device.link.opener,
    )
    if plan is None:
        return snapshot
    snapshot = snapshot._replace(
        me=plan.people.get(device.key, snapshot.me),
        seat=plan.seat_of(device.key),
        seats=tuple(_seats(device, plan)),
        rules=plan.rules,
        level=plan.level,
        plan_number=plan.number,
        is_started=plan.is_started,
        knocks=tuple(Knock(message.person, None) for message in device.knocks.values()),
        open_seats=tuple(
            seat for seat, at in enumerate(plan.seats) if at is None or at.key in device.gone
        ),
        remarks=tuple(sorted(device.remarks.values())),
        is_let_in=any(
            admission.person.key == device.key
            for key in tables
            for admission in device.inbox.messages[key].admissions
        ),
    )
    if device.sitting and device.seating:
        return _with_sitting(snapshot, device, device.sitting, device.seating)
    return snapshot


def _phase(device: Device, tables: Collection[str]) -> TablePhase:
    sitting, messages = device.sitting, device.inbox.messages
    if device.has_ended:
        return "left" if device.record.has_left else "dropped"
    if sitting is None:
        if device.key != device.link.opener and lobby.is_finished(device.link.opener, messages):
            return "finished"
        if device.plan:
            return "lobby"
        is_refused = any(device.key in messages[key].turned_away for key in tables)
        return "turned-away" if is_refused else "knocking"
    if sitting.deal and sitting.is_playing:
        if sitting.deal.position.ending:
            return "checking"
        return "playing" if sitting.plan.seat_of(sitting.key) in sitting.deal.replays else "dealing"
    if sitting.is_ready and all(
        line.verdict == "abandoned" for line in sitting.score_sheet.lines[-1:]
    ):
        return "dealing"
    return "over" if tally(sitting.score_sheet, sitting.rules).is_over else "summary"


def _presence(device: Device, key: str) -> Presence:
    if key in device.roll_call.silent:
        return "silent"
    message = device.inbox.messages.get(key)
    return "away" if message and message.is_away else "here"


def _seats(device: Device, plan: SeatingPlan) -> Iterator[SeatStatus]:
    sitting = device.sitting
    unready = sitting.unready(device.seated) if sitting and not sitting.is_playing else None
    for person, runner in zip(plan.seats, plan.runners, strict=True):
        is_ready = unready is not None and (person is None or person.key not in unready)
        moves_for = plan.people[runner] if plan.is_started else person
        presence = _presence(device, moves_for.key) if moves_for else "here"
        yield SeatStatus(person, moves_for, presence, is_ready)


def _with_sitting(
    snapshot: Snapshot, device: Device, sitting: Sitting, seating: Seating
) -> Snapshot:
    admitted = {each.person.key: each.seat for each in seating.admissions(device.inbox.messages)}
    totals = tally(sitting.score_sheet, sitting.rules)
    if totals.is_over and sitting.is_playing:
        snapshot = snapshot._replace(
            match_number=sitting.score_sheet.match + 1, games_won=(0,) * len(totals.games_won)
        )
    else:
        rows = zip(sitting.score_sheet.lines, totals.hands, strict=True)
        snapshot = snapshot._replace(
            match_number=sitting.score_sheet.match,
            score_sheet=tuple(
                ScoreRow(line.deal, line.verdict, line.blamed, hand) for line, hand in rows
            ),
            games_won=totals.games_won,
            winner=totals.winner,
        )
    if deal := sitting.deal:
        replay = deal.replays.get(snapshot.seat or 0)
        snapshot = snapshot._replace(
            deal=deal.id,
            hand=replay.hand if replay else None,
            hand_seats=deal.record.seats,
            tram_from=deal.position.tram_from,
            may_move=snapshot.phase == "playing" and deal.seat_to_move == snapshot.seat,
        )
    if device.has_ended:
        return snapshot
    return snapshot._replace(
        knocks=tuple(Knock(k.person, admitted.get(k.person.key)) for k in snapshot.knocks),
        waits=tuple(
            Wait(due.seat, due.task, _cause(device, sitting, due))
            for due in what_is_due(sitting, device.seated)
        ),
        ballot=_ballot(device, sitting, seating) if device.gone else None,
    )


def _cause(
    device: Device, sitting: Sitting, due: Due
) -> Literal["person", "computer", "away", "network"]:
    presence = _presence(device, due.device)
    if due.device != device.key:
        if presence == "away":
            return "away"
        if presence == "silent" or not device.relays.is_working:
            return "network"
    if due.is_choice:
        return "person"
    return "computer" if due.task == "move" and sitting.plan.seats[due.seat] is None else "network"


def _ballot(device: Device, sitting: Sitting, seating: Seating) -> Ballot:
    votes = seating.votes(device.seated)
    agreed = [key for key, against in votes.items() if device.gone <= set(against)]
    people = _people(sitting.plan, device.gone), _people(sitting.plan, agreed)
    return Ballot(*people, has_voted=device.key in agreed)


def _troubles(device: Device, plan: SeatingPlan | None) -> Iterator[Trouble]:
    if kind := _connection_trouble(device):
        yield Trouble(kind)
    trusted = {device.link.opener, *plan.people} if plan else device.inbox.protocols
    protocols = {key: n for key, n in device.inbox.protocols.items() if key in trusted}
    if any(number > PROTOCOL for number in protocols.values()):
        yield Trouble("outdated")
    if older := [key for key, number in protocols.items() if number < PROTOCOL]:
        yield Trouble("other-outdated", _people(plan, older) if plan else ())
    waited = device.services.clock.seconds() - device.roll_call.still_since
    if plan is None and not protocols and waited >= NO_TABLE_AFTER:
        yield Trouble("no-table")
    sitting, seating = device.sitting, device.seating
    if sitting and seating and not device.has_ended:
        named: dict[TroubleKind, set[str]] = {
            "failed-check": cheats(sitting),
            "contradiction": liars(sitting),
        }
        named["gone"] = device.gone.difference(*named.values())
        yield from (Trouble(k, _people(sitting.plan, keys)) for k, keys in named.items() if keys)
        if parted := tuple(p for p in seating.record.parted if p.key in sitting.plan.out):
            yield Trouble("split", parted)


def _connection_trouble(device: Device) -> TroubleKind | None:
    states = set(device.relays.states.values())
    if "working" in states:
        return None
    if "rate-limited" in states:
        return None if device.relays.is_delivered else "rate-limited"
    if not device.services.transport.is_online():
        return "offline"
    if "connecting" in states:
        return None
    if "wrong-clock" in states:
        return "wrong-clock"
    return "all-refusing" if "refusing" in states else "no-relay"


def _people(plan: SeatingPlan, keys: Collection[str]) -> tuple[Person, ...]:
    return tuple(person for key, person in plan.people.items() if key in keys)
