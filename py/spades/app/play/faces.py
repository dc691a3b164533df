"""The portraits that a seat can have. Each is a drawing in assets/art, named by its id."""

from typing import Annotated

from spades.engine.errors import NewerVersionError, quoted

COMPANY_FACES = ("earl", "dottie", "frank")
# From each id to what a screen reader calls it. The mask is the owner's until they choose.
PEOPLE_FACES = {
    "you": "Gold mask",
    "braids": "Woman with long braids",
    "beard": "Man with a brown beard",
    "bob": "Woman with red glasses",
    "goatee": "Bald man with a goatee",
    "red-hair": "Woman with red hair",
    "turban": "Man in a turban",
    "headscarf": "Woman in a headscarf",
    "headphones": "Teenager with headphones",
    "sunday-hat": "Older woman in a purple hat",
    "flat-cap": "Older man in a flat cap",
    "puffs": "Girl with hair puffs",
    "ball-cap": "Boy in a ball cap",
}


def known_face(face: str) -> str:
    if face not in (*COMPANY_FACES, *PEOPLE_FACES):
        raise NewerVersionError(f"The face {quoted(face)}")
    return face


Face = Annotated[str, known_face]
