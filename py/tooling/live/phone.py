"""A simulated device: a clock, a transport and a store around a real `LiveTable`."""

from collections.abc import Callable
from functools import partial

from spades.app.features.live.services import Crypto, Event, Listener, Services
from spades.app.features.live.table.commands import LiveTable
from spades.app.features.live.table.saved import SAVED_TABLE, Save, SavedTable
from spades.app.features.live.table.snapshot import Snapshot
from spades.app.storage.store import read_text, wrap
from tooling.live.network import EPOCH, Network


class Phone:
    table: LiveTable

    def __init__(self, network: Network, crypto: Crypto, name: str) -> None:
        self.network, self.name = network, name
        self.services = Services(self, crypto, self, self._fail)
        self.relays = tuple(network.relays)
        self.cut_off: set[str] = set()  # the relays that it can't reach
        self.clock_error = 0
        self.saved: SavedTable | None = None
        self.sent: list[Event] = []
        self.is_running = False
        self.on_change: Callable[[], object] = lambda: None
        self.on_send: Callable[[Event], object] = lambda _: None
        self._alarm = object()
        self._lines: dict[str, tuple[object, Listener]] = {}  # the open connections

    @property
    def snapshot(self) -> Snapshot:
        return self.table.snapshot

    def launch(self, make: Callable[[Services, Save], LiveTable]) -> None:
        self.stop()
        self.table, self.is_running = make(self.services, self._save), True
        self.table.on_change(lambda: self.on_change())
        self.on_change()

    def restart(self) -> None:
        """Lose everything but what was saved."""
        saved = read_text(SAVED_TABLE, wrap(SAVED_TABLE.write(self.saved)))
        assert saved
        self.launch(partial(LiveTable, saved=saved))

    def stop(self) -> None:
        if self.is_running:
            self.table.close()
        self.is_running = False

    def lose(self, urls: set[str], is_noticed: bool = True) -> None:
        """Lose these connections. A phone in a tunnel doesn't notice."""
        for url in sorted(urls & self._lines.keys()):
            self.network.relays[url].subscribers.pop(self, None)
            if is_noticed:
                self._lines.pop(url)[1].disconnected(url, False)

    def _save(self, value: SavedTable) -> None:
        self.saved = value

    def _fail(self, error: Exception) -> None:
        raise error

    # The clock

    def seconds(self) -> float:
        return self.network.now

    def unix_time(self) -> int:
        return EPOCH + int(self.network.now) + self.clock_error

    def wake(self, seconds: float, function: Callable[[], object]) -> None:
        self._alarm = alarm = object()
        self.network.later(seconds + 0.001, lambda: self._alarm is alarm and function())

    # The transport

    def is_online(self) -> bool:
        return len(self.cut_off) < len(self.relays)

    def connect(self, url: str, tag: str, listener: Listener, /) -> None:
        self.lose({url}, is_noticed=False)
        self._lines[url] = line = object(), listener
        relay = self.network.relays[url]

        def arrive(event: Event) -> None:
            if self._is_open(url, line):
                listener.received(url, event)

        def answer() -> None:
            if self._lines.get(url) is not line:
                return None
            if not relay.is_up or url in self.cut_off:
                return self.lose({url})
            relay.subscribers[self] = lambda event: self.network.carry(partial(arrive, event))
            for event in list(relay.events.values()):
                listener.received(url, event)
            return listener.connected(url)

        self.network.later(2 * self.network.delay(), answer)

    def event(self, private_key: str, tag: str, address: str, time: int, content: str) -> Event:
        return Event(self.services.crypto.public_key(private_key), address, time, content, "")

    def send(self, url: str, event: Event, answered: Callable[[str | None], object], /) -> None:
        self.sent.append(event)
        self.on_send(event)
        line, relay = self._lines.get(url), self.network.relays[url]

        def reply(refusal: str | None) -> None:
            if self._is_open(url, line):
                answered(refusal)

        def arrive() -> None:
            if relay.is_up:
                self.network.carry(partial(reply, relay.publish(event, self.network.now)))

        if self._is_open(url, line):
            self.network.carry(arrive)

    def close(self) -> None:
        self.lose(set(self._lines), is_noticed=False)
        self._lines.clear()

    def _is_open(self, url: str, line: object) -> bool:
        return self._lines.get(url) is line and self in self.network.relays[url].subscribers
