"""A deal's log: all that is said about it, in one order, with one device due to speak at a time.

| entry | said by | meaning |
| --- | --- | --- |
| `<hash>:<commitment>` | each device in order | the pack that it locked and shuffled |
| `<hash>` | each device, in reverse | the pack that it unlocked |
| a move's code | the seat's device | the move |
| `pass:<ciphertext>` | the seat's device | a pass, which only the partner can read |
| `lead:<seat>`, `lead:` | each device, until one has it | who holds the low club, or "not here" |
| `tram` | the leader's device | the rest are mine |
| `stop` | whichever is due | what I hold shows that someone has cheated |
"""

import re
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from spades.app.features.live.shapes import Hex, SeatNumber, digest
from spades.app.storage.codec import Count, between, matching, sized
from spades.engine.cards import HAND_SIZE, UNKNOWN, Cards
from spades.engine.errors import SpadesError
from spades.engine.hand import Deal, Hand
from spades.engine.holdings import Hands
from spades.engine.moves import Pass, parse_move
from spades.engine.rules import Rules
from spades.engine.seats import Seat

PASS, LEAD, TRAM, STOP = "pass:", "lead:", "tram", "stop"
UNSEEN: Cards = (UNKNOWN,) * HAND_SIZE

_STEPS = {"lock": re.compile("[0-9a-f]{64}:[0-9a-f]{1,66}"), "unlock": re.compile("[0-9a-f]{64}")}
_Entry = Annotated[str, matching("[!-~]{1,200}")]
_Signature = Annotated[str, matching("[0-9a-f]{0,128}")]
_Scores = Annotated[tuple[Annotated[int, between(-(10**6), 10**6)], ...], sized(0, 4)]

LastWord = Annotated[tuple[SeatNumber, ...], sized(2, 2)]
Duty = Literal["lock", "unlock", "lead", "move"]
Ending = Literal["played", "stopped", "illegal"]


@dataclass(frozen=True)
class Log:
    deal: Hex
    entries: Annotated[tuple[_Entry, ...], sized(0, 99)]
    # For each device, its signature of the entries up to its latest. So anyone can pass a log on.
    signatures: Annotated[tuple[_Signature, ...], sized(1, 4)]

    def signed_part(self, length: int) -> str:
        return digest("log", self.deal, *self.entries[:length])


@dataclass(frozen=True)
class Standing:
    """Where a match stands as a hand begins."""

    dealer: SeatNumber | None  # None for a first hand, whose dealer the shuffle decides
    scores: _Scores
    bags: _Scores
    number: Count
    sets: _Scores
    last_word: LastWord = (0, 1)

    def start(self, rules: Rules, dealer: Seat, hands: Hands = (UNSEEN,) * 4) -> Hand:
        deal = Deal(dealer, hands, self.scores, self.bags, self.number, self.sets, self.last_word)
        return Hand.start(rules, deal.under(rules))


def after_entry(hand: Hand, entry: str, passed: Cards | None = None) -> Hand:
    """The hand after an entry that follows the dealing. Raises `SpadesError` if it is illegal."""
    if entry in (TRAM, LEAD):
        return hand
    if entry.startswith(LEAD):
        return hand.led_by(int(entry[-1])) if hand.awaits_low_club else hand
    if entry.startswith(PASS):
        size = hand.table.pass_size(hand.turn or 0)
        return hand.after(Pass(UNSEEN[:size] if passed is None else passed))
    move = parse_move(entry)
    if isinstance(move, Pass):
        raise SpadesError("A pass must be encrypted.")
    return hand.after(move)


class Position(NamedTuple):
    """What a log amounts to, for someone who sees no cards."""

    rules: Rules
    runners: tuple[str, ...]  # the key of the device that runs each seat
    devices: tuple[str, ...]
    standing: Standing | None  # None while the deal is only being prepared
    authors: tuple[str, ...] = ()  # of each entry
    hand: Hand | None = None
    denials: int = 0  # how many devices have said that they lack the low club
    tram_from: int | None = None  # how many cards had been played when TRAM was claimed
    ending: Ending | None = None

    @property
    def step_count(self) -> int:
        return 2 * len(self.devices)

    @property
    def duty(self) -> Duty | None:
        if self.ending:
            return None
        if len(self.authors) < self.step_count:
            return "lock" if len(self.authors) < len(self.devices) else "unlock"
        if self.hand is None:
            return None
        return "lead" if self.hand.awaits_low_club else "move"

    @property
    def speaker(self) -> str | None:
        match self.duty:
            case "lock" | "unlock":
                return (*self.devices, *self.devices[::-1])[len(self.authors)]
            case "lead":
                return self.devices[self.denials]
            case "move" if self.hand:
                return self.runners[self.hand.turn or 0]
        return None

    def seats_of(self, device: str) -> tuple[Seat, ...]:
        return tuple(seat for seat, runner in enumerate(self.runners) if runner == device)

    def after(self, entry: str) -> "Position":
        """An illegal entry ends the log, and stays in it as evidence."""
        speaker = self.speaker
        if speaker is None:
            raise SpadesError("No entry is due.")
        said = self._replace(authors=(*self.authors, speaker))
        if entry == STOP:
            return said._replace(ending="stopped")
        try:
            if self.hand is None:
                return said._after_step(entry, _STEPS[self.duty or ""])
            if self.duty == "lead":
                return said._after_lead(entry, self.hand)
            return said._after_move(entry, self.hand)
        except SpadesError:
            return said._replace(ending="illegal")

    def _after_step(self, entry: str, form: re.Pattern[str]) -> "Position":
        if not form.fullmatch(entry):
            raise SpadesError("That is not a step of dealing.")
        if len(self.authors) < self.step_count or self.standing is None:
            return self
        # No device can steer the last pack, since it depends on every secret.
        dealer = int(entry, 16) % 4 if self.standing.dealer is None else self.standing.dealer
        return self._replace(hand=self.standing.start(self.rules, dealer))

    def _after_lead(self, entry: str, hand: Hand) -> "Position":
        if entry == LEAD and self.denials + 1 < len(self.devices):
            return self._replace(denials=self.denials + 1)
        if entry not in [f"{LEAD}{seat}" for seat in self.seats_of(self.authors[-1])]:
            raise SpadesError("That doesn’t say who holds the low club.")
        return self._replace(hand=after_entry(hand, entry))

    def _after_move(self, entry: str, hand: Hand) -> "Position":
        if entry.startswith(LEAD) or (entry == TRAM and self.tram_from is not None):
            raise SpadesError("That has been said already.")
        if entry == TRAM:
            return self._replace(tram_from=len(hand.table.plays))
        hand = after_entry(hand, entry)
        return self._replace(hand=hand, ending="played" if hand.is_over else None)
