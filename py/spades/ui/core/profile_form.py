"""The box for the owner's name and the choice of a face. Both are saved as they are changed."""

from htpy import Node, div, input, label, p

from spades.app.play.faces import PEOPLE_FACES
from spades.app.play.profile import PROFILE, Profile
from spades.app.play.typed_names import player_name
from spades.engine.errors import SpadesError
from spades.ui.browser.dom import Event, by_id, document, focus, listen
from spades.ui.core.page import Page
from spades.ui.core.panels import problem_line, show_problem
from spades.ui.core.widgets import picture_radios, portrait

NAME_BOX = "your-name"  # its id
_FACES = "your-face"


def name_box(name: str, title: str = "Your name") -> Node:
    return div(".name-box")[
        label(for_=NAME_BOX)[title],
        input(
            ".text-box",
            id=NAME_BOX,
            type="text",
            value=name,
            dir="auto",
            autocomplete="nickname",
            autocapitalize="words",
            aria_describedby="your-name-problem",
        ),
        problem_line(NAME_BOX),
    ]


def profile_form(profile: Profile) -> Node:
    faces = {face: (name, portrait(face)) for face, name in PEOPLE_FACES.items()}
    return div(".profile")[
        name_box(profile.name),
        div[
            p(id=f"{_FACES}-title")["Your face"],
            picture_radios(_FACES, faces, profile.face, "faces"),
        ],
    ]


def typed_name(*, is_needed: bool = False) -> str | None:
    """The name in the box. If it won't do, this says why beneath the box and returns None."""
    box, name, problem = by_id(NAME_BOX), None, ""
    try:
        name = player_name(box.value)
    except SpadesError as error:
        problem = str(error)
    if is_needed and name is not None and name.casefold() in ("", "you"):
        name, problem = None, "Give a name, so that the others know who you are."
    show_problem(NAME_BOX, problem)
    if problem:
        focus(box)
    return name


def install(page: Page) -> None:
    session, is_edited = page.session, False

    def edited(event: Event) -> None:
        """Nothing is drawn yet, since a repaint would take the box from under the typing."""
        nonlocal is_edited
        control, profile = event.target, session.profile
        if control.id == NAME_BOX and (name := typed_name()) is not None:
            profile = profile._replace(name=name)
        elif control.getAttribute("name") == _FACES:
            profile = profile._replace(face=control.value)
        if profile != session.profile:
            session.store.set(PROFILE, profile)
            is_edited = True

    def draw_edits() -> None:
        nonlocal is_edited
        if is_edited:
            is_edited = False
            session.choose(PROFILE, session.profile)

    listen(document, "input", edited)
    page.sheets.changed.connect(draw_edits)
