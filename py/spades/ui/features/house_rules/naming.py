"""Save this table: asking for its name."""

from collections.abc import Callable

from htpy import Node, form, input, label, p

from spades.app.play.tables.saved import TABLES, clean_name, find_table, with_table
from spades.app.play.tables.wording import summary
from spades.engine.errors import SpadesError
from spades.engine.rules import Rules
from spades.ui.browser.dom import Event, by_id, focus, listen
from spades.ui.core import actions
from spades.ui.core.actions import Action
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import plain_button

_SAVE = Action("table-name")


class Namer:
    def __init__(self, page: Page) -> None:
        self._sheets, self._session = page.sheets, page.session
        self._rules = Rules()
        self._then: Callable[[], object] = lambda: None
        self._typed = ""  # kept while the sheet is beneath a question
        page.handle({_SAVE: lambda _: self._submit()})
        listen(by_id("sheet"), "submit", self._submitted)

    def ask(self, rules: Rules, name: str = "", then: Callable[[], object] = lambda: None) -> None:
        self._rules, self._typed, self._then = rules, name, then
        buttons = [
            plain_button("Cancel", actions.SHEET_BACK),
            plain_button("Save", _SAVE, strong=True),
        ]
        self._sheets.open(Sheet("Save this table", self._body, lambda: buttons))
        focus(by_id("new-table-name"))

    def _body(self) -> Node:
        return form("#table-naming", autocomplete="off")[
            label(".prose.house__label", for_="new-table-name")["Name"],
            input(
                "#new-table-name.text-box",
                type="text",
                value=self._typed,
                placeholder="Sunday at Gran’s",
                enterkeyhint="done",
                aria_describedby="name-problem",
            ),
            p("#name-problem.status.status--problem", role="alert"),
            p(".house__note")[summary(self._rules)],
        ]

    def _submitted(self, event: Event) -> None:
        if event.target.id == "table-naming":
            self._submit()

    def _submit(self, may_replace: bool = False) -> None:
        box = by_id("new-table-name")
        try:
            name = clean_name(box.value)
            taken = find_table(self._session.saved_tables, name)
            if taken and taken.rules != self._rules and not may_replace:
                self._ask_to_replace(name)
                return
            self._session.choose(TABLES, with_table(self._session.saved_tables, name, self._rules))
        except SpadesError as error:
            box.setAttribute("aria-invalid", "true")
            by_id("name-problem").textContent = str(error)
        else:
            self._sheets.back()
            self._then()

    def _ask_to_replace(self, name: str) -> None:
        self._typed = name
        text = f"You have a table called “{name}”. These rules will take its place."
        self._sheets.confirm("Replace that table?", text, "Replace", lambda: self._submit(True))
