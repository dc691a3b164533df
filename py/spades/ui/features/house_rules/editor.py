"""The House rules sheet, which sets the rules that every new game is dealt with."""

from functools import lru_cache

from htpy import Node, b, bdi, button, div, h3, p, section, small
from markupsafe import Markup

from spades.app.play.lineup import LINEUP
from spades.app.play.tables.choosing import with_choice, with_own_choices
from spades.app.play.tables.names import ready_made_like, saved_like, table_name
from spades.app.play.tables.saved import (
    MOST_TABLES,
    TABLES,
    SavedTable,
    find_table,
    with_table,
    without_table,
)
from spades.app.play.tables.wording import changes_to, summary
from spades.engine.option import value_text
from spades.engine.ready_made import READY_MADE
from spades.engine.rules import Rules
from spades.ui.browser.dom import by_id, focus
from spades.ui.browser.element import Element
from spades.ui.core import actions
from spades.ui.core.actions import Action
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet, holding_still
from spades.ui.core.widgets import icon, plain_button
from spades.ui.features.house_rules import controls
from spades.ui.features.house_rules.naming import ask_for_name
from spades.ui.features.house_rules.sharing import share

_READY_MADE = Action("table-ready-made")
_SAVED, _UNSAVED = Action("table-saved"), Action("table-unsaved")
_SAVE, _SHARE, _DELETE = Action("table-save"), Action("table-share"), Action("table-delete")
_LONGEST_ON_A_NARROW_CARD = 100  # characters


class Editor:
    def __init__(self, page: Page) -> None:
        self._sheets, self._session = page.sheets, page.session
        self._unsaved: Rules | None = None  # the last custom rules, so a stray tap loses nothing
        self._shows_rare_games = False

    @property
    def rules(self) -> Rules:
        return self._session.lineup.rules

    def open(self, _: Element) -> None:
        self._shows_rare_games = self.rules.variation in controls.RARE_GAMES
        buttons = div(".house__buttons")[
            plain_button("Save this table", _SAVE),
            plain_button("Share", _SHARE),
            plain_button("Done", actions.SHEET_BACK, strong=True),
        ]
        self._sheets.open(Sheet("House rules", self._body, buttons, is_wide=True))

    def change(self, control: Element) -> None:
        text = value_text(control.checked) if control.type == "checkbox" else control.value
        self._unsaved = None
        rules = with_choice(self.rules, control.name.removeprefix(controls.PREFIX), text)
        with holding_still(f'[name="{control.name}"]'):
            self._set(rules)

    def fold_or_unfold_games(self, _: Element) -> None:
        self._shows_rare_games = not self._shows_rare_games
        self._sheets.refresh()

    def choose_ready_made(self, card: Element) -> None:
        self._choose(with_own_choices(READY_MADE[card.dataset.value].rules, self.rules))

    def choose_saved(self, card: Element) -> None:
        if table := find_table(self._session.saved_tables, card.dataset.value):
            self._choose(table.rules)
            # It becomes the latest, in case two names have the same rules.
            self._session.choose(TABLES, with_table(self._session.saved_tables, *table))

    def choose_unsaved(self, _: Element) -> None:
        self._set(self._unsaved or self.rules)

    def ask_to_delete(self, control: Element) -> None:
        name = control.dataset.value

        def delete() -> None:
            self._session.choose(TABLES, without_table(self._session.saved_tables, name))

        text = f"“{name}” will be deleted. Your statistics and the rules now chosen stay."
        self._sheets.confirm("Delete this table?", text, "Delete", delete)

    def show_saved(self) -> None:
        if card := by_id("sheet-body").querySelector(".pick-row [aria-pressed=true]"):
            card.parentElement.scrollIntoView(False)
            focus(card)

    def _choose(self, rules: Rules) -> None:
        self._unsaved = self._custom_rules()
        self._set(rules)

    def _set(self, rules: Rules) -> None:
        self._session.choose(LINEUP, self._session.lineup._replace(rules=rules))

    def _custom_rules(self) -> Rules | None:
        """Rules that match no named table: those chosen now, or else the last such choice."""
        tables = self._session.saved_tables
        for rules in filter(None, (self.rules, self._unsaved)):
            if not (ready_made_like(rules) or saved_like(rules, tables)):
                return rules
        return None

    def _body(self) -> Node:
        like = ready_made_like(self.rules)
        ready_made = (
            _card(f"ready-{key}", _READY_MADE, key, t.title, t.summary, t is like)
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
            controls.option_form(self.rules, self._shows_rare_games),
        ]

    def _own_tables(self) -> Node:
        tables, unsaved = self._session.saved_tables, self._custom_rules()
        chosen = saved_like(self.rules, tables)
        cards: list[Node] = [
            _saved_card(place, table, table == chosen)
            for place, table in enumerate(sorted(tables, key=lambda t: t.name.casefold()))
        ]
        if unsaved:
            title, is_chosen = f"{table_name(unsaved)}, not saved", unsaved == self.rules
            cards.append(_card("unsaved", _UNSAVED, "", title, summary(unsaved), is_chosen))
        count = small[f" {len(tables)} of {MOST_TABLES}"] if tables else None
        heading = h3["Your tables", count]
        return cards and section(".house")[heading, div(".picks.picks--own")[cards]]


def _card(key: str, action: Action, value: str, title: str, about: str, is_chosen: bool) -> Node:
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
    card = _card(f"saved-{place}", _SAVED, name, name, summary(rules), is_chosen)
    delete = button(data_action=_DELETE, data_value=name, aria_label=f"Delete {name}")
    return Markup(div(".pick-row")[card, delete[icon("close")]])


def install(page: Page) -> None:
    editor = Editor(page)
    page.handle(
        {
            actions.HOUSE_RULES: editor.open,
            controls.CHANGE_RULE: editor.change,
            controls.MORE_GAMES: editor.fold_or_unfold_games,
            _READY_MADE: editor.choose_ready_made,
            _SAVED: editor.choose_saved,
            _UNSAVED: editor.choose_unsaved,
            _DELETE: editor.ask_to_delete,
            _SAVE: lambda _: ask_for_name(page, editor.rules, then=editor.show_saved),
            _SHARE: lambda _: share(page, editor.rules),
        }
    )
