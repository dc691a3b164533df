"""Whom the table is waiting for, why, and when it offers to go on without them."""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple

from spades.app.features.live.game import Game
from spades.app.features.live.messages import Message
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


def what_is_due(game: Game, seated: Mapping[str, Message]) -> list[Due]:
    def of(devices: Collection[str], task: Task, is_choice: bool = False) -> list[Due]:
        seats = {key: game.roster.seat_of(key) for key in devices}
        return [Due(seat, key, task, is_choice) for key, seat in seats.items() if seat is not None]

    deal = game.deal
    if deal is None or not game.is_playing:
        return of(game.unready(seated), "ready", is_choice=bool(game.sheet.lines))
    position = deal.position
    if position.ending:
        return of(deal.owing_secrets, "reveal")
    if deal.lacks_pack:
        return of(position.authors[: position.step_count][-1:], "deal")
    if position.duty != "move" or position.hand is None:
        return of([position.speaker or ""], "deal")
    seat = position.hand.turn or 0
    is_choice = game.roster.seats[seat] is not None and position.tram_from is None
    return [Due(seat, game.roster.runners[seat], "move", is_choice)]


def cheats(game: Game) -> set[str]:
    """Those still seated whom the last check found at fault."""
    found = {game.finding.cheat} if game.finding else set()
    if not game.is_playing:
        failed = [line for line in game.sheet.lines[-1:] if line.verdict == "failed"]
        found |= {person.key for line in failed for person in line.blamed}
    return {key for key in game.roster.people if key in found}


def liars(game: Game) -> set[str]:
    return {key for deal in game.deals for key in deal.liars if key in game.roster.people}


def may_be_removed(
    game: Game, seated: Mapping[str, Message], silent: set[str], seconds_still: float
) -> set[str]:
    """Everyone whom a vote would remove now. The silent go too, since they can't vote."""
    gone = cheats(game) | liars(game)
    due = {due.device for due in what_is_due(game, seated)} - {game.key}
    # Someone else has removed a person, and this device never heard them leave.
    removed = {key for m in seated.values() if m.roster for key in m.roster.out} & silent
    if seconds_still >= ABSENT_AFTER:
        away = {key for key, message in seated.items() if message.is_away}
        gone |= removed or (due & (silent | away))
        if not gone and seconds_still >= IDLE_AFTER:
            gone |= due
        if gone:
            gone |= silent
    return gone - {game.key}
