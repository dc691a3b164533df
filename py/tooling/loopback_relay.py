"""A real Nostr relay on this computer, for `serve`, tests and benchmarks."""

import asyncio
import socket
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import nostr_sdk


@contextmanager
def loopback_relay(port: int = 0) -> Iterator[str]:
    """Yields its address. If the port is 0 or can't be had, it takes a free one."""
    try:
        trial = socket.create_server(("127.0.0.1", port))
    except (OSError, OverflowError):
        trial = socket.create_server(("127.0.0.1", 0))
    with trial:
        port = trial.getsockname()[1]
    limit = nostr_sdk.RateLimit(max_reqs=100, notes_per_minute=100_000)
    relay = nostr_sdk.LocalRelayBuilder().addr("127.0.0.1").port(port).rate_limit(limit).build()
    # It goes on in threads of its own. Playwright keeps an event loop running in the caller's.
    with ThreadPoolExecutor() as elsewhere:
        elsewhere.submit(asyncio.run, relay.run()).result()
    try:
        yield f"ws://127.0.0.1:{port}"
    finally:
        relay.shutdown()
