"""Undoes what mail, chat and editors do to text, before any of it is read."""

import json
import re
import unicodedata

from spades.engine.errors import SpadesError

MAX_BYTES = 100 * 1024

# Quote marks and chat's emphasis can land anywhere once a message has been rewrapped.
_NOISE = re.compile("&gt;|[>|*_`\\\\\x00\xad\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")
_LOOKALIKES = {"‐‑‒–—−": "-", "“”„": '"', "♤": "♠", "♡❤": "♥", "♢": "♦", "♧": "♣"}


def decoded(data: bytes) -> str:
    """A file's text, in whichever Unicode encoding it was saved."""
    return data.decode(json.detect_encoding(data), errors="replace")


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise SpadesError("That text is over 100 KB, which is too long to read.")


def flattened(text: str) -> str:
    """One line in lower case, with single spaces and no quote marks."""
    check_size(len(text))
    check_size(len(text.encode(errors="replace")))
    text = _NOISE.sub("", unicodedata.normalize("NFKC", text).lower())
    for lookalikes, plain in _LOOKALIKES.items():
        text = re.sub(f"[{lookalikes}]", plain, text)
    return " ".join(text.split())


def squashed(text: str) -> str:
    return text.replace(" ", "")


def loose(words: str) -> str:
    """A pattern for these words in flattened text, wherever a line break may have cut them."""
    return " ?".join(map(re.escape, squashed(words)))
