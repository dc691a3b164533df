"""Share, and what a shared link does: it offers its rules, and changes nothing unasked."""

from htpy import Node, bdi, p

from spades.app.features.deals.table_link import SharedTable, find_table_link, table_link
from spades.app.play.lineup import LINEUP
from spades.app.play.tables.names import saved_like, table_name
from spades.app.play.tables.saved import MOST_TABLES, TABLES, name_to_keep, with_table
from spades.engine.rules import Rules
from spades.ui.core.actions import Action
from spades.ui.core.copying import copyable, open_and_copy, site_address
from spades.ui.core.links import Link
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import plain_button
from spades.ui.features.house_rules.listing import listing, nameplate
from spades.ui.features.house_rules.naming import Namer

_SAVE, _USE = Action("offer-save"), Action("offer-use")


def share(page: Page, rules: Rules) -> None:
    saved = saved_like(rules, page.session.saved_tables)
    link = table_link(site_address(), SharedTable(rules, saved.name if saved else ""))
    note = "Whoever opens this link is offered these rules. Any match of theirs goes on as it is."
    open_and_copy(page, "Share", [p(".prose")[note], copyable("Link", link, rows=6)])


class Offerer:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.offered = SharedTable(Rules())

    def offer(self, table: SharedTable) -> None:
        self._page.sheets.close()
        self.offered = table
        buttons = [
            plain_button("Save this table", _SAVE),
            plain_button("Use these rules", _USE, strong=True),
        ]
        self._page.sheets.open(Sheet("A shared table", self._body, lambda: buttons))

    def use(self) -> None:
        page, session = self._page, self._page.session
        rules, name = self.offered
        if kept_as := name_to_keep(session.saved_tables, name, rules):
            session.choose(TABLES, with_table(session.saved_tables, kept_as, rules))
        session.choose(LINEUP, session.lineup._replace(rules=rules))
        page.sheets.close()
        if page.game:
            page.notices.mention("link", "Those rules are set for your next match.")

    def _body(self) -> Node:
        session, (rules, name) = self._page.session, self.offered
        present = table_name(session.lineup.rules, session.saved_tables)
        note = f"Use these rules, and they take the place of {present} for your next match."
        if rules == session.lineup.rules:
            note = "You have these rules chosen already for your next match."
        return [
            nameplate(name or table_name(rules), rules, session.saved_tables),
            p(".house__note")[
                note,
                session.match and " The one in progress goes on as it is.",
                self._about_its_name(),
            ],
            listing(rules),
        ]

    def _about_its_name(self) -> Node:
        tables, (rules, name) = self._page.session.saved_tables, self.offered
        if kept_as := name_to_keep(tables, name, rules):
            return [" Using them also saves the table as “", bdi[kept_as], "”."]
        if name and len(tables) >= MOST_TABLES and not saved_like(rules, tables):
            return f" With {MOST_TABLES} tables saved, there is no room to keep its name."
        return None


def install(page: Page, namer: Namer) -> None:
    offerer = Offerer(page)
    page.links.add(Link("table", 30, find_table_link, offerer.offer))
    page.handle({_SAVE: lambda _: namer.ask(*offerer.offered), _USE: lambda _: offerer.use()})
