"""Before the start, the roster is the opener's to change. This is also how a knock is answered."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from spades.app.features.live.messages import Message
from spades.app.features.live.people import Person
from spades.app.features.live.roster import Roster
from spades.app.features.live.sheet import tally
from spades.engine.errors import SpadesError
from spades.engine.seats import Seat

_SEATING_ORDER = (0, 2, 1, 3)  # so that two people are partners


def best_seat(roster: Roster, open_seats: Collection[Seat]) -> Seat:
    """An absent person's seat first, since it is likely to be theirs."""
    if not open_seats:
        raise SpadesError("All four seats are taken.")
    return min(open_seats, key=lambda seat: (not roster.seats[seat], _SEATING_ORDER.index(seat)))


def with_seat(roster: Roster, seat: Seat, person: Person | None) -> Roster:
    seats = (*roster.seats[:seat], person, *roster.seats[seat + 1 :])
    return replace(roster, number=roster.number + 1, seats=seats)


def swapped(roster: Roster, seat: Seat, other: Seat) -> Roster:
    seats = list(roster.seats)
    seats[seat], seats[other] = seats[other], seats[seat]
    return replace(roster, number=roster.number + 1, seats=tuple(seats))


def tables(opener: str, messages: Mapping[str, Message]) -> dict[str, Roster]:
    """The rosters that someone with no seat may believe, by sender.

    While the opener is in the lobby, nobody else speaks for the table.
    """
    said = {key: message.roster for key, message in messages.items() if message.roster}
    if opener in said and not said[opener].is_started:
        return {opener: said[opener]}
    return {
        key: roster for key, roster in said.items() if roster.is_started and key in roster.people
    }


def roster_that_seats(key: str, rosters: Mapping[str, Roster]) -> Roster | None:
    for roster in rosters.values():
        if key in roster.people:
            try:
                tally(roster.sheet, roster.rules)
            except SpadesError:
                continue
            return roster
    return None


def is_finished(opener: str, messages: Mapping[str, Message]) -> bool:
    """Whether the opener closed the lobby, or everyone at the last roster has left."""
    last = max(tables(opener, messages).values(), key=lambda roster: roster.number, default=None)
    if last is None:
        return False
    keepers = last.people if last.is_started else [opener]
    return all(key in messages and messages[key].has_left for key in keepers)
