"""Making the screens' snapshot from a device."""

from collections.abc import Collection, Iterator
from typing import Literal

from spades.app.features.live import lobby
from spades.app.features.live.device import NO_TABLE_AFTER, Device
from spades.app.features.live.game import Game
from spades.app.features.live.messages import PROTOCOL
from spades.app.features.live.people import Person
from spades.app.features.live.roster import Roster
from spades.app.features.live.seating import Seating
from spades.app.features.live.sheet import tally
from spades.app.features.live.snapshot import (
    Ballot,
    Knock,
    Phase,
    Presence,
    SeatStatus,
    SheetRow,
    Snapshot,
    Trouble,
    TroubleKind,
    Wait,
)
from spades.app.features.live.waiting import Due, cheats, liars, what_is_due


def describe(device: Device) -> Snapshot:
    tables = {} if device.roster else lobby.tables(device.link.opener, device.inbox.messages)
    roster = device.roster or max(tables.values(), key=lambda each: each.number, default=None)
    snapshot = Snapshot(
        _phase(device, tables),
        device.link,
        device.record.me,
        tuple(device.relays.states.items()),
        tuple(_troubles(device, roster)),
        device.relays.is_delivered,
        device.key == device.link.opener,
    )
    if roster is None:
        return snapshot
    snapshot = snapshot._replace(
        seat=roster.seat_of(device.key),
        seats=tuple(_seats(device, roster)),
        rules=roster.rules,
        level=roster.level,
        roster_number=roster.number,
        is_started=roster.is_started,
        knocks=tuple(Knock(message.person, None) for message in device.knocks.values()),
        open_seats=tuple(
            seat for seat, at in enumerate(roster.seats) if at is None or at.key in device.gone
        ),
        remarks=tuple(sorted(device.remarks.values())),
    )
    if device.game and device.seating:
        return _with_game(snapshot, device, device.game, device.seating)
    return snapshot


def _phase(device: Device, tables: Collection[str]) -> Phase:
    game, messages = device.game, device.inbox.messages
    if device.has_ended:
        return "left" if device.record.has_left else "dropped"
    if game is None:
        if device.key != device.link.opener and lobby.is_finished(device.link.opener, messages):
            return "finished"
        if device.roster:
            return "lobby"
        is_refused = any(device.key in messages[key].turned_away for key in tables)
        return "turned-away" if is_refused else "knocking"
    if game.deal and game.is_playing:
        if game.deal.position.ending:
            return "checking"
        return "playing" if game.roster.seat_of(game.key) in game.deal.replays else "dealing"
    if game.is_ready and all(line.verdict == "abandoned" for line in game.sheet.lines[-1:]):
        return "dealing"
    return "over" if tally(game.sheet, game.rules).is_over else "summary"


def _presence(device: Device, key: str) -> Presence:
    if key in device.roll_call.silent:
        return "silent"
    message = device.inbox.messages.get(key)
    return "away" if message and message.is_away else "here"


def _seats(device: Device, roster: Roster) -> Iterator[SeatStatus]:
    game = device.game
    unready = game.unready(device.seated) if game and not game.is_playing else None
    for person, runner in zip(roster.seats, roster.runners, strict=True):
        is_ready = unready is not None and (person is None or person.key not in unready)
        moves_for = roster.people[runner] if roster.is_started else person
        presence = _presence(device, moves_for.key) if moves_for else "here"
        yield SeatStatus(person, moves_for, presence, is_ready)


def _with_game(snapshot: Snapshot, device: Device, game: Game, seating: Seating) -> Snapshot:
    admitted = {each.person.key: each.seat for each in seating.admissions(device.inbox.messages)}
    totals = tally(game.sheet, game.rules)
    if totals.is_over and game.is_playing:
        snapshot = snapshot._replace(
            match_number=game.sheet.match + 1, games_won=(0,) * len(totals.games_won)
        )
    else:
        rows = zip(game.sheet.lines, totals.hands, strict=True)
        snapshot = snapshot._replace(
            match_number=game.sheet.match,
            sheet=tuple(
                SheetRow(line.deal, line.verdict, line.blamed, hand) for line, hand in rows
            ),
            games_won=totals.games_won,
            winner=totals.winner,
        )
    if deal := game.deal:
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
            Wait(due.seat, due.task, _cause(device, game, due))
            for due in what_is_due(game, device.seated)
        ),
        ballot=_ballot(device, game, seating) if device.gone else None,
    )


def _cause(
    device: Device, game: Game, due: Due
) -> Literal["person", "computer", "away", "network"]:
    presence = _presence(device, due.device)
    if due.device != device.key:
        if presence == "away":
            return "away"
        if presence == "silent" or not device.relays.is_working:
            return "network"
    if due.is_choice:
        return "person"
    return "computer" if due.task == "move" and game.roster.seats[due.seat] is None else "network"


def _ballot(device: Device, game: Game, seating: Seating) -> Ballot:
    votes = seating.votes(device.seated)
    agreed = [key for key, against in votes.items() if device.gone <= set(against)]
    people = _people(game.roster, device.gone), _people(game.roster, agreed)
    return Ballot(*people, has_voted=device.key in agreed)


def _troubles(device: Device, roster: Roster | None) -> Iterator[Trouble]:
    if kind := _connection_trouble(device):
        yield Trouble(kind)
    trusted = {device.link.opener, *roster.people} if roster else device.inbox.protocols
    protocols = {key: n for key, n in device.inbox.protocols.items() if key in trusted}
    if any(number > PROTOCOL for number in protocols.values()):
        yield Trouble("outdated")
    if older := [key for key, number in protocols.items() if number < PROTOCOL]:
        yield Trouble("other-outdated", _people(roster, older) if roster else ())
    waited = device.services.clock.seconds() - device.roll_call.still_since
    if roster is None and not protocols and waited >= NO_TABLE_AFTER:
        yield Trouble("no-table")
    game, seating = device.game, device.seating
    if game and seating and not device.has_ended:
        named: dict[TroubleKind, set[str]] = {
            "failed-check": cheats(game),
            "contradiction": liars(game),
        }
        named["gone"] = device.gone.difference(*named.values())
        yield from (Trouble(k, _people(game.roster, keys)) for k, keys in named.items() if keys)
        if parted := tuple(p for p in seating.record.parted if p.key in game.roster.out):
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


def _people(roster: Roster, keys: Collection[str]) -> tuple[Person, ...]:
    return tuple(person for key, person in roster.people.items() if key in keys)
