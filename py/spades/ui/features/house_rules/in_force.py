"""The sheet that the plaque opens: the rules of the game on the table."""

from htpy import Node

from spades.app.play.tables.names import table_name
from spades.engine.rules import Rules
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import plain_button
from spades.ui.features.house_rules.listing import listing, nameplate
from spades.ui.features.house_rules.naming import Namer
from spades.ui.features.house_rules.sharing import share


def install(page: Page, namer: Namer) -> None:
    def rules() -> Rules:
        return page.game.hand.rules if page.game else page.session.lineup.rules

    def body() -> Node:
        tables = page.session.saved_tables
        return [nameplate(table_name(rules(), tables), rules(), tables), listing(rules())]

    def buttons() -> Node:
        return [
            plain_button("Save this table", "in-force-save"),
            plain_button("Share", "in-force-share"),
        ]

    page.actions |= {
        "rules-in-force": lambda _: page.sheets.open(Sheet("Rules in force", body, buttons)),
        "in-force-save": lambda _: namer.ask(rules()),
        "in-force-share": lambda _: share(page, rules()),
    }
