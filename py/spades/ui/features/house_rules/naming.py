"""Save this table: asking for its name."""

from collections.abc import Callable

from htpy import Node, form, input, label, p

from spades.app.play.tables.saved import TABLES, clean_name, find_table, with_table
from spades.app.play.tables.wording import summary
from spades.engine.errors import SpadesError
from spades.engine.rules import Rules
from spades.ui.browser.dom import Event, by_id, focus, listen
from spades.ui.core.page import Page
from spades.ui.core.panels import problem_line, show_problem
from spades.ui.core.sheets import Answer

_BOX = "new-table-name"


def _form(rules: Rules, name: str) -> Node:
    return form("#table-naming", autocomplete="off")[
        label(".prose.house__label", for_=_BOX)["Name"],
        input(
            ".text-box",
            id=_BOX,
            type="text",
            value=name,
            placeholder="Sunday at Gran’s",
            enterkeyhint="done",
            aria_describedby=f"{_BOX}-problem",
        ),
        problem_line(_BOX),
        p(".house__note")[summary(rules)],
    ]


def ask_for_name(
    page: Page, rules: Rules, name: str = "", then: Callable[[], object] = lambda: None
) -> None:
    """Save these rules under the name that the player gives, and call `then`."""
    session, sheets = page.session, page.sheets

    def save(may_replace: bool = False) -> None:
        nonlocal name  # so that the box still holds it after the Replace question
        try:
            name = clean_name(by_id(_BOX).value)
            taken = find_table(session.saved_tables, name)
            if taken and taken.rules != rules and not may_replace:
                text = f"You have a table called “{name}”. These rules will take its place."
                sheets.confirm("Replace that table?", text, "Replace", lambda: save(True))
                return
            session.choose(TABLES, with_table(session.saved_tables, name, rules))
        except SpadesError as error:
            show_problem(_BOX, str(error))
        else:
            sheets.back()
            then()

    answers = Answer("Cancel", sheets.back), Answer("Save", save, strong=True)
    sheets.ask("Save this table", lambda: _form(rules, name), *answers)
    focus(by_id(_BOX))


def install(page: Page) -> None:
    def submitted(event: Event) -> None:
        if event.target.id == "table-naming":
            page.sheets.answer("Save")

    listen(by_id("sheet"), "submit", submitted)
