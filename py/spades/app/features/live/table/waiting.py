"""Whom the table is waiting for, why, and when it offers to go on without them."""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple

from spades.app.features.live.network.messages import Message
from spades.app.features.live.table.sitting import Sitting
from spades.engine.seats import Seat

# Seconds in which nobody has moved on: for a device that is silent or away, and for any other.
ABSENT_AFTER = 45.0
IDLE_AFTER = 120.0

Task = Literal["deal", "move", "reveal", "ready"]


class Due(NamedTuple):
    seat: Seat
    device: str
    task: Task
    is_choice: bool  # whether a person has to decide, as opposed to their device


def what_is_due(sitting: Sitting, seated: Mapping[str, Message]) -> list[Due]:
    def of(devices: Collection[str], task: Task, is_choice: bool = False) -> list[Due]:
        seats = {key: sitting.plan.seat_of(key) for key in devices}
        return [Due(seat, key, task, is_choice) for key, seat in seats.items() if seat is not None]

    deal = sitting.deal
    if deal is None or not sitting.is_playing:
        return of(sitting.unready(seated), "ready", is_choice=bool(sitting.score_sheet.lines))
    position = deal.position
    if position.ending:
        return of(deal.owing_secrets, "reveal")
    if deal.lacks_pack:
        return of(position.authors[: position.step_count][-1:], "deal")
    if position.duty != "move" or position.hand is None:
        return of([position.speaker or ""], "deal")
    seat = position.hand.turn or 0
    is_choice = sitting.plan.seats[seat] is not None and position.tram_from is None
    return [Due(seat, sitting.plan.runners[seat], "move", is_choice)]


def cheats(sitting: Sitting) -> set[str]:
    """Those still seated whom the last check found at fault."""
    found = {sitting.finding.cheat} if sitting.finding else set()
    if not sitting.is_playing:
        failed = [line for line in sitting.score_sheet.lines[-1:] if line.verdict == "failed"]
        found |= {person.key for line in failed for person in line.blamed}
    return {key for key in sitting.plan.people if key in found}


def liars(sitting: Sitting) -> set[str]:
    return {key for deal in sitting.deals for key in deal.liars if key in sitting.plan.people}


def may_be_removed(
    sitting: Sitting, seated: Mapping[str, Message], silent: set[str], seconds_still: float
) -> set[str]:
    """Everyone whom a vote would remove now. The silent go too, since they can't vote."""
    gone = cheats(sitting) | liars(sitting)
    due = {due.device for due in what_is_due(sitting, seated)}
    # Someone else has removed a person, and this device never heard them leave.
    removed = {key for m in seated.values() if m.plan for key in m.plan.out} & silent
    if seconds_still >= ABSENT_AFTER:
        away = {key for key, message in seated.items() if message.is_away}
        gone |= removed or (due & (silent | away))
        # While this device is awaited too, everyone may just be talking the hand over.
        if not gone and seconds_still >= IDLE_AFTER and sitting.key not in due:
            gone |= due
        if gone:
            gone |= silent
    return gone - {sitting.key}
