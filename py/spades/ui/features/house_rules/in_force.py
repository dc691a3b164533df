"""The sheet that the plaque opens: the rules of the game on the table."""

from htpy import Node

from spades.app.play.tables.names import table_name
from spades.ui.core import actions
from spades.ui.core.page import Page
from spades.ui.core.sheets import Answer
from spades.ui.features.house_rules.listing import listing, nameplate
from spades.ui.features.house_rules.naming import ask_for_name
from spades.ui.features.house_rules.sharing import share


def install(page: Page) -> None:
    def open_sheet(_: object) -> None:
        rules = page.game.hand.rules if page.game else page.session.lineup.rules

        def body() -> Node:
            tables = page.session.saved_tables
            return [nameplate(table_name(rules, tables), rules, tables), listing(rules)]

        save = Answer("Save this table", lambda: ask_for_name(page, rules))
        page.sheets.ask("Rules in force", body, save, Answer("Share", lambda: share(page, rules)))

    page.handle({actions.RULES_IN_FORCE: open_sheet})
