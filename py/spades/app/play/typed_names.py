"""Names that people type, which are shown as text and may come from a stranger's link."""

import re
import unicodedata

from spades.engine.errors import SpadesError

# Control codes, and marks that are invisible or turn the text around. Emoji keep their joiner.
_UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufeff]"
)
LONGEST_PLAYER_NAME = 24
_MOST_JOINED = 4  # the most characters that Unicode composes into one


def plain_name(text: str, longest: int) -> str:
    """The text without invisible marks or extra spaces. Raises `SpadesError` if it is too long."""
    name = " ".join(_UNSEEN.sub("", text).split())
    # Joining accents to their letters takes quadratic time, so skip it for a name far too long.
    if len(name) <= _MOST_JOINED * longest:
        name = unicodedata.normalize("NFC", name)
    if len(name) > longest:
        raise SpadesError(f"A name can have {longest} characters, and this has {len(name)}.")
    return name if name.strip("\u200c\u200d ") else ""


def player_name(text: str) -> str:
    """Empty for none. Raises `SpadesError` if it is too long."""
    return plain_name(text, LONGEST_PLAYER_NAME)


def isolated(name: str) -> str:
    """The name, wrapped in marks that stop a right-to-left one from reordering its sentence."""
    is_leftward = any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in name)
    return f"\u2068{name}\u2069" if is_leftward else name
