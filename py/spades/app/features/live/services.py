"""What a live table needs from outside: a clock, relays and cryptography."""

from collections.abc import Callable
from typing import NamedTuple, Protocol


class Clock(Protocol):
    def seconds(self) -> float:
        """A steady count, for measuring waits."""

    def unix_time(self) -> int:
        """The device's idea of the time, which may be wrong."""

    def wake(self, seconds: float, function: Callable[[], object]) -> None:
        """Call the function later, in place of any call that is still pending."""


class Crypto(Protocol):
    """All values are hexadecimal text. Points are compressed points of secp256k1."""

    def random(self) -> str:
        """32 bytes from the system's generator."""

    def is_point(self, point: str) -> bool: ...

    def times(self, point: str, number: int) -> str:
        """Raises `ValueError` unless the point is on the curve."""

    def public_key(self, private_key: str) -> str: ...

    def sign(self, private_key: str, digest: str) -> str: ...

    def is_signed(self, public_key: str, digest: str, signature: str) -> bool: ...

    def encrypt(self, key: str, text: str) -> str:
        """NIP-44, with `key` as the conversation key."""

    def decrypt(self, key: str, payload: str) -> str:
        """Raises `ValueError` unless the payload was encrypted under this key."""


class Event(NamedTuple):
    """A signed Nostr event. A relay keeps only the newest for each author and address."""

    author: str
    address: str
    time: int
    content: str
    wire: str  # the whole event as relays take it


class Listener(Protocol):
    def connected(self, relay: str, /) -> None:
        """The relay has sent all that it had stored, and will send whatever else arrives."""

    def disconnected(self, relay: str, is_refusal: bool, /) -> None: ...

    def received(self, relay: str, event: Event, /) -> None:
        """Only for events whose signature is right."""


class Transport(Protocol):
    """Never calls back before the method that was called has returned."""

    @property
    def relays(self) -> tuple[str, ...]: ...

    def is_online(self) -> bool: ...

    def connect(self, relay: str, tag: str, listener: Listener) -> None:
        """Listen for a table's events, in place of any earlier connection to this relay."""

    def event(self, private_key: str, tag: str, address: str, time: int, content: str) -> Event: ...

    def send(self, relay: str, event: Event, answered: Callable[[str | None], object]) -> None:
        """`answered` gets None or the relay's reason for refusing. It may never be called."""

    def close(self) -> None: ...


class Services(NamedTuple):
    clock: Clock
    crypto: Crypto
    transport: Transport
    report: Callable[[Exception], object]  # told when a computer player fails
