"""Before the start, the plan is the opener's to change. This is also how a knock is answered."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from spades.app.features.live.dealing.score_sheet import tally
from spades.app.features.live.network.messages import Message
from spades.app.features.live.seats.people import Person
from spades.app.features.live.seats.plan import SeatingPlan
from spades.engine.errors import SpadesError
from spades.engine.seats import Seat

_SEATING_ORDER = (0, 2, 1, 3)  # so that two people are partners


def best_seat(plan: SeatingPlan, open_seats: Collection[Seat]) -> Seat:
    """An absent person's seat first, since it is likely to be theirs."""
    if not open_seats:
        raise SpadesError("All four seats are taken.")
    return min(open_seats, key=lambda seat: (not plan.seats[seat], _SEATING_ORDER.index(seat)))


def with_seat(plan: SeatingPlan, seat: Seat, person: Person | None) -> SeatingPlan:
    seats = (*plan.seats[:seat], person, *plan.seats[seat + 1 :])
    return replace(plan, number=plan.number + 1, seats=seats)


def swapped(plan: SeatingPlan, seat: Seat, other: Seat) -> SeatingPlan:
    seats = list(plan.seats)
    seats[seat], seats[other] = seats[other], seats[seat]
    return replace(plan, number=plan.number + 1, seats=tuple(seats))


def tables(opener: str, messages: Mapping[str, Message]) -> dict[str, SeatingPlan]:
    """The plans that someone with no seat may believe, by sender.

    While the opener is in the lobby, nobody else speaks for the table.
    """
    said = {key: message.plan for key, message in messages.items() if message.plan}
    if opener in said and not said[opener].is_started:
        return {opener: said[opener]}
    return {key: plan for key, plan in said.items() if plan.is_started and key in plan.people}


def plan_that_seats(key: str, plans: Mapping[str, SeatingPlan]) -> SeatingPlan | None:
    for plan in plans.values():
        if key in plan.people:
            try:
                tally(plan.score_sheet, plan.rules)
            except SpadesError:
                continue
            return plan
    return None


def is_finished(opener: str, messages: Mapping[str, Message]) -> bool:
    """Whether the opener closed the lobby, or everyone at the last plan has left."""
    last = max(tables(opener, messages).values(), key=lambda plan: plan.number, default=None)
    if last is None:
        return False
    keepers = last.people if last.is_started else [opener]
    return all(key in messages and messages[key].has_left for key in keepers)
