"""Sharing a table as a link. Opening one changes nothing until the player accepts its rules."""

from htpy import Node, bdi, p

from spades.app.features.deals.table_link import SharedTable, find_table_link, table_link
from spades.app.play.lineup import LINEUP
from spades.app.play.session import Session
from spades.app.play.tables.names import saved_like, table_name
from spades.app.play.tables.saved import MOST_TABLES, TABLES, SavedTables, name_to_keep, with_table
from spades.engine.rules import Rules
from spades.ui.core.copying import copyable, open_and_copy, site_address
from spades.ui.core.links import Link
from spades.ui.core.page import Page
from spades.ui.core.sheets import Answer
from spades.ui.features.house_rules.listing import listing, nameplate
from spades.ui.features.house_rules.naming import ask_for_name


def share(page: Page, rules: Rules) -> None:
    saved = saved_like(rules, page.session.saved_tables)
    link = table_link(site_address(), SharedTable(rules, saved.name if saved else ""))
    note = "Whoever opens this link is offered these rules. Any match of theirs goes on as it is."
    open_and_copy(page, "Share", [p(".prose")[note], copyable("Link", link, rows=6)])


def _offer(page: Page, table: SharedTable) -> None:
    session, (rules, name) = page.session, table

    def use() -> None:
        if kept_as := name_to_keep(session.saved_tables, name, rules):
            session.choose(TABLES, with_table(session.saved_tables, kept_as, rules))
        session.choose(LINEUP, session.lineup._replace(rules=rules))
        page.sheets.close()
        if page.game:
            page.notices.mention("link", "Those rules are set for your next match.")

    page.sheets.close()
    save = Answer("Save this table", lambda: ask_for_name(page, rules, name))
    answers = save, Answer("Use these rules", use, strong=True)
    page.sheets.ask("A shared table", lambda: _offer_body(session, rules, name), *answers)


def _offer_body(session: Session, rules: Rules, name: str) -> Node:
    tables = session.saved_tables
    present = table_name(session.lineup.rules, tables)
    note = f"Use these rules, and they take the place of {present} for your next match."
    if rules == session.lineup.rules:
        note = "You have these rules chosen already for your next match."
    in_progress = session.match and " The one in progress goes on as it is."
    return [
        nameplate(name or table_name(rules), rules, tables),
        p(".house__note")[note, in_progress, _about_its_name(tables, rules, name)],
        listing(rules),
    ]


def _about_its_name(tables: SavedTables, rules: Rules, name: str) -> Node:
    if kept_as := name_to_keep(tables, name, rules):
        return [" Using them also saves the table as “", bdi[kept_as], "”."]
    if name and len(tables) >= MOST_TABLES and not saved_like(rules, tables):
        return f" With {MOST_TABLES} tables saved, there is no room to keep its name."
    return None


def install(page: Page) -> None:
    page.links.add(Link("table", 30, find_table_link, lambda table: _offer(page, table)))
