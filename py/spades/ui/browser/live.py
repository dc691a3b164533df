"""A live table's clock, relays and cryptography in the page, over assets/js/live.js."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import count
from typing import Any

from spades.app.features.live.services import Event, Listener, Services
from spades.engine.errors import SpadesError
from spades.ui.browser.dom import callback, window

_MAX_AWAITED = 64


class LiveLibrary:
    """Nothing is fetched until `load`, and nothing connects until a table is given services."""

    def __init__(self) -> None:
        self._module: Any = None

    async def load(self) -> None:
        from pyodide.ffi import JsException

        try:
            self._module = await window.spadesLoader.importLive()
        except JsException:
            raise SpadesError("Live play didn’t load. Check your connection, and reload.") from None
        await self._module.prepared

    def services(self, report: Callable[[Exception], object]) -> Services:
        crypto = _Crypto(self._module)
        return Services(_Clock(self._module), crypto, _Transport(self._module, crypto), report)

    def qr_rows(self, text: str) -> tuple[str, ...]:
        """A QR code and its margin, as rows of ones and zeros."""
        return tuple(self._module.qrRows(text).split())


class _Clock:
    def __init__(self, library: Any) -> None:
        self._function: Callable[[], object] = lambda: None
        self._set_alarm = library.alarm(callback(lambda: self._function()))
        self._now = window.performance.now

    def seconds(self) -> float:
        return float(self._now()) / 1000

    def unix_time(self) -> int:
        return int(window.Date.now() // 1000)

    def wake(self, seconds: float, function: Callable[[], object]) -> None:
        self._function = function
        self._set_alarm(seconds * 1000)


class _Crypto:
    def __init__(self, library: Any) -> None:
        self._library, self._times = library, library.times
        self._public_key = lru_cache(maxsize=1)(library.publicKey)

    def random(self) -> str:
        return str(self._library.random())

    def is_point(self, point: str) -> bool:
        return bool(self._library.isPoint(point))

    def times(self, point: str, number: int) -> str:
        return _required(self._times(point, hex(number)), "That is not a point of the curve.")

    def public_key(self, private_key: str) -> str:
        return str(self._public_key(private_key))

    def sign(self, private_key: str, digest: str) -> str:
        return str(self._library.sign(private_key, digest))

    def is_signed(self, public_key: str, digest: str, signature: str) -> bool:
        return bool(self._library.isSigned(public_key, digest, signature))

    def encrypt(self, key: str, text: str) -> str:
        return str(self._library.encrypt(key, text))

    def decrypt(self, key: str, payload: str) -> str:
        return _required(self._library.decrypt(key, payload), "That can’t be decrypted.")


def _required(result: str, complaint: str) -> str:
    if not result:
        raise ValueError(complaint)
    return result


class _Transport:
    def __init__(self, library: Any, crypto: _Crypto) -> None:
        self._library, self._crypto = library, crypto
        self._signed = lru_cache(maxsize=1)(library.signedEvent)  # once, for however many relays
        self.relays: tuple[str, ...] = tuple(library.relays)
        self._connections: dict[str, tuple[Any, Listener]] = {}
        self._awaited: dict[int, Callable[[str | None], object]] = {}
        self._numbers = count()
        self._callbacks = {url: callback(partial(self._hear, url)) for url in self.relays}

    def is_online(self) -> bool:
        return bool(window.navigator.onLine)

    def connect(self, relay: str, tag: str, listener: Listener) -> None:
        if relay in self._connections:
            self._connections[relay][0].close()
        self._connections[relay] = (
            self._library.connect(relay, tag, self._callbacks[relay]),
            listener,
        )

    def event(self, private_key: str, tag: str, address: str, time: int, content: str) -> Event:
        wire = self._signed(private_key, tag, address, time, content)
        return Event(self._crypto.public_key(private_key), address, time, content, wire)

    def send(self, relay: str, event: Event, answered: Callable[[str | None], object]) -> None:
        number = next(self._numbers)
        self._awaited[number] = answered
        self._awaited.pop(number - _MAX_AWAITED, None)
        self._connections[relay][0].send(event.wire, number)

    def close(self) -> None:
        for connection, _ in self._connections.values():
            connection.close()
        self._connections.clear()

    def _hear(self, relay: str, what: str, *details: Any) -> None:
        listener = self._connections[relay][1]
        if what == "connected":
            listener.connected(relay)
        elif what == "disconnected":
            listener.disconnected(relay, bool(details[0]))
        elif what == "received":
            listener.received(relay, Event(*details))
        elif answered := self._awaited.pop(details[0], None):
            answered(details[1] if details[1:] else None)
