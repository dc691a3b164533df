"""Finding out who is there, without heartbeats.

While nobody moves on, a device calls the roll after a growing delay: it sends its state again
with a higher number. Every device that hears a higher number sends its own state once, with that
number. So one round mends any loss, and whoever stays behind is silent.
"""

from collections.abc import Collection, Iterator, Mapping

from spades.app.features.live.network.messages import Message
from spades.app.features.live.services import Clock

PERSON_DELAY = 15.0
NETWORK_DELAY = 4.0
LONGEST_DELAY = 240.0
ANSWER_GAP = 2.0  # the least time between two answers, whatever others send
SILENT_AFTER = 8.0
_LONGEST_JUMP = 1000  # so that nobody can run the number up to its limit


class RollCall:
    def __init__(self, clock: Clock, number: int) -> None:
        self._clock, self.number = clock, number
        self.calls = 0  # how often this device has had to send its state for a roll call
        self.still_since = self._last_call = clock.seconds()
        self.moment: object = None
        self._rounds = 0
        self._next_call: float | None = None
        self._is_connected = self._is_asked = False
        self._serials: dict[str, int] = {}
        self._behind_since: dict[str, float] = {}

    @property
    def silent(self) -> set[str]:
        now = self._clock.seconds()
        return {key for key, since in self._behind_since.items() if now >= since + SILENT_AFTER}

    def update(
        self,
        moment: object,
        delay: float | None,
        is_connected: bool,
        seated: Collection[str],
        messages: Mapping[str, Message],
    ) -> None:
        """`messages` are from the others who are `seated`, and from those who knock."""
        now = self._clock.seconds()
        has_returned = is_connected and not self._is_connected
        if moment != self.moment or not is_connected or has_returned:
            self.moment, self.still_since, self._rounds = moment, now, 0
        self._is_connected = is_connected
        if not is_connected:
            self._behind_since.clear()
            self._next_call = None
            return

        for key, message in messages.items():
            is_new = self._serials.get(key) != message.serial
            self._is_asked |= is_new and (key not in seated or message.roll_call < self.number)
        self._serials = {key: message.serial for key, message in messages.items()}
        numbers = {key: messages[key].roll_call if key in messages else -1 for key in seated}
        highest = min(max(numbers.values(), default=0), self.number + _LONGEST_JUMP)
        self._is_asked |= highest > self.number

        self._schedule(delay)
        if has_returned or (self._next_call is not None and now >= self._next_call):
            self._send(max(self.number, highest) + 1, now, is_round=not has_returned)
        elif self._is_asked and now >= self._last_call + ANSWER_GAP:
            self._send(max(self.number, highest), now, is_round=highest > self.number)
        self._schedule(delay)
        behind = (key for key, number in numbers.items() if number < self.number)
        self._behind_since = {key: self._behind_since.get(key, now) for key in behind}

    def deadlines(self) -> Iterator[float]:
        if self._next_call is not None:
            yield self._next_call
        if self._is_asked:
            yield self._last_call + ANSWER_GAP
        yield from (since + SILENT_AFTER for since in self._behind_since.values())

    def _schedule(self, delay: float | None) -> None:
        start = max(self.still_since, self._last_call)
        growth = 2 ** min(self._rounds, 10)
        self._next_call = None if delay is None else start + min(delay * growth, LONGEST_DELAY)

    def _send(self, number: int, now: float, is_round: bool) -> None:
        self.number, self._last_call, self._is_asked = number, now, False
        self.calls += 1
        self._rounds += is_round
