"""Relays, and the time and the wires between them and the devices."""

import heapq
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from random import Random

from spades.app.features.live.services import Event

EPOCH = 1_800_000_000
MAX_EVENT = 64 * 1024
MAX_SECONDS_AHEAD = 900
LIFETIME = 7 * 24 * 3600


@dataclass
class Weather:
    """How the wires behave. The delays are for one leg, to or from a relay."""

    shortest: float = 0.05
    longest: float = 0.3
    loss: float = 0
    repeats: float = 0


@dataclass
class Relay:
    url: str
    is_up: bool = True
    refusal: str | None = None
    per_minute: int | None = None  # for all devices together, as for one household
    events: dict[tuple[str, str], Event] = field(default_factory=dict)
    subscribers: dict[object, Callable[[Event], object]] = field(default_factory=dict)
    taken: deque[float] = field(default_factory=deque)

    def publish(self, event: Event, now: float) -> str | None:
        while self.taken and self.taken[0] <= now - 60:
            self.taken.popleft()
        held = self.events.get((event.author, event.address))
        if self.refusal:
            return self.refusal
        if len(event.content) > MAX_EVENT - 500:
            return "invalid: event too large"
        if event.time > EPOCH + now + MAX_SECONDS_AHEAD:
            return "invalid: created_at too late"
        if event.time + LIFETIME < EPOCH + now:
            return "invalid: event expired"
        if self.per_minute is not None and len(self.taken) >= self.per_minute:
            return "rate-limited: slow down"
        self.taken.append(now)
        if held and event.time <= held.time:
            return None if event == held else "replaced: have newer event"
        self.events[event.author, event.address] = event
        for deliver in list(self.subscribers.values()):
            deliver(event)
        return None


class Network:
    def __init__(self, rng: Random, relays: list[Relay], weather: Weather) -> None:
        self.rng, self.weather = rng, weather
        self.relays = {relay.url: relay for relay in relays}
        self.now = 0.0
        self._queue: list[tuple[float, int, Callable[[], object]]] = []
        self._order = count()

    def later(self, seconds: float, function: Callable[[], object]) -> None:
        heapq.heappush(self._queue, (self.now + seconds, next(self._order), function))

    def delay(self) -> float:
        return self.rng.uniform(self.weather.shortest, self.weather.longest)

    def carry(self, function: Callable[[], object]) -> None:
        """Deliver something once, twice or never."""
        if self.rng.random() >= self.weather.loss:
            self.later(self.delay(), function)
            if self.rng.random() < self.weather.repeats:
                self.later(5 * self.delay(), function)

    def run(self, seconds: float, until: Callable[[], object] = lambda: False) -> bool:
        """Returns whether `until` came true in time."""
        end = self.now + seconds
        while not until():
            if not self._queue or self._queue[0][0] > end:
                self.now = end
                return False
            time, _, function = heapq.heappop(self._queue)
            self.now = max(self.now, time)
            function()
        return True
