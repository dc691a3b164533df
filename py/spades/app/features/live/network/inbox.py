"""The newest messages from each other device, decrypted and held to their limits."""

import json
from collections.abc import Callable, Collection
from contextlib import suppress

from spades.app.features.live.network.messages import PROTOCOL, Message, PackMessage
from spades.app.features.live.services import Crypto, Event
from spades.app.storage.bounded_json import MAX_DEPTH, is_nested_beyond
from spades.app.storage.codec import codec_for
from spades.engine.errors import NewerVersionError

STATE = "state"
PACK_ADDRESSES = ("packs-0", "packs-1")  # deals take turns, since two are under way at once
MAX_CONTENT = 60_000
MAX_STRANGERS = 16
_MESSAGE, _PACK_MESSAGE = codec_for(Message), codec_for(PackMessage)


def encode(crypto: Crypto, encryption_key: str, message: Message | PackMessage) -> str:
    codec = _MESSAGE if isinstance(message, Message) else _PACK_MESSAGE
    fields = {"protocol": PROTOCOL, **codec.write(message)}
    return crypto.encrypt(encryption_key, json.dumps(fields, separators=(",", ":")))


class Inbox:
    def __init__(
        self, crypto: Crypto, encryption_key: str, known: Callable[[], Collection[str]]
    ) -> None:
        """`known` gives the keys whose messages are kept however many strangers write."""
        self._crypto, self._encryption_key, self._known = crypto, encryption_key, known
        self.messages: dict[str, Message] = {}
        self.packs: dict[tuple[str, str], PackMessage] = {}
        self.events: dict[str, tuple[Event, set[str]]] = {}  # with the relays that hold each
        self.protocols: dict[str, int] = {}  # of every sender, in the order first heard
        self._pack_times: dict[tuple[str, str], int] = {}

    def take(self, relay: str, event: Event) -> bool:
        """Returns whether it was news. Anything that isn't a sound message is dropped."""
        held = self.events.get(event.author)
        if held and held[0].content == event.content:
            held[1].add(relay)
            return False
        if len(event.content) > MAX_CONTENT or event.address not in (STATE, *PACK_ADDRESSES):
            return False
        with suppress(ValueError):
            text = self._crypto.decrypt(self._encryption_key, event.content)
            value = None if is_nested_beyond(text, MAX_DEPTH) else json.loads(text)
            if isinstance(value, dict) and type(protocol := value.pop("protocol", None)) is int:
                return self._take(relay, event, protocol, value)
        return False

    def _take(self, relay: str, event: Event, protocol: int, value: object) -> bool:
        author, held = event.author, self.events.get(event.author)
        if protocol == PROTOCOL and event.address != STATE:
            return self._take_pack(event, _PACK_MESSAGE.read(value))
        try:
            message = _MESSAGE.read(value) if protocol == PROTOCOL else None
        except NewerVersionError:
            message, protocol = None, PROTOCOL + 1
        if message is None:
            # A device never goes back to an older protocol, so an older event is only stale.
            if protocol <= self.protocols.get(author, protocol - 1):
                return False
        elif message.person.key != author or (
            held and message.serial <= self.messages[author].serial
        ):
            return False
        else:
            self.messages[author], self.events[author] = message, (event, {relay})
        self._note_sender(author, protocol)
        return True

    def _take_pack(self, event: Event, sent: PackMessage) -> bool:
        place = event.author, event.address
        if held := self.packs.get(place):
            is_same_deal = held.log.deal == sent.log.deal
            is_behind = len(sent.log.entries) < len(held.log.entries)
            if is_behind if is_same_deal else event.time < self._pack_times[place]:
                return False
        self.packs[place], self._pack_times[place] = sent, event.time
        self._note_sender(event.author, PROTOCOL)
        return True

    def _note_sender(self, author: str, protocol: int) -> None:
        self.protocols[author] = max(protocol, self.protocols.get(author, protocol))
        known = self._known()
        for key in [key for key in self.protocols if key not in known][:-MAX_STRANGERS]:
            for kept in (self.protocols, self.messages, self.events):
                kept.pop(key, None)
            for address in PACK_ADDRESSES:
                self.packs.pop((key, address), None)
                self._pack_times.pop((key, address), None)
