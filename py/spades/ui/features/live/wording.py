"""Sentences about a live table: whom it waits for, what has gone wrong, and how a hand ended."""

from collections.abc import Iterable, Sequence, Sized
from typing import NamedTuple

from spades.app.features.live.following import present_roster
from spades.app.features.live.seats.people import Person
from spades.app.features.live.table.snapshot import ScoreRow, Snapshot, Trouble, Wait
from spades.app.play.typed_names import isolated
from spades.bots.reasons.words import listed
from spades.ui.core.actions import UPDATE, Action
from spades.ui.features.live import actions


class Alert(NamedTuple):
    text: str
    way_on: tuple[str, Action] | None = None  # a button's name and its action


_CONNECTION = "Connection", actions.CONNECTION
_TROUBLES = {
    "offline": Alert(
        "This device is offline. It will reach the table by itself once it is back online.",
        _CONNECTION,
    ),
    "no-relay": Alert(
        "No relay can be reached. This network may block them, so try another one.", _CONNECTION
    ),
    "all-refusing": Alert(
        "Every relay that answers refuses your messages. Try another network, or try later.",
        _CONNECTION,
    ),
    "wrong-clock": Alert(
        "This device’s clock is wrong, so the relays refuse it. Correct its date and time.",
        ("Try again", actions.RECONNECT),
    ),
    "no-table": Alert(
        "The relays have no word of this table. It may be over, or its people may be offline. "
        "Ask them to open it, or to send a new link.",
        ("Try again", actions.RECONNECT),
    ),
    "outdated": Alert(
        "This table has a newer version of the game. Update, and you come straight back.",
        ("Update", UPDATE),
    ),
}
FOR_THE_NETWORK = "Waiting for the network"
NO_RELAYS = "This copy of the game was built with no relays, so it has no live play."


def names(people: Iterable[Person]) -> str:
    return listed(isolated(person.name) for person in people)


def _has(people: Sequence[Person]) -> str:
    return f"{names(people)} {'has' if len(people) == 1 else 'have'}"


def _is(people: Sized) -> str:
    return "is" if len(people) == 1 else "are"


def are(people: Sequence[Person]) -> str:
    return f"{names(people)} {_is(people)}"


def _device(people: Sequence[Person]) -> str:
    return f"{names(people)}’s device" if len(people) == 1 else f"the devices of {names(people)}"


def trouble_alert(snapshot: Snapshot) -> Alert | None:
    """The first trouble that isn't put to a vote."""
    if not snapshot.relays:
        return Alert(NO_RELAYS)
    return next(filter(None, map(_alert, snapshot.troubles)), None)


def _alert(trouble: Trouble) -> Alert | None:
    if trouble.kind == "other-outdated":
        who = _has(trouble.people) if trouble.people else "This table has"
        return Alert(f"{who} an older version of the game. Ask them to reload it and update.")
    if trouble.kind == "split":
        return Alert(
            f"{_has(trouble.people)} gone on without you, at a separate table. "
            "This one goes on without them, unless they knock again."
        )
    return _TROUBLES.get(trouble.kind)


def ballot_alert(snapshot: Snapshot) -> Alert | None:
    # After a match, only those who want another need anyone replaced.
    if (ballot := snapshot.ballot) is None or (snapshot.phase == "over" and not snapshot.is_ready):
        return None
    if ballot.has_voted:
        text = f"You have agreed to go on without {names(ballot.gone)}."
        decided = (*ballot.gone, *ballot.agreed)
        if others := [s.person for s in snapshot.seats if s.person and s.person not in decided]:
            text += f" Waiting for {names(others)} to agree."
        return Alert(text, ("Take back", actions.TAKE_VOTE_BACK))
    seats = [n for n, seat in enumerate(snapshot.seats) if seat.person in ballot.gone]
    heirs = [knock.person for knock in snapshot.knocks if knock.seat in seats]
    offer = "A computer can take the seat" if len(seats) == 1 else "Computers can step in"
    if heirs:
        offer = f"{are(heirs)} knocking and can step in"
    cost = ", and this hand is dealt again" * (snapshot.phase == "playing")
    return Alert(f"{_why_gone(snapshot, ballot.gone)} {offer}{cost}.", ("Replace", actions.VOTE))


