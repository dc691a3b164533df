"""A person at a live table, who is known by the public key that their device made for it."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Annotated

from spades.app.features.live.shapes import Hex, ShapeError
from spades.engine.errors import SpadesError

MAX_NAME_LENGTH = 24
_FACE = re.compile("[a-z0-9-]{1,24}")
_JOINERS = "\u200c\u200d"  # emoji and some scripts need them


@dataclass(frozen=True, order=True)
class Person:
    key: Hex
    name: Annotated[str, re.compile(f"(?s).{{1,{MAX_NAME_LENGTH}}}")]
    face: Annotated[str, _FACE]

    def __post_init__(self) -> None:
        if not self.name.strip(_JOINERS + " ") or any(map(_is_hidden, self.name)):
            raise ShapeError


def new_person(key: str, name: str, face: str) -> Person:
    """From a name as it was typed. Raises `SpadesError` with a message for whoever typed it."""
    seen = "".join(letter for letter in name if letter.isspace() or not _is_hidden(letter))
    name = " ".join(unicodedata.normalize("NFC", seen).split())
    if not name.strip(_JOINERS + " "):
        raise SpadesError("Type a name, so that the others know who you are.")
    if len(name) > MAX_NAME_LENGTH:
        raise SpadesError(
            f"A name can have {MAX_NAME_LENGTH} characters, and this has {len(name)}."
        )
    if not _FACE.fullmatch(face):
        raise SpadesError("Choose a face.")
    return Person(key, name, face)


def _is_hidden(letter: str) -> bool:
    """Control codes, line breaks, and marks that are invisible or turn the text around."""
    return letter not in _JOINERS and unicodedata.category(letter) in ("Cc", "Cf", "Cs", "Zl", "Zp")
