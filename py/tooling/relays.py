"""The relays that a site may use for live play. This list is the only place that names any."""

import re
from collections.abc import Iterable

from tooling import BuildError

# A third party's probe found that these take anonymous events of our kind.
PUBLIC_RELAYS = (
    "wss://nos.lol",
    "wss://relay.primal.net",
    "wss://nostr.mom",
    "wss://offchain.pub",
    "wss://relay.nostr.net",
    "wss://relay.snort.social",
    "wss://relay.wellorder.net",
    "wss://nostr.oxtr.dev",
    "wss://relay.damus.io",
)
MAX_RELAYS = 16  # as many as a device can say that it hears

# Nothing else may reach the Content-Security-Policy, where a space or a star would admit more.
_URL = re.compile(
    r"(wss?://[a-z0-9-]+(?:\.[a-z0-9-]+)*(?::\d{1,5})?)((?:/[\w.~-]+)*)/?", re.I | re.A
)


def relay_list(urls: Iterable[str]) -> tuple[str, ...]:
    """In one spelling each, and without repeats."""
    relays = tuple(dict.fromkeys(map(_relay, urls)))
    if len(relays) > MAX_RELAYS:
        raise BuildError(f"A site can list {MAX_RELAYS} relays, and this is {len(relays)}.")
    return relays


def _relay(url: str) -> str:
    parts = _URL.fullmatch(url.strip())
    if parts is None:
        raise BuildError(f"{url!r} is not a relay’s address. Write it as wss://relay.example.org.")
    return parts[1].lower() + parts[2]
