"""Writes and reads the links of challenges and replies. The formats must never change."""

from collections.abc import Callable
from functools import lru_cache
from io import BytesIO

from spades.app.features.challenges.challenge import MOST_HANDS, VERSION_BYTES, Challenge, Run
from spades.app.features.deals import link_code
from spades.app.features.deals.link_code import DAMAGED, TAG_BYTES
from spades.app.play.typed_names import player_name
from spades.app.storage.codec import require
from spades.engine.errors import SpadesError

_SEED_BYTES = 32
_WORD = 4  # the first byte is the length of the rest, in words of so many bytes
_SIZES = {1: lambda words: 1 + _WORD * words}


def challenge_link(address: str, challenge: Challenge) -> str:
    tags = link_code.tags_of(challenge.rules, challenge.levels)
    runs = filter(None, (challenge.sent, challenge.reply))
    rest = bytes.fromhex(challenge.seed) + bytes([len(tags) // TAG_BYTES]) + tags
    rest += b"".join(map(_run_bytes, runs))
    rest += bytes(-len(rest) % _WORD)
    kind = "reply" if challenge.reply else "challenge"
    return link_code.link_to(address, kind, 1, bytes([len(rest) // _WORD]) + rest)


def find_challenge(text: str) -> Challenge | None:
    """What the link in this text holds, not yet replayed, or None if there is no link.

    A reply is often pasted with the challenge quoted beneath it, so a reply comes first.
    """
    for kind in ("reply", "challenge"):
        if found := link_code.find_body(text, kind, _SIZES):
            return _read(found[1], has_reply=kind == "reply")
    return None


@lru_cache(32)
def read_link(link: str) -> Challenge:
    """The challenge in a link that was stored. Raises `SpadesError` if there is none."""
    if challenge := find_challenge(link):
        return challenge
    raise SpadesError("A challenge has lost its link.")


def _with_length(data: bytes) -> bytes:
    return bytes([len(data)]) + data


def _run_bytes(run: Run) -> bytes:
    helped = sum(is_helped << place for place, is_helped in enumerate(run.helped))
    head = run.version + _with_length(run.name.encode()) + bytes((helped, len(run.moves)))
    return head + b"".join(map(_with_length, run.moves))


def _read(body: bytes, has_reply: bool) -> Challenge:
    stream = BytesIO(body[1:])

    def take(size: int) -> bytes:
        data = stream.read(size)
        require(len(data) == size, DAMAGED)
        return data

    seed = take(_SEED_BYTES).hex()
    rules, levels = link_code.read_tags(take(TAG_BYTES * take(1)[0]))
    runs = [_read_run(take) for _ in range(1 + has_reply)]
    require(not any(stream.read()), DAMAGED)
    return Challenge(rules, levels, seed, *runs)


def _read_run(take: Callable[[int], bytes]) -> Run:
    version = take(VERSION_BYTES)
    name = player_name(take(take(1)[0]).decode(errors="replace"))
    helped, hands = take(2)
    require(1 <= hands <= MOST_HANDS, DAMAGED)
    moves = tuple(take(take(1)[0]) for _ in range(hands))
    return Run(name, version, moves, tuple(bool(helped >> place & 1) for place in range(hands)))
