"""The House rules sheet, which sets the table for the next match."""

from collections.abc import Callable
from functools import lru_cache, partial

from htpy import Node, b, bdi, button, div, h3, p, section, small
from markupsafe import Markup

from spades.app.play.tables.choosing import with_choice, with_own_choices
from spades.app.play.tables.names import ready_made_like, saved_like, table_name
from spades.app.play.tables.saved import (
    MOST_TABLES,
    SavedTable,
    find_table,
    with_table,
    without_table,
)
from spades.app.play.tables.wording import changes_to, summary
from spades.engine.option import value_text
from spades.engine.ready_made import READY_MADE
from spades.engine.rules import Rules
from spades.ui.browser.dom import by_id, focus, inside
from spades.ui.browser.element import Element
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import icon, plain_button
from spades.ui.features.house_rules.controls import PREFIX, RARE_GAMES, option_form
from spades.ui.features.house_rules.naming import Namer
from spades.ui.features.house_rules.sharing import share

_LONGEST_ON_A_NARROW_CARD = 100  # characters


class Editor:
    def __init__(self, page: Page) -> None:
        self._sheets, self._session = page.sheets, page.session
        self._unsaved: Rules | None = None  # so that a stray tap on a table loses nothing
        self._shows_rare_games = False

    @property
    def rules(self) -> Rules:
        return self._session.lineup.rules

    def open(self, _: Element) -> None:
        self._shows_rare_games = self.rules.variation in RARE_GAMES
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

    def fold_or_unfold_games(self, _: Element) -> None:
        self._shows_rare_games = not self._shows_rare_games
        self._sheets.refresh()

    def choose_ready_made(self, card: Element) -> None:
        self._session.catch_up()
        self._choose(with_own_choices(READY_MADE[card.dataset.value].rules, self.rules))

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
            if not (ready_made_like(rules) or saved_like(rules, tables)):
                return rules
        return None

    def _body(self) -> Node:
        like = ready_made_like(self.rules)
        ready_made = (
            _card(f"ready-{key}", "table-ready-made", key, t.title, t.summary, t is like)
            for key, t in READY_MADE.items()
        )
        note = "Start from a table, then change what you like. A book is a trick."
        changes = like and like.rules != self.rules and changes_to(like.rules, self.rules)
        return [
            self._own_tables(),
            section(".house")[
                h3["Ready-made tables"],
                p(".house__note")[note],
                div(".picks.picks--ready-made")[ready_made],
                changes and p(".house__note.house__note--after")[f"With your changes: {changes}"],
            ],
            option_form(self.rules, self._shows_rare_games),
        ]

    def _own_tables(self) -> Node:
        tables, unsaved = self._session.saved_tables, self._without_a_name()
        chosen = saved_like(self.rules, tables)
        cards: list[Node] = [
            _saved_card(place, table, table == chosen)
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
    is_long = len(about) > _LONGEST_ON_A_NARROW_CARD
    return div(class_={"pick": True, "pick--long": is_long, "is-chosen": is_chosen})[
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
        "more-games": editor.fold_or_unfold_games,
        "table-ready-made": editor.choose_ready_made,
        "table-saved": editor.choose_saved,
        "table-unsaved": editor.choose_unsaved,
        "table-delete": editor.ask_to_delete,
        "table-save": lambda _: namer.ask(editor.rules, then=editor.show_saved),
        "table-share": lambda _: share(page, editor.rules),
    }
