"""Live play: people on their own devices, at one table. See docs/live.md."""

from collections.abc import Callable

from htpy import Node

from spades.app.features.live.mode import Live
from spades.app.features.live.results import LIVE_RECORD
from spades.app.features.live.table.snapshot import Snapshot
from spades.app.features.live.visit import Visit
from spades.app.pacing.picture import Picture
from spades.app.play.game import Game
from spades.app.storage.store import Store
from spades.ui.browser.dom import document, listen, window
from spades.ui.browser.storage import LocalStorage
from spades.ui.core.controls import Control, offer
from spades.ui.core.page import OwnScreen, Page, Section
from spades.ui.features.live import actions, lobby, scores
from spades.ui.features.live.arriving import Entrance
from spades.ui.features.live.commands import Commands
from spades.ui.features.live.connecting import Connector
from spades.ui.features.live.inviting import Inviter
from spades.ui.features.live.remarks import Remarks
from spades.ui.features.live.status import Status


def _is_playing(picture: Picture) -> bool:
    return bool(picture.game and isinstance(picture.game.mode, Live) and picture.game.mode.deal)


offer(
    Control("toolbar", 26, actions.REMARKS, "Say", "speech", _is_playing),
    Control("toolbar", 28, actions.PEOPLE, "Table", "people", _is_playing),
)


def install(page: Page) -> None:
    connector, store = Connector(page.presenter.bot_failed.emit), Store(LocalStorage())
    visit = Visit(page.session, store, connector.connect)
    entrance, status = Entrance(page, visit), Status(page, visit)
    inviter = Inviter(page, visit, connector.library.qr_rows)
    Commands(page, visit)
    Remarks(page, visit)

    def lobby_screen(_: Game) -> Node:
        snapshot = visit.snapshot
        invitation = snapshot and snapshot.is_arranging and inviter.invitation()
        return lobby.screen(snapshot, page.session.saved_tables, invitation)

    def note_hiding(_: object = None) -> None:
        visit.set_hidden(bool(document.hidden) or page.is_covered)
        status.update()

    page.add(OwnScreen(Live, "lobby", lobby_screen))
    _add_sections(page, visit)
    store.set_aside.connect(page.session.store.set_aside.emit)
    connector.lock_lost.connect(visit.give_way)
    connector.failed.connect(lambda _: visit.stop())
    connector.failed.connect(entrance.fail)
    page.started.connect(note_hiding)
    page.covered.connect(note_hiding)
    listen(document, "visibilitychange", note_hiding)
    for change in ("online", "offline"):
        listen(window, change, lambda _: visit.reconnect())
    # A match that ended in a resting tab is counted by whichever tab writes.
    page.rested.connect(lambda _: visit.count_results())
    listen(window, "storage", lambda _: visit.count_results())


def _add_sections(page: Page, visit: Visit) -> None:
    def at_table(draw: Callable[[Snapshot, Game], Node]) -> Callable[[], Node]:
        return lambda: visit.game and visit.snapshot and draw(visit.snapshot, visit.game)

    waiting = at_table(lambda *_: scores.waiting_place())
    store = page.session.store
    page.add(
        Section("summary", 10, at_table(scores.check_note)),
        Section("onward button", 10, at_table(lambda _, game: scores.onward_button(game))),
        Section("summary buttons", 90, waiting),
        Section("result buttons", 6, at_table(lambda _, game: scores.play_again_button(game))),
        Section("result buttons", 90, waiting),
        Section("score notes", 10, at_table(lambda snapshot, _: scores.score_notes(snapshot))),
        Section("statistics", 5, lambda: scores.statistics_panel(store.get(LIVE_RECORD))),
    )
    page.handle({actions.PLAY_AGAIN: lambda _: page.session.change_mode(is_ready=True)})
