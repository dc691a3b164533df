"""A seating plan: who sits where, under what rules, and the score sheet as it then stood."""

import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated

from spades.app.features.live.dealing.score_sheet import ScoreSheet
from spades.app.features.live.seats.people import Person
from spades.app.features.live.shapes import Hex, SeatNumber, ShapeError, digest
from spades.app.play.lineup import Level
from spades.app.storage.codec import Codec, Count, sized
from spades.engine.rules import Rules
from spades.engine.seats import SEATS, Seat, left_of

MAX_PEOPLE = 32  # over a table's life

Seats = Annotated[tuple[Person | None, ...], sized(4, 4)]  # None is a computer


@lru_cache(maxsize=8)
def _parsed_rules(text: str) -> Rules:
    """Every message carries the rules, and building them is slow."""
    return Rules.from_record(json.loads(text))


@dataclass(frozen=True)
class Admission:
    person: Person
    seat: SeatNumber


@dataclass(frozen=True)
class SeatingPlan:
    number: Count
    seats: Seats
    rules: Annotated[Rules, Codec(lambda data: _parsed_rules(json.dumps(data)), Rules.options)]
    level: Level
    is_started: bool = False
    # Whoever has lost a seat since the start. They come back with a new key.
    out: Annotated[tuple[Hex, ...], sized(0, MAX_PEOPLE - 1)] = ()
    score_sheet: ScoreSheet = ScoreSheet()  # noqa: RUF009 (it is frozen)

    def __post_init__(self) -> None:
        keys = [person.key for person in self.seats if person]
        if not keys or len(set(keys) - set(self.out)) != len(keys):
            raise ShapeError
        if len(keys) + len(self.out) > MAX_PEOPLE:
            raise ShapeError

    @property
    def people(self) -> dict[str, Person]:
        return {person.key: person for person in self.seats if person}

    def seat_of(self, key: str) -> Seat | None:
        return next((seat for seat, at in enumerate(self.seats) if at and at.key == key), None)

    @property
    def runners(self) -> tuple[str, ...]:
        """Each seat's device. A computer's is the one across from it, or else to its right."""
        nearest = ([self.seats[left_of(seat, n)] for n in (0, 2, 3, 1)] for seat in SEATS)
        return tuple(next(filter(None, people)).key for people in nearest)

    @property
    def last_word(self) -> tuple[Seat, ...]:
        """Each side's last word goes to a person, where it has one."""
        seats = self.seats
        return tuple(side + 2 if seats[side + 2] and not seats[side] else side for side in (0, 1))

    def changed(self, gone: Collection[str], admissions: Iterable[Admission]) -> "SeatingPlan":
        """The next plan, or this one if nothing would change."""
        seats = [None if person and person.key in gone else person for person in self.seats]
        out = tuple(sorted({*self.out, *gone}))
        for admission in admissions:
            taken = {*out, *(person.key for person in seats if person)}
            has_room = seats[admission.seat] is None and len(taken) < MAX_PEOPLE
            if has_room and admission.person.key not in taken:
                seats[admission.seat] = admission.person
        if tuple(seats) == self.seats:
            return self
        return replace(self, number=self.number + 1, seats=tuple(seats), out=out)

    def joined(self, other: "SeatingPlan") -> "SeatingPlan":
        """With the changes of both, so that changes made at once end the same in any order.

        A newcomer who was given two seats, or the second of two who were given one, is out.
        """
        out = {*self.out, *other.out}
        pairs = [set(filter(None, pair)) for pair in zip(self.seats, other.seats, strict=True)]
        claims = [sorted(person for person in pair if person.key not in out) for pair in pairs]
        keys = [person.key for claim in claims for person in claim]
        out |= {key for key in keys if keys.count(key) > 1}
        out |= {claim[1].key for claim in claims if len(claim) > 1}
        seats = tuple(claim[0] if claim and claim[0].key not in out else None for claim in claims)
        number = max(self.number, other.number)
        return replace(self, number=number, seats=seats, out=tuple(sorted(out)))


def deal_id(plan: SeatingPlan, previous: str) -> str:
    """From the seats and the deal before. Nothing unseen can get a device another next hand."""
    return digest("deal", previous, *(person.key if person else "" for person in plan.seats))


@lru_cache(maxsize=16)
def plan_id(plan: SeatingPlan) -> str:
    sheet = plan.score_sheet
    last = [
        part
        for line in sheet.lines[-1:]
        for part in (line.deal, line.verdict, line.moves, *(person.key for person in line.blamed))
    ]
    return digest(deal_id(plan, ""), plan.number, *plan.out, sheet.match, *last)
