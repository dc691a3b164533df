"""The sheet that the plaque opens: the rules of the game on the table."""

from htpy import Node

from spades.app.play.tables.names import table_name
from spades.engine.rules import Rules
from spades.ui.core import actions
from spades.ui.core.actions import Action
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import plain_button
from spades.ui.features.house_rules.listing import listing, nameplate
from spades.ui.features.house_rules.naming import Namer
from spades.ui.features.house_rules.sharing import share

_SAVE, _SHARE = Action("in-force-save"), Action("in-force-share")


def install(page: Page, namer: Namer) -> None:
    def rules() -> Rules:
        return page.game.hand.rules if page.game else page.session.lineup.rules

    def body() -> Node:
        tables = page.session.saved_tables
        return [nameplate(table_name(rules(), tables), rules(), tables), listing(rules())]

    def buttons() -> Node:
        return [
            plain_button("Save this table", _SAVE),
            plain_button("Share", _SHARE),
        ]

    page.handle(
        {
            actions.RULES_IN_FORCE: lambda _: page.sheets.open(
                Sheet("Rules in force", body, buttons)
            ),
            _SAVE: lambda _: namer.ask(rules()),
            _SHARE: lambda _: share(page, rules()),
        }
    )
