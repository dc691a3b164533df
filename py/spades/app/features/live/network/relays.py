"""Keeping connected to the relays, and choosing which of them carries each event.

Relays limit events by the minute and by IP address, which a household shares. So an event goes
to one relay that everyone hears, the least recently used, and to another only if that one fails.
"""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from spades.app.features.live.services import Event, Services
from spades.app.features.live.shapes import digest

RelayState = Literal[
    "connecting",
    "working",
    "unreachable",
    "rate-limited",
    "refusing",  # it wants payment, a sign-in or proof of work, or has blocked this address
    "wrong-clock",  # it refuses this device's times
    "silent",  # it is connected, but didn't answer
]

ANSWER_WAIT = 3.0
CONNECT_WAIT = 10.0
LONGEST_REDIAL = 60.0
QUIET_AFTER = 30.0
# The first and the longest rest after a failure, in seconds. It doubles each time between.
_RESTS: dict[RelayState, tuple[float, float]] = {
    "rate-limited": (2, 4),
    "silent": (5, 30),
    "wrong-clock": (10, 10),
    "refusing": (15, 60),
}
_RATE = re.compile(r"rate.?limit|too fast|slow down|too many", re.IGNORECASE)
_CLOCK = re.compile(r"created.?at|creation date|expired|future|timestamp", re.IGNORECASE)
_STALE = re.compile(r"duplicate|replaced|newer", re.IGNORECASE)


@dataclass
class _Relay:
    url: str
    code: str  # its name in messages
    state: RelayState = "connecting"
    is_heard: bool = False
    redial_at: float = 0
    redials: int = 0
    heard_since: float = 0
    last_heard: float = 0
    rests_until: float = 0
    failures: int = 0
    last_used: float = -1  # by any device at the table
    # By address: the time of this device's newest event there, and of the last one it sent.
    stored: dict[str, int] = field(default_factory=dict)
    tried: dict[str, int] = field(default_factory=dict)


@dataclass
class _Letter:
    address: str
    content: str
    taken_by: set[str] = field(default_factory=set)
    awaited: dict[str, float] = field(default_factory=dict)  # until when


