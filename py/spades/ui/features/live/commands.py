"""What the controls at a table do, and the sheets that they open."""

from collections.abc import Callable

from htpy import Node

from spades.app.features.live.mode import Live
from spades.app.features.live.table.commands import LiveTable
from spades.app.features.live.table.snapshot import Snapshot
from spades.app.features.live.visit import Visit
from spades.engine.errors import SpadesError
from spades.ui.browser.element import Element
from spades.ui.core.actions import Action
from spades.ui.core.page import Handler, OwnLeaving, Page
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import plain_button
from spades.ui.features.live import actions, lobby, table_sheets, wording


class Commands:
    def __init__(self, page: Page, visit: Visit) -> None:
        self._page, self._visit = page, visit
        self._opened: list[Sheet] = []  # the open sheets that follow the table
        visit.changed.connect(self._refresh)
        page.sheets.changed.connect(lambda: None if page.sheets.top else visit.offer_rules())
        page.add(OwnLeaving(Live, self._ask_to_leave))
        commands: dict[Action, Callable[[LiveTable, Element], object]] = {
            actions.CHOOSE_GUEST: self._choose_guest,
            actions.MOVE_GUEST: self._move_guest,
            actions.SET_LEVEL: lambda table, radio: table.set_level(radio.value),
            actions.START: lambda table, _: table.start(),
            actions.PEOPLE: self._show_people,
            actions.LET_IN: self._let_in,
            actions.TURN_AWAY: self._turn_away,
            actions.VOTE: lambda table, _: table.vote(),
            actions.TAKE_VOTE_BACK: lambda table, _: table.vote(False),
            actions.READY: lambda table, _: table.ready(),
            actions.CONNECTION: self._show_connection,
            actions.RECONNECT: lambda table, _: table.reconnect(),
        }
        page.handle({action: self._at_table(command) for action, command in commands.items()})
        page.handle(
            {
                actions.STEP_AWAY: lambda _: page.sheets.closing(page.session.leave_side_game)(),
                actions.LEAVE_FOR_GOOD: lambda _: page.sheets.closing(visit.leave)(),
            }
        )

    def _at_table(self, command: Callable[[LiveTable, Element], object]) -> Handler:
        """The table may have moved on since the control was drawn, and then it says why not."""

        def handle(control: Element) -> None:
            try:
                if self._visit.table:
                    command(self._visit.table, control)
            except SpadesError as refusal:
                self._page.sheets.close()
                self._page.notices.show("live-news", str(refusal))

        return handle

    def _open(self, title: str, body: Callable[[Snapshot], Node], buttons: Node = None) -> None:
        sheet: Sheet = Sheet(
            title,
            lambda: self._visit.snapshot and body(self._visit.snapshot),
            lambda: buttons,
            on_close=lambda: self._opened.remove(sheet),
        )
        self._opened.append(sheet)
        self._page.sheets.open(sheet)

    def _refresh(self) -> None:
        if self._page.sheets.top in self._opened:
            self._page.sheets.refresh() if self._visit.table else self._page.sheets.close()

    def _choose_guest(self, table: LiveTable, button: Element) -> None:
        if guest := table.snapshot.seats[int(button.dataset.value)].person:
            self._open(guest.name, lambda snapshot: lobby.guest_choices(snapshot, guest.key))

    def _move_guest(self, table: LiveTable, button: Element) -> None:
        key, wanted = button.dataset.value.split()
        for seat, status in enumerate(table.snapshot.seats):
            if status.person and status.person.key == key:
                table.swap_seats(seat, int(wanted))
        self._page.sheets.close()

    def _show_people(self, *_: object) -> None:
        self._open("At the table", table_sheets.people, table_sheets.people_buttons())

    def _show_connection(self, *_: object) -> None:
        again = plain_button("Try again", actions.RECONNECT)
        self._open("Connection", table_sheets.connection, again)

    def _let_in(self, table: LiveTable, button: Element) -> None:
        key, seat = button.dataset.value.split()
        table.admit(key, int(seat))
        if wording.knock_alert(table.snapshot) is None:
            self._page.sheets.close()

    def _turn_away(self, table: LiveTable, button: Element) -> None:
        table.turn_away(button.dataset.value)
        self._page.sheets.close()

    def _ask_to_leave(self) -> None:
        snapshot = self._visit.snapshot
        if snapshot is None:
            self._page.sheets.closing(self._visit.stop)()
        elif cost := table_sheets.leaving_cost(snapshot):
            self._open(
                "Leave the table?",
                lambda now: table_sheets.leaving(table_sheets.leaving_cost(now) or cost),
                table_sheets.leaving_buttons(),
            )
        else:
            self._page.sheets.closing(self._visit.leave)()
