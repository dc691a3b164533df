"""Keeps it plain how the table stands: on the cloth, in notices, and in the tab's title."""

from htpy import p

from spades.app.features.live.table.snapshot import Snapshot
from spades.app.features.live.visit import ENDED, Visit
from spades.app.pacing.picture import Picture
from spades.engine.seats import SEATS, left_of
from spades.ui.browser.dom import by_id, document, find_id, markup, paint, root, set_attributes
from spades.ui.browser.timer import Timer
from spades.ui.browser.wake_lock import WakeLock
from spades.ui.core.announcer import announce
from spades.ui.core.memo import when_changed
from spades.ui.core.page import Page
from spades.ui.features.live import actions, lobby, scores, wording
from spades.ui.features.live.wording import Alert

_LINE_DELAY = 700  # milliseconds, since a shorter wait needs no explaining


def alerts(
    snapshot: Snapshot | None, screen: str | None, storage_failure: str | None = None
) -> dict[str, Alert | None]:
    """By notice. `screen` is None while another game is in front of the table."""
    trouble = ballot = knock = seat = storage = None
    if snapshot and snapshot.phase not in ENDED:
        if storage_failure:
            storage = Alert(f"Storage is {storage_failure}, so a reload would lose your seat.")
        if screen is None:
            text = "It’s your turn at" if snapshot.may_move else "Your seat is kept at"
            seat = Alert(f"{text} the live table.", ("Return", actions.RETURN))
        else:
            trouble = wording.trouble_alert(snapshot) if screen != "lobby" else None
            ballot, knock = wording.ballot_alert(snapshot), wording.knock_alert(snapshot)
    named = {"trouble": trouble, "ballot": ballot, "knock": knock, "seat": seat, "storage": storage}
    return {f"live-{name}": alert for name, alert in named.items()}


class Status:
    def __init__(self, page: Page, visit: Visit) -> None:
        self._page, self._visit = page, visit
        self._last: Snapshot | None = None
        self._alerts = alerts(None, None)
        self._spoken = ""
        self._line, self._line_timer = (0, "", False), Timer()
        self._redraw_timer = Timer()
        self._wake_lock = WakeLock()
        self._title = ""  # the page's own, while another is shown
        self._is_calling = False
        visit.changed.connect(self._table_changed)
        page.drawn.connect(self._drawn)

    def update(self) -> None:
        snapshot, picture = self._visit.snapshot, self._page.picture
        screen = picture.screen if self._visit.game else None
        self._show_alerts(alerts(snapshot, screen, self._visit.storage_failure))
        self._call(bool(snapshot and snapshot.may_move))
        is_in_hand = snapshot and snapshot.phase in ("dealing", "playing", "checking")
        self._wake_lock.keep(bool(screen and is_in_hand) and not document.hidden)
        if screen != "table":
            self._line_timer.cancel()
        if snapshot is None or picture.part is not None:
            return
        if screen == "table":
            self._draw_on_cloth(snapshot, picture)
        elif screen == "lobby":
            trouble = wording.trouble_alert(snapshot)
            people = [seat.person for seat in snapshot.seats if seat.person]
            seated = f"Seated: {wording.names(people)}." if snapshot.phase == "lobby" else ""
            words = (*lobby.heading(snapshot)[1:], seated)
            self._speak(trouble.text if trouble else " ".join(filter(None, words)))
        elif line := find_id("live-waiting"):
            paint(line, scores.waiting_line(snapshot))

    def _table_changed(self) -> None:
        page, before, self._last = self._page, self._last, self._visit.snapshot
        if before is None or self._last is None:
            page.notices.dismiss("live-news")
        elif before.seats != self._last.seats:
            if news := wording.seat_news(before, self._last):
                page.notices.show("live-news", news)
            elif not before.is_started:
                page.notices.dismiss("live-news")
        self.update()
        # Apart from the table's own work, since the two together make a long task.
        if page.picture.screen != "table" and not self._redraw_timer.is_running:
            self._redraw_timer.start(0, self._redraw)

    def _redraw(self) -> None:
        picture = self._page.picture
        if self._visit.game and picture.screen != "table" and picture.part is None:
            self._page.presenter.show()

    def _drawn(self, picture: Picture) -> None:
        if self._last or self._visit.table:
            if any(c.move and c.move[0].phase != "wait" for c in picture.news):
                self._page.notices.dismiss("live-news")
            self.update()

    def _show_alerts(self, new: dict[str, Alert | None]) -> None:
        """One that was dismissed stays away until its words change."""
        for key, alert in new.items():
            if alert != self._alerts[key]:
                self._page.notices.show(key, *alert) if alert else self._page.notices.dismiss(key)
        self._alerts = new

    def _draw_on_cloth(self, snapshot: Snapshot, picture: Picture) -> None:
        game = self._visit.game
        is_level = game and picture.phase == "wait" and not game.mode.supplied_move(game)
        line = wording.waiting_line(snapshot) if is_level and game and game.hand.due else ""
        seats = (snapshot.seats[left_of(snapshot.seat or 0, place)] for place in SEATS)
        marks = tuple(lobby.PRESENCE[seat.presence] if seat.person else "" for seat in seats)
        is_unusual = any(marks) or line == wording.FOR_THE_NETWORK
        if (picture.layout, line, is_unusual) != self._line:
            self._line = picture.layout, line, is_unusual
            if old := find_id("live-line"):
                old.remove()
            self._line_timer.start(_LINE_DELAY, lambda: _draw_line(line, is_unusual))
        _draw_presence(picture.layout, marks)
        # Each move is spoken anyway, so only an unusual wait is.
        self._speak(line if any(marks) else "")

    def _speak(self, text: str) -> None:
        if text and text != self._spoken:
            announce(text)
        self._spoken = text

    def _call(self, is_turn: bool) -> None:
        """Tell of a turn that can't be seen: behind a sheet, or in a hidden tab."""
        if is_turn != self._is_calling:
            self._is_calling = is_turn
            set_attributes(by_id("sheet"), {"data-live-turn": is_turn})
        is_in_title = is_turn and document.hidden and not self._page.is_covered
        if is_in_title != bool(self._title):
            own = root.querySelector("head > title:last-of-type")  # the cover's goes before it
            if own and is_in_title:
                self._title, own.textContent = own.textContent, f"Your turn · {own.textContent}"
            elif own:
                own.textContent, self._title = self._title, ""


def _draw_line(line: str, is_unusual: bool) -> None:
    if line and (prompt := find_id("prompt")):
        note = p("#live-line.note", data_unusual=is_unusual)[line]
        prompt.insertAdjacentHTML("beforebegin", markup(note))


@when_changed
def _draw_presence(marks: tuple[str, ...]) -> None:
    for place, mark in enumerate(marks):
        set_attributes(by_id(f"seat-{place}").firstElementChild, {"data-presence": mark or None})