class Relays:
    def __init__(
        self,
        services: Services,
        tag: str,
        private_key: str,
        key: str,
        on_event: Callable[[str, Event], object],
        on_change: Callable[[], object],
    ) -> None:
        self._clock, self._transport = services.clock, services.transport
        self._tag, self._private_key, self._key = tag, private_key, key
        self._on_event, self._on_change = on_event, on_change
        self._relays = {url: _Relay(url, digest(url)[:8]) for url in self._transport.relays}
        self._letters: dict[str, _Letter] = {}

    @property
    def states(self) -> dict[str, RelayState]:
        return {url: relay.state for url, relay in self._relays.items()}

    @property
    def heard(self) -> tuple[str, ...]:
        return tuple(relay.code for relay in self._relays.values() if relay.is_heard)

    @property
    def is_working(self) -> bool:
        return any(relay.state in ("working", "rate-limited") for relay in self._relays.values())

    @property
    def is_delivered(self) -> bool:
        return bool(self._letters) and all(letter.taken_by for letter in self._letters.values())

    def post(self, address: str, content: str) -> None:
        """Queue an event, in place of any earlier one for this address."""
        self._letters[address] = _Letter(address, content)

    def forward(self, event: Event, holders: Collection[str]) -> None:
        """Offer another device's event to one relay that isn't known to hold it."""
        if relay := next((r for r in self._usable() if r.url not in holders), None):
            relay.last_used = self._clock.seconds()
            self._transport.send(relay.url, event, lambda _: None)

    def redial(self) -> None:
        """After a sleep or a change of network, when a connection may be dead without saying so."""
        for relay in self._relays.values():
            relay.redial_at = relay.redials = relay.rests_until = 0
            relay.is_heard, relay.state = False, "connecting"

    def redial_quiet(self) -> None:
        """A dead connection shows only when it is sent on, and others may be using that relay."""
        awaited = {url for letter in self._letters.values() for url in letter.awaited}
        since = self._clock.seconds() - QUIET_AFTER
        for relay in self._relays.values():
            if relay.is_heard and relay.last_heard < since and relay.url not in awaited:
                relay.is_heard, relay.redial_at, relay.redials = False, 0, 0
                if relay.state == "working":
                    relay.state = "connecting"
        self.keep_connected()

    def keep_connected(self) -> None:
        now = self._clock.seconds()
        for letter in self._letters.values():
            for url in [url for url, until in letter.awaited.items() if until <= now]:
                del letter.awaited[url]
                relay = self._relays[url]
                self._fail(relay, "silent")
                relay.is_heard, relay.redial_at = False, now
        for relay in self._relays.values():
            if not relay.is_heard and relay.redial_at <= now:
                if relay.state == "connecting" and relay.redials:
                    relay.state = "unreachable"
                relay.redial_at = now + max(CONNECT_WAIT, self._redial_delay(relay))
                relay.redials += 1
                self._transport.connect(relay.url, self._tag, self)

    def send(self, audience: list[tuple[str, ...]]) -> None:
        """`audience` has the relays that each other device hears. If empty, all are used."""
        for letter in self._letters.values():
            while relay := self._next_relay(letter, audience):
                self._send(relay, letter)

    def deadlines(self) -> Iterator[float]:
        for relay in self._relays.values():
            yield relay.rests_until if relay.is_heard else relay.redial_at
        for letter in self._letters.values():
            yield from letter.awaited.values()

    # The transport's listener

    def connected(self, url: str, /) -> None:
        relay = self._relays[url]
        relay.is_heard = True
        relay.heard_since = relay.last_heard = self._clock.seconds()
        if relay.state in ("connecting", "unreachable"):
            relay.state = "working"
        self._on_change()

    def disconnected(self, url: str, is_refusal: bool, /) -> None:
        relay, now = self._relays[url], self._clock.seconds()
        if relay.is_heard and now - relay.heard_since > CONNECT_WAIT:
            relay.redials = 0
        relay.is_heard, relay.state = False, "refusing" if is_refusal else "unreachable"
        relay.redial_at = now + self._redial_delay(relay)
        for letter in self._letters.values():
            letter.awaited.pop(url, None)
        self._on_change()

    def received(self, url: str, event: Event, /) -> None:
        relay = self._relays[url]
        relay.last_heard = self._clock.seconds()
        if event.author == self._key:
            self._note_stored(relay, event)
        else:
            relay.last_used = self._clock.seconds()
        self._on_event(url, event)

    def _redial_delay(self, relay: _Relay) -> float:
        return min(2.0 ** min(relay.redials, 10), LONGEST_REDIAL)

    def _usable(self) -> list[_Relay]:
        now = self._clock.seconds()
        rested = (r for r in self._relays.values() if r.is_heard and r.rests_until <= now)
        return sorted(
            rested, key=lambda r: (r.state not in ("working", "rate-limited"), r.last_used)
        )

    def _next_relay(self, letter: _Letter, audience: list[tuple[str, ...]]) -> _Relay | None:
        used = {self._relays[url].code for url in (*letter.taken_by, *letter.awaited)}
        unreached = [hears for hears in audience if used.isdisjoint(hears)]
        if audience and not unreached:
            return None
        unused = [relay for relay in self._usable() if relay.code not in used]
        best = max(unused, key=lambda r: sum(r.code in hears for hears in unreached), default=None)
        is_of_use = best and (not audience or not used or any(best.code in h for h in unreached))
        return best if is_of_use else None

    def _send(self, relay: _Relay, letter: _Letter) -> None:
        # A relay keeps an address's event unless the next one's time is strictly later.
        address, now = letter.address, self._clock.seconds()
        last = max(relay.stored.get(address, 0), relay.tried.get(address, 0))
        relay.tried[address] = time = max(self._clock.unix_time(), last + 1)
        relay.last_used, letter.awaited[relay.url] = now, now + ANSWER_WAIT
        event = self._transport.event(self._private_key, self._tag, address, time, letter.content)
        self._transport.send(relay.url, event, partial(self._answered, relay, letter, event))

    def _answered(self, relay: _Relay, letter: _Letter, event: Event, refusal: str | None) -> None:
        letter.awaited.pop(relay.url, None)
        relay.last_heard = self._clock.seconds()
        if refusal is None:
            letter.taken_by.add(relay.url)
            self._note_stored(relay, event)
            relay.state, relay.failures = "working" if relay.is_heard else relay.state, 0
        elif _RATE.search(refusal):
            self._fail(relay, "rate-limited")
        elif _CLOCK.search(refusal):
            relay.tried.clear()  # so that the times are right as soon as the clock is
            self._fail(relay, "wrong-clock")
        elif _STALE.search(refusal):
            relay.rests_until = self._clock.seconds() + 1
        else:
            self._fail(relay, "refusing")
        self._on_change()

    def _note_stored(self, relay: _Relay, event: Event) -> None:
        relay.stored[event.address] = max(event.time, relay.stored.get(event.address, 0))

    def _fail(self, relay: _Relay, state: RelayState) -> None:
        first, longest = _RESTS[state]
        rest = min(first * 2 ** min(relay.failures, 10), longest)
        relay.rests_until, relay.failures = self._clock.seconds() + rest, relay.failures + 1
        if relay.is_heard:
            relay.state = state
