"""What devices send. Each message is a device's whole state, so only the newest matters."""

import re
from dataclasses import dataclass
from typing import Annotated

from spades.app.features.live.log import Log
from spades.app.features.live.people import Person
from spades.app.features.live.roster import Admission, Roster
from spades.app.features.live.shapes import Count, Hex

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

Keys = Annotated[tuple[Hex, ...], range(5)]
Secrets = Annotated[tuple[Hex | None, ...], range(5)]  # for each device of a deal
PackText = Annotated[str, re.compile("[0-9a-f ]{0,3500}")]
Admissions = Annotated[tuple[Admission, ...], range(5)]
TurnedAway = Annotated[tuple[Hex, ...], range(MAX_TURNED_AWAY + 1)]
_Relay = Annotated[str, re.compile("[0-9a-f]{8}")]


@dataclass(frozen=True)
class Vote:
    moment: Hex  # the state of the table, so that the vote lapses when anyone moves on
    against: Keys


@dataclass(frozen=True)
class Remark:
    number: Count
    name: Annotated[str, re.compile("[a-z-]{1,24}")]


@dataclass(frozen=True)
class PacksHeld:
    deal: Hex
    steps: Count


@dataclass(frozen=True)
class Message:
    person: Person
    roster: Roster | None = None  # None is a knock
    log: Log | None = None  # of the last deal that began
    secrets: Secrets = ()
    ready_for: Hex | None = None
    packs_held: Annotated[tuple[PacksHeld, ...], range(3)] = ()
    admissions: Admissions = ()
    turned_away: TurnedAway = ()
    vote: Vote | None = None
    remark: Remark | None = None
    is_away: bool = False
    has_left: bool = False
    hears: Annotated[tuple[_Relay, ...], range(MAX_RELAYS + 1)] = ()
    roll_call: Count = 0
    serial: Count = 0


@dataclass(frozen=True)
class PackMessage:
    """Sent to an address of its own, so that moves stay small."""

    log: Log
    pack: PackText
