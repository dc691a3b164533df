"""Name and face: a row in Table settings, and the sheet that it opens."""

from htpy import Node, b, bdi, button, div, p, small

from spades.app.play.profile import Profile
from spades.ui.core.actions import Action
from spades.ui.core.page import Page, Section
from spades.ui.core.profile_form import profile_form, typed_name
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import icon, plain_button, portrait

_OPEN, _DONE = Action("profile"), Action("profile-done")
_NOTE = "Only people whom you play with or challenge ever see your name."


def _row(profile: Profile) -> Node:
    words = [b[bdi[profile.name or "You"]], small["At the table"]]
    return div(".table-row.profile-row")[
        portrait(profile.face),
        div[words],
        button(type="button", data_action=_OPEN)["Name and face", icon("down")],
    ]


def install(page: Page) -> None:
    session, sheets = page.session, page.sheets
    sheet = Sheet(
        "Name and face",
        lambda: [profile_form(session.profile), p(".footnote")[_NOTE]],
        lambda: plain_button("Done", _DONE, strong=True),
    )

    def done(_: object) -> None:
        if typed_name() is not None:
            sheets.back()

    page.add(Section("settings top", 10, lambda: _row(session.profile)))
    page.handle({_OPEN: lambda _: sheets.open(sheet), _DONE: done})