def _why_gone(snapshot: Snapshot, gone: Sequence[Person]) -> str:
    blamed = {trouble.kind: trouble.people for trouble in snapshot.troubles}
    if cheats := blamed.get("failed-check"):
        return f"The check found that {_device(cheats)} broke the rules."
    if liars := blamed.get("contradiction"):
        return f"Two different accounts of this hand came from {_device(liars)}."
    presences = {seat.presence for seat in snapshot.seats if seat.person in gone}
    if presences == {"silent"}:
        return f"Nothing has come from {_device(gone)} for a while."
    away = f", who {_is(gone)} away" * ("here" not in presences)
    return f"The table has waited a while for {names(gone)}{away}."


def knock_alert(snapshot: Snapshot) -> Alert | None:
    waiting = [knock.person for knock in snapshot.knocks if knock.seat is None]
    return Alert(f"{are(waiting)} knocking.", ("Answer", actions.PEOPLE)) if waiting else None


def waiting_line(snapshot: Snapshot) -> str:
    """Whom the table waits for, and whether that is a person or the network."""
    waits = [wait for wait in snapshot.waits if wait.seat != snapshot.seat]
    kinds = {trouble.kind for trouble in snapshot.troubles}
    if "rate-limited" in kinds:
        return "The relays are busy. Your move will go through shortly."
    if waits and kinds & _TROUBLES.keys() - {"outdated"}:
        return "Waiting for your connection"
    roster = present_roster(snapshot)

    def who(chosen: Iterable[Wait]) -> list[int]:
        """A computer's seat waits on the person whose device runs it."""
        runners = {snapshot.seats[wait.seat].runner for wait in chosen}
        return [n for n, seat in enumerate(snapshot.seats) if seat.person in runners - {None}]

    if silent := who(w for w in waits if snapshot.seats[w.seat].presence == "silent"):
        return f"Waiting for the network to reach {roster.name(silent)}"
    if away := who(w for w in waits if w.cause == "away"):
        return f"Waiting for {roster.name(away)}, who {_is(away)} away"
    if any(wait.task == "move" for wait in waits) and not snapshot.is_delivered:
        return FOR_THE_NETWORK
    if people := who(w for w in waits if w.cause == "person"):
        return f"Waiting for {roster.name(people)}"
    return FOR_THE_NETWORK if any(w.cause == "network" for w in waits) else ""


def verdict_line(row: ScoreRow) -> str:
    """What the check of a hand came to."""
    match row.verdict:
        case "checked":
            return "The deal was checked, and all was fair."
        case "unchecked":
            return f"It counts, but {names(row.blamed)} left before it could be checked."
        case "abandoned":
            return f"{names(row.blamed)} left before the last card."
        case "failed":
            return f"The check found that {_device(row.blamed)} broke the rules."


def seat_news(before: Snapshot, after: Snapshot) -> str:
    """Who has come to a started table or gone from it, and whether that cost a hand."""
    if not (before.is_started and before.seat is not None and after.seat is not None):
        return ""
    was, now = ([seat.person for seat in snapshot.seats] for snapshot in (before, after))
    roster, news = present_roster(after), []
    for seat, (old, new) in enumerate(zip(was, now, strict=True)):
        if old and new and old != new and old.name.casefold() == new.name.casefold():
            news.append(f"{names([new])} is back.")
        elif old and old != new:
            news.append(f"{names([old])} has gone, and {roster.name(seat)} takes the seat.")
        elif new and not old:
            news.append(f"{roster.name(seat)} has joined the table.")
    last = after.score_sheet[-1:]
    if news and last != before.score_sheet[-1:] and last and last[0].hand is None:
        news.append("That hand is dealt again.")
    return " ".join(news)
