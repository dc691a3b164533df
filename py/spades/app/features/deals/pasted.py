"""Undoes what mail, chat and editors do to text, before any of it is read."""

import json
import re
import unicodedata
from os.path import commonprefix

from spades.engine.errors import SpadesError

MAX_BYTES = 100 * 1024

# Quote marks and chat's emphasis can land anywhere once a message has been rewrapped.
_NOISE = re.compile("&gt;|[>|*_`\\\\\x00\xad\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")
_LOOKALIKES = {"‐‑‒–—−": "-", "“”„": '"', "♤": "♠", "♡❤": "♥", "♢": "♦", "♧": "♣"}
_TITLE = re.compile("spades (?:deal|fair deals), format")
# The parts of a prefix that vary from line to line: a list's numbers, and a chat's times.
_VARYING = re.compile(r"[0-9]++(?: ?[ap]m\b)?")
_LONGEST_PREFIX = 80
_FEWEST_PREFIXED = 4


def decoded(data: bytes) -> str:
    """A file's text, in whichever Unicode encoding it was saved."""
    return data.decode(json.detect_encoding(data), errors="replace")


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise SpadesError("That text is over 100 KB, which is too long to read.")


def plain_lines(text: str) -> list[str]:
    """The non-empty lines, in lower case, with single spaces and no quote marks or bullets."""
    check_size(len(text))
    check_size(len(text.encode(errors="replace")))
    # A character at a time, since normalizing a long run of accents takes quadratic time.
    plain_forms = {ord(mark): unicodedata.normalize("NFKC", mark) for mark in set(text)}
    text = _NOISE.sub("", text.translate(plain_forms).lower())
    for lookalikes, plain in _LOOKALIKES.items():
        text = re.sub(f"[{lookalikes}]", plain, text)
    return _unprefixed([" ".join(words) for line in text.splitlines() if (words := line.split())])


def flattened(text: str) -> str:
    """The `plain_lines` of a text, joined into one line."""
    return " ".join(plain_lines(text))


def _unprefixed(lines: list[str]) -> list[str]:
    """Remove a bullet or chat prefix that stands before our title, or before every line."""
    shapes = [_VARYING.sub("0", line[: 2 * _LONGEST_PREFIX]) for line in lines]
    titled = (shape[: title.start()] for shape in shapes if (title := _TITLE.search(shape)))
    prefix = next(titled, None)
    if prefix is None and len(set(shapes)) > 1:
        prefix = commonprefix(shapes).rpartition(" ")[0]  # noqa: RUF071 (these are not paths)
    elif sum(shape.startswith(prefix or "") for shape in shapes) < _FEWEST_PREFIXED:
        prefix = None
    if not prefix:
        return lines
    pattern = re.compile("^" + _VARYING.pattern.join(map(re.escape, prefix.split("0"))))
    return [pattern.sub("", line + " ").strip() for line in lines]


def without_spaces(text: str) -> str:
    return text.replace(" ", "")


def wrapped_pattern(words: str) -> str:
    """A pattern for these words in flattened text, wherever a line break may have cut them."""
    return " ?".join(map(re.escape, without_spaces(words)))
