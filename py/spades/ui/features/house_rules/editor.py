"""The House rules sheet, which sets the table for the next match."""

from collections.abc import Callable
from functools import lru_cache, partial

from htpy import Node, b, bdi, button, div, h3, p, section, small
from markupsafe import Markup

from spades.app.tables.choosing import with_choice
from spades.app.tables.names import ready_made_like, table_name
from spades.app.tables.saved import MOST_TABLES, SavedTable, find_table, with_table, without_table
from spades.app.tables.wording import summary
from spades.engine.option import value_text
from spades.engine.ready_made import READY_MADE
from spades.engine.rules import Rules
from spades.ui.browser.dom import by_id, focus, inside
from spades.ui.browser.element import Element
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import icon, plain_button
from spades.ui.features.house_rules.controls import PREFIX, option_form
from spades.ui.features.house_rules.naming import Namer
from spades.ui.features.house_rules.sharing import share


class Editor:
    def __init__(self, page: Page) -> None:
        self._sheets, self._session = page.sheets, page.session
        self._unsaved: Rules | None = None  # so that a stray tap on a table loses nothing

    @property
    def rules(self) -> Rules:
        return self._session.lineup.rules

    def open(self, _: Element) -> None:
        buttons = div(".house__buttons")[
            plain_button("Save this table", "table-save"),
            plain_button("Share", "table-share"),
            plain_button("Done", "sheet-back", strong=True),
        ]
        self._sheets.open(Sheet("House rules", self._body, lambda: buttons, is_wide=True))

    def change(self, control: Element) -> None:
        text = value_text(control.checked) if control.type == "checkbox" else control.value
        self._unsaved = None
        self._session.catch_up()
        rules = with_choice(self.rules, control.name.removeprefix(PREFIX), text)
        _holding_still(f'#sheet [name="{control.name}"]', lambda: self._set(rules))

    def choose_ready_made(self, card: Element) -> None:
        self._choose(READY_MADE[card.dataset.value].rules)

    def choose_saved(self, card: Element) -> None:
        if table := find_table(self._session.saved_tables, card.dataset.value):
            self._choose(table.rules)
            # It becomes the latest, in case two names have the same rules.
            self._session.change_tables(
                lambda tables: with_table(tables, *table) if table in tables else tables
            )

    def choose_unsaved(self, _: Element) -> None:
        self._set(self._unsaved or self.rules)

    def ask_to_delete(self, control: Element) -> None:
        name = control.dataset.value
        delete = partial(self._session.change_tables, partial(without_table, name=name))
        text = f"“{name}” will be deleted. Your statistics and the rules now chosen stay."
        self._sheets.confirm("Delete this table?", text, "Delete", delete)

    def show_saved(self) -> None:
        if card := by_id("sheet-body").querySelector(".pick-row [aria-pressed=true]"):
            card.parentElement.scrollIntoView(False)
            focus(card)

    def _choose(self, rules: Rules) -> None:
        self._unsaved = self._without_a_name()
        self._set(rules)

    def _set(self, rules: Rules) -> None:
        self._session.change_lineup(self._session.lineup._replace(rules=rules))

    def _without_a_name(self) -> Rules | None:
        """The rules that no table holds: those chosen now, or those last left for a table."""
        tables = self._session.saved_tables
        for rules in filter(None, (self.rules, self._unsaved)):
            if not (ready_made_like(rules) or find_table(tables, table_name(rules, tables))):
                return rules
        return None

    def _body(self) -> Node:
        like = ready_made_like(self.rules)
        ready_made = (
            _card(f"ready-{key}", "table-ready-made", key, t.title, t.summary, t is like)
            for key, t in READY_MADE.items()
        )
        note = "Start from a table, then change what you like. A book is a trick."
        return [
            section(".house")[
                h3["Ready-made tables"], p(".house__note")[note], div(".picks")[ready_made]
            ],
            self._own_tables(),
            option_form(self.rules),
        ]

    def _own_tables(self) -> Node:
        tables, unsaved = self._session.saved_tables, self._without_a_name()
        chosen = table_name(self.rules, tables)
        cards: list[Node] = [
            _saved_card(place, table, table.name == chosen)
            for place, table in enumerate(sorted(tables, key=lambda t: t.name.casefold()))
        ]
        if unsaved:
            title, is_chosen = f"{table_name(unsaved)}, not saved", unsaved == self.rules
            cards.append(_card("unsaved", "table-unsaved", "", title, summary(unsaved), is_chosen))
        count = small[f" {len(tables)} of {MOST_TABLES}"] if tables else None
        return (
            cards and section(".house")[h3["Your tables", count], div(".picks.picks--own")[cards]]
        )


def _card(key: str, action: str, value: str, title: str, about: str, is_chosen: bool) -> Node:
    choose = button(
        data_action=action,
        data_value=value,
        aria_pressed=str(is_chosen).lower(),
        aria_describedby=f"{key}-note",
    )
    return div(class_={"pick": True, "is-chosen": is_chosen})[
        choose[b[bdi[title]]], small(id=f"{key}-note")[about]
    ]


@lru_cache(2 * MOST_TABLES)
def _saved_card(place: int, table: SavedTable, is_chosen: bool) -> Markup:
    name, rules = table
    card = _card(f"saved-{place}", "table-saved", name, name, summary(rules), is_chosen)
    delete = button(data_action="table-delete", data_value=name, aria_label=f"Delete {name}")
    return Markup(div(".pick-row")[card, delete[icon("close")]])


def _holding_still(selector: str, repaint: Callable[[], None]) -> None:
    """Reasons come and go above a control, which must stay under the finger."""
    body = by_id("sheet-body")

    def place() -> float:
        return inside(body, selector).getBoundingClientRect().top

    before = place()
    repaint()
    body.scrollTop += place() - before


def install(page: Page, namer: Namer) -> None:
    editor = Editor(page)
    page.actions |= {
        "house-rules": editor.open,
        "house-rule": editor.change,
        "table-ready-made": editor.choose_ready_made,
        "table-saved": editor.choose_saved,
        "table-unsaved": editor.choose_unsaved,
        "table-delete": editor.ask_to_delete,
        "table-save": lambda _: namer.ask(editor.rules, then=editor.show_saved),
        "table-share": lambda _: share(page, editor.rules),
    }
