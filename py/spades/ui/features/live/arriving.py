"""Getting to a table: opening one, following its link, and coming back to it."""

from collections.abc import Callable
from functools import partial

from htpy import Node, div, h3, p, section

from spades.app.features.live.link import LiveLink, find_link
from spades.app.features.live.table.saved import SavedTable
from spades.app.features.live.visit import ENDED, Visit
from spades.app.storage.store import Store
from spades.app.storage.stored import Stored
from spades.engine.errors import SpadesError
from spades.ui.browser.dom import Event, by_id, document, focus, listen
from spades.ui.browser.storage import TabStorage
from spades.ui.core import actions as core_actions
from spades.ui.core.links import Link
from spades.ui.core.page import Page, Section
from spades.ui.core.profile_form import NAME_BOX, profile_form, typed_name
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import plain_button, primary_button
from spades.ui.features.live import actions, wording

# For this tab alone, so that a reload goes straight back and another tab only offers to.
_IS_AT_TABLE = Stored("at-live-table", bool, False, "place at a live table")
_PRIVACY = "Messages go through relays, which see your IP address but no names or cards."


def table_with(saved: SavedTable) -> str:
    others = saved.others
    return f"the table with {wording.names(others)}" if others else "your live table"


def offer(saved: SavedTable | None) -> Node:
    back = saved and plain_button(f"Return to {table_with(saved)}", actions.RETURN, strong=True)
    return section(".people__way")[
        h3["Each on their own device"],
        p["Send one link to family or friends. Nobody needs an account."],
        div(".people__wide")[back] if back else None,
        div[
            plain_button("Open a table", actions.OPEN, strong=not back),
            plain_button("Join a table", actions.ASK_FOR_LINK),
        ],
    ]


class Entrance:
    def __init__(self, page: Page, visit: Visit) -> None:
        self._page, self._visit = page, visit
        self._tab_store = Store(TabStorage())
        self._sit: Callable[[], object] = lambda: None
        self._name_sheet: Sheet | None = None
        page.add(Section("play with people", 10, lambda: offer(visit.saved)))
        page.links.add(Link("table", 5, find_link, self._follow))
        page.started.connect(self._start)
        visit.failed.connect(self.fail)
        visit.moved_away.connect(self._moved_away)
        listen(document, "keydown", self._key_pressed)
        page.handle(
            {
                actions.OPEN: self._open,
                actions.ASK_FOR_LINK: self._ask_for_link,
                actions.SIT: lambda _: self._take_name(),
                actions.RETURN: lambda _: self._come_back(),
                actions.KNOCK_AGAIN: lambda _: visit.knock_again(),
            }
        )

    def fail(self, error: SpadesError) -> None:
        self._page.notices.show("live-offer", f"The table can’t be opened. {error}")

    def _start(self) -> None:
        saved = self._visit.saved
        if saved and self._tab_store.get(_IS_AT_TABLE):
            self._visit.come_back()
        elif saved and saved.is_unfinished and not self._visit.game:
            text = f"You haven’t finished at {table_with(saved)}."
            self._page.notices.show("live-offer", text, ("Return", actions.RETURN))
        self._note_place()
        self._page.session.changed.connect(self._note_place)
        self._visit.changed.connect(self._note_place)

    def _note_place(self, _: object = None) -> None:
        self._tab_store.change(_IS_AT_TABLE, lambda _: bool(self._visit.game and self._visit.saved))
        if self._visit.game:
            self._page.notices.dismiss("live-offer")

    def _moved_away(self) -> None:
        text = "The live table is now open in another window."
        self._page.notices.show("live-offer", text, ("Bring it here", actions.RETURN))

    def _come_back(self) -> None:
        self._page.sheets.close()
        if not self._visit.game:
            self._visit.come_back()

    def _open(self, _: object) -> None:
        if self._page.session.profile.name.casefold() in ("", "you"):
            self._ask_name("Open a table", "Open", self._visit.open)
        else:
            self._give_up_seat(self._visit.open)

    def _ask_for_link(self, _: object) -> None:
        self._page.links.ask(
            "Join a table",
            "Paste the link that you were sent.",
            "Your own match waits for you.",
            plain_button("Join", core_actions.OPEN_PASTED, strong=True),
            if_none="That isn’t a link to a table. A table’s link has “#live-” in it.",
        )

    def _follow(self, link: LiveLink) -> None:
        if (saved := self._visit.saved) and saved.keys.link == link:
            self._come_back()
        else:
            self._page.sheets.close()
            self._ask_name("Join the table", "Join", partial(self._visit.join, link))

    def _ask_name(self, title: str, button: str, sit: Callable[[], object]) -> None:
        session, self._sit = self._page.session, sit
        self._name_sheet = Sheet(
            title,
            lambda: [profile_form(session.profile), p(".footnote")[_PRIVACY]],
            lambda: primary_button(button, actions.SIT),
        )
        self._page.sheets.open(self._name_sheet)
        if not session.profile.name:
            focus(by_id(NAME_BOX))

    def _key_pressed(self, event: Event) -> None:
        is_asking = self._name_sheet and self._page.sheets.top is self._name_sheet
        if is_asking and event.target.id == NAME_BOX and getattr(event, "key", "") == "Enter":
            event.preventDefault()
            self._take_name()

    def _take_name(self) -> None:
        if typed_name(is_needed=True):
            self._give_up_seat(self._sit)

    def _give_up_seat(self, sit: Callable[[], object]) -> None:
        """A browser has one seat at a time."""
        sheets, saved, snapshot = self._page.sheets, self._visit.saved, self._visit.snapshot
        has_ended = snapshot and snapshot.phase in ENDED
        if saved and saved.is_unfinished and saved.others and not has_ended:
            text = f"You still have a seat at {table_with(saved)}, and would leave it for good."
            sheets.confirm("Leave your other table?", text, "Leave it", sheets.closing(sit))
        else:
            sheets.closing(sit)()
