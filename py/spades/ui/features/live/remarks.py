"""The few set remarks: choosing one, showing the others', and muting them."""

from htpy import Node, b, div, form, p

from spades.app.features.live.following import present_roster
from spades.app.features.live.network.messages import REMARKS
from spades.app.features.live.table.snapshot import Said, Snapshot
from spades.app.features.live.visit import Visit
from spades.app.storage.stored import Stored
from spades.engine.seats import COMPASS, SEATS, left_of
from spades.ui.browser.dom import by_id, find_id, markup
from spades.ui.browser.element import Element
from spades.ui.browser.timer import Timer
from spades.ui.core.announcer import announce
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import option_row, plain_button, switch
from spades.ui.features.live import actions

IS_MUTED = Stored("remarks-muted", bool, False, "muting of remarks", lambda _: "On")
_SHOWN_FOR = 4000  # milliseconds


def choices(is_muted: bool) -> Node:
    mute = option_row("muted", "Mute", switch("muted", is_muted), "Hide other people’s remarks")
    return [
        div(".live-choices.live-choices--pairs")[
            (plain_button(text, actions.REMARK, data_value=name) for name, text in REMARKS.items())
        ],
        p("#remark-problem.status", role="status"),
        form(data_change=actions.MUTE, autocomplete="off")[mute],
    ]


class Remarks:
    def __init__(self, page: Page, visit: Visit) -> None:
        self._page, self._visit = page, visit
        self._heard = 0
        self._timers = [Timer() for _ in SEATS]
        store = page.session.store
        sheet = Sheet("Remarks", lambda: choices(store.get(IS_MUTED)))
        visit.changed.connect(self._table_changed)
        page.handle(
            {
                actions.REMARKS: lambda _: page.sheets.open(sheet),
                actions.REMARK: self._send,
                actions.MUTE: lambda control: store.set(IS_MUTED, control.checked),
            }
        )

    def _send(self, button: Element) -> None:
        if self._visit.table is None or self._visit.table.remark(button.dataset.value):
            self._page.sheets.close()
        else:
            by_id("remark-problem").textContent = "Wait a few seconds between remarks."

    def _table_changed(self) -> None:
        snapshot, heard = self._visit.snapshot, self._heard
        self._heard = snapshot.remarks[-1].number if snapshot and snapshot.remarks else 0
        if snapshot and self._heard > heard and self._visit.game:
            is_muted = self._page.session.store.get(IS_MUTED)
            for said in snapshot.remarks:
                if said.number > heard and (said.seat == snapshot.seat or not is_muted):
                    self._show(snapshot, said)

    def _show(self, snapshot: Snapshot, said: Said) -> None:
        """At the speaker's seat, or above the screen that has none."""
        roster, text = present_roster(snapshot), REMARKS[said.remark]
        place = left_of(said.seat, -(snapshot.seat or 0))
        announce(f"{roster.does(said.seat, 'say')}, “{text}”")

        def remove() -> None:
            if old := find_id(f"said-{place}"):
                old.parentElement.removeAttribute("data-speaking")
                old.remove()

        remove()
        bubble = p(id=f"said-{place}", class_=["said", f"said--{COMPASS[place]}"])
        holder = find_id(f"seat-{place}") or by_id("screen")
        holder.toggleAttribute("data-speaking", True)
        holder.insertAdjacentHTML("beforeend", markup(bubble[b[roster.name(said.seat)], text]))
        self._timers[place].start(_SHOWN_FOR, remove)
