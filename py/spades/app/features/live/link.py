"""A table's link: `#live-1-`, then the opener's public key, a secret and a checksum."""

import re
from base64 import b32decode, b32encode
from dataclasses import dataclass
from typing import Annotated

from spades.app.features.live.shapes import Hex, digest
from spades.app.storage.codec import matching
from spades.engine.errors import NewerVersionError, SpadesError

VERSION = 1
SECRET_DIGITS = 32
MAX_PASTED_LENGTH = 10_000

_CHECK_DIGITS = 4
_CODE_LENGTH = 80
_START = re.compile(r"(?<![a-z0-9])live-([0-9]{1,4})-|%23live-([0-9]{1,4})-", re.IGNORECASE)
# Mail wraps and quotes long lines, and chat apps put invisible breaks into long words.
_BREAKS = re.compile(r"[\s>\u00ad\u200b]")


class DamagedLinkError(SpadesError):
    """Text that holds no whole link to a table."""


@dataclass(frozen=True)
class LiveLink:
    opener: Hex
    secret: Annotated[str, matching(f"[0-9a-f]{{{SECRET_DIGITS}}}")]

    @property
    def tag(self) -> str:
        """What relays file the table's events under."""
        return digest("tag", self.opener, self.secret)[:32]

    @property
    def encryption_key(self) -> str:
        return digest("encryption", self.opener, self.secret)

    @property
    def fragment(self) -> str:
        """What follows the site's address. Its letters survive any change of case."""
        digits = self.opener + self.secret
        code = b32encode(bytes.fromhex(digits + digest(digits)[:_CHECK_DIGITS]))
        return f"#live-{VERSION}-{code.decode().lower()}"


def find_link(text: str) -> LiveLink | None:
    """The link in pasted text, if any. Raises `DamagedLinkError` or `NewerVersionError`."""
    starts = list(_START.finditer(text[:MAX_PASTED_LENGTH]))
    if not starts:
        return None
    if len(text) > MAX_PASTED_LENGTH:
        raise DamagedLinkError("That is too long to be a table’s link. Paste the link alone.")
    if any(int(start[1] or start[2]) > VERSION for start in starts):
        raise NewerVersionError("This table")
    links = {link for start in starts if (link := _decode(text[start.end() :]))}
    if len(links) > 1:
        raise DamagedLinkError("That has links to more than one table. Paste the one you want.")
    if not links:
        raise DamagedLinkError("This link is damaged or cut short. Ask for it to be sent again.")
    return links.pop()


def _decode(text: str) -> LiveLink | None:
    code = _BREAKS.sub("", text[: 4 * _CODE_LENGTH])[:_CODE_LENGTH]
    try:
        data = b32decode(code, casefold=True).hex()
    except ValueError:
        return None
    digits, check = data[:-_CHECK_DIGITS], data[-_CHECK_DIGITS:]
    if len(code) != _CODE_LENGTH or "=" in code or digest(digits)[:_CHECK_DIGITS] != check:
        return None
    return LiveLink(digits[:64], digits[64:])
