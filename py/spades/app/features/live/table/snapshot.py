"""All that the screens need to know of a live table, as one immutable value.

Seats are the table's own. `hand.seen_by(snapshot.seat)` turns a hand for this device's screen.
"""

from typing import Literal, NamedTuple

from spades.app.features.live.dealing.score_sheet import Verdict
from spades.app.features.live.link import LiveLink
from spades.app.features.live.network.relays import RelayState
from spades.app.features.live.seats.people import Person
from spades.app.features.live.table.waiting import Task
from spades.engine.hand import Hand
from spades.engine.rules import Rules, Side
from spades.engine.seats import Seat

TablePhase = Literal[
    "knocking",
    "lobby",
    "dealing",
    "playing",
    "checking",
    "summary",  # between two hands
    "over",  # between two matches
    "turned-away",
    "finished",  # everyone had left before this device had a seat at a started table
    "dropped",  # the others went on without this device
    "left",
]
Presence = Literal["here", "away", "silent"]
TroubleKind = Literal[
    "offline",
    "no-relay",
    "all-refusing",
    "rate-limited",
    "wrong-clock",
    "no-table",  # the relays work, but hold nothing of this table
    "outdated",  # this device must update
    "other-outdated",
    "gone",
    "failed-check",
    "contradiction",
    "split",
]


class Trouble(NamedTuple):
    kind: TroubleKind
    people: tuple[Person, ...] = ()


class SeatStatus(NamedTuple):
    person: Person | None  # None is a computer
    runner: Person | None  # whose device moves for the seat, once the table has started
    presence: Presence  # of that device
    is_ready: bool


class Wait(NamedTuple):
    seat: Seat
    task: Task
    cause: Literal["person", "computer", "away", "network"]


class Knock(NamedTuple):
    person: Person
    seat: Seat | None  # once someone has admitted them, the seat that they are waiting for


class Ballot(NamedTuple):
    gone: tuple[Person, ...]  # whom the table offers to go on without
    agreed: tuple[Person, ...]
    has_voted: bool


class ScoreRow(NamedTuple):
    deal: str
    verdict: Verdict
    blamed: tuple[Person, ...]
    hand: Hand | None  # None if it is void


class Said(NamedTuple):
    number: int  # rises with each remark at the table
    seat: Seat
    remark: str  # a key of `messages.REMARKS`


class Snapshot(NamedTuple):
    phase: TablePhase
    link: LiveLink
    me: Person
    relays: tuple[tuple[str, RelayState], ...]
    troubles: tuple[Trouble, ...]
    is_delivered: bool  # whether a relay has taken all that this device has said
    is_opener: bool
    seat: Seat | None = None
    seats: tuple[SeatStatus, ...] = ()  # empty until the table has been heard from
    rules: Rules | None = None
    level: str | None = None
    plan_number: int = 0
    is_started: bool = False
    knocks: tuple[Knock, ...] = ()
    open_seats: tuple[Seat, ...] = ()  # to which a knock may be admitted
    is_let_in: bool = False  # this device knocks, and will be seated between hands
    waits: tuple[Wait, ...] = ()
    ballot: Ballot | None = None
    remarks: tuple[Said, ...] = ()  # each seat's latest
    # The last deal that began, with only this seat's cards known. It stays through its summary.
    deal: str | None = None
    hand: Hand | None = None
    hand_seats: tuple[Person | None, ...] = ()  # who sat where in that deal
    tram_from: int | None = None  # how many cards had been played when TRAM was claimed
    may_move: bool = False
    match_number: int = 1
    score_sheet: tuple[ScoreRow, ...] = ()
    games_won: tuple[int, ...] = ()
    winner: Side | None = None

    @property
    def hands(self) -> tuple[Hand, ...]:
        """This match's finished hands that count."""
        return tuple(row.hand for row in self.score_sheet if row.hand)

    @property
    def is_arranging(self) -> bool:
        """Whether this device is the opener's, and the table hasn't started."""
        return self.is_opener and self.phase == "lobby"

    @property
    def is_ready(self) -> bool:
        return self.seat is not None and self.seats[self.seat].is_ready
