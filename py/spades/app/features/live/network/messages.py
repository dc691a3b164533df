"""What devices send. Each message is a device's whole state, so only the newest matters."""

from dataclasses import dataclass
from typing import Annotated

from spades.app.features.live.dealing.log import Log
from spades.app.features.live.seats.people import Person
from spades.app.features.live.seats.plan import Admission, SeatingPlan
from spades.app.features.live.shapes import Hex
from spades.app.storage.codec import Count, matching, sized

# Raise it when devices of two versions could no longer play together: after a change to these
# messages, to the log, or to what a move or a rule means.
PROTOCOL = 1

MAX_RELAYS = 16
MAX_TURNED_AWAY = 16
REMARKS = {
    "nice": "Nice one",
    "sorry": "Sorry, partner",
    "thanks": "Thanks",
    "ouch": "Ouch",
    "moment": "One moment",
    "good-game": "Good game",
}

_Keys = Annotated[tuple[Hex, ...], sized(0, 4)]
Secrets = Annotated[tuple[Hex | None, ...], sized(0, 4)]  # for each device of a deal
PackText = Annotated[str, matching("[0-9a-f ]{0,3500}")]
Admissions = Annotated[tuple[Admission, ...], sized(0, 4)]
TurnedAway = Annotated[tuple[Hex, ...], sized(0, MAX_TURNED_AWAY)]
_Relay = Annotated[str, matching("[0-9a-f]{8}")]


@dataclass(frozen=True)
class Vote:
    moment: Hex  # the state of the table, so that the vote lapses when anyone moves on
    against: _Keys


@dataclass(frozen=True)
class Remark:
    number: Count
    name: Annotated[str, matching("[a-z-]{1,24}")]


@dataclass(frozen=True)
class PacksHeld:
    deal: Hex
    steps: Count


@dataclass(frozen=True)
class Message:
    person: Person
    plan: SeatingPlan | None = None  # None is a knock
    log: Log | None = None  # of the last deal that began
    secrets: Secrets = ()
    ready_for: Hex | None = None
    packs_held: Annotated[tuple[PacksHeld, ...], sized(0, 2)] = ()
    admissions: Admissions = ()
    turned_away: TurnedAway = ()
    vote: Vote | None = None
    remark: Remark | None = None
    is_away: bool = False
    has_left: bool = False
    hears: Annotated[tuple[_Relay, ...], sized(0, MAX_RELAYS)] = ()
    roll_call: Count = 0
    serial: Count = 0


@dataclass(frozen=True)
class PackMessage:
    """Sent to an address of its own, so that moves stay small."""

    log: Log
    pack: PackText
