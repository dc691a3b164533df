"""The portraits that a seat can have. Each is a drawing in assets/art, named by its id."""

from typing import Annotated

from spades.engine.errors import NewerVersionError, quoted

COMPANY_FACES = ("earl", "dottie", "frank")
PEOPLE_FACES = ("you",)


def known_face(face: str) -> str:
    if face not in (*COMPANY_FACES, *PEOPLE_FACES):
        raise NewerVersionError(f"The face {quoted(face)}")
    return face


Face = Annotated[str, known_face]
