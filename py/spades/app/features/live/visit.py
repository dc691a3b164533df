"""This browser's place at a live table: sitting down, playing through the session, and leaving."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from spades.app.features.live.following import followed, lobby_game
from spades.app.features.live.link import LiveLink
from spades.app.features.live.mode import Live
from spades.app.features.live.results import count_results, note_result, result_of
from spades.app.features.live.services import Services
from spades.app.features.live.table.commands import LiveTable
from spades.app.features.live.table.saved import SAVED_TABLE, Save, SavedTable
from spades.app.features.live.table.snapshot import Snapshot
from spades.app.play.game import Game
from spades.app.play.session import Session
from spades.app.signal import Signal
from spades.app.storage.store import Store
from spades.engine.errors import SpadesError

# Calls back with services of a table's own, once the libraries and the table's lock are in hand.
Connect = Callable[[Callable[[Services], object]], object]
ENDED = ("turned-away", "finished", "dropped")


class Visit:
    """The table runs on while another game is on the screen, so that nobody else is held up."""

    def __init__(self, session: Session, store: Store, connect: Connect) -> None:
        """`store` is the table's own, since it is written even while this tab rests."""
        self.table: LiveTable | None = None
        self.changed: Signal[[]] = Signal()
        self.failed: Signal[[SpadesError]] = Signal()  # the table couldn't be opened
        self.moved_away: Signal[[]] = Signal()  # another tab has the table now
        self._session, self._store, self._connect = session, store, connect
        self._attempt: object = None  # the sitting down that is under way
        self._is_hidden = self._is_away = False
        session.changed.connect(lambda _: self._follow())

    @property
    def snapshot(self) -> Snapshot | None:
        return self.table.snapshot if self.table else None

    @property
    def game(self) -> Game | None:
        """The live game, if it is the one on the screen."""
        game = self._session.game
        return game if game and isinstance(game.mode, Live) else None

    @property
    def saved(self) -> SavedTable | None:
        if self.table is None:
            self._store.forget_changed(SAVED_TABLE)
        return self._store.get(SAVED_TABLE)

    @property
    def storage_failure(self) -> str | None:
        return self._store.failure

    def open(self) -> None:
        profile, (rules, levels) = self._session.profile, self._session.lineup
        self._sit(partial(LiveTable.open, profile=profile, rules=rules, level=levels.opponents))

    def join(self, link: LiveLink) -> None:
        self._sit(partial(LiveTable.join, profile=self._session.profile, link=link))

    def knock_again(self) -> None:
        if self.table:
            self.join(self.table.snapshot.link)

    def come_back(self) -> None:
        """To the table that is running, or else to the one that is saved."""

        def resume(services: Services, save: Save) -> LiveTable:
            if (saved := self.saved) is None:
                raise SpadesError("You no longer have a seat there.")
            return LiveTable(services, save, saved)

        if self.table:
            self._session.open_side_game(lobby_game())
        else:
            self._sit(resume, keeps_seat=True)

    def leave(self) -> None:
        """For good."""
        if table := self.table:
            self.table = None
            _take_leave(table)
            self._store.set(SAVED_TABLE, None)
        self.stop()

    def stop(self) -> None:
        """Keep the seat, but stop running the table in this tab."""
        if self.table:
            self.table.close()
        self.table = self._attempt = None
        self._session.close_side_game(Live)
        self.changed.emit()

    def give_way(self) -> None:
        if self.table or self._attempt:
            self.stop()
            self.moved_away.emit()

    def set_hidden(self, is_hidden: bool) -> None:
        """Whether the tab is in the background or under the cover."""
        self._is_hidden = is_hidden
        self._follow()

    def reconnect(self) -> None:
        if self.table:
            self.table.reconnect()

    def offer_rules(self) -> None:
        """In the opener's lobby, the rules follow House rules."""
        table, rules = self.table, self._session.lineup.rules
        if table and table.snapshot.is_arranging and table.snapshot.rules != rules:
            table.set_rules(rules)

    def count_results(self) -> None:
        count_results(self._store, self._session.store)

    def _sit(self, make: Callable[[Services, Save], LiveTable], keeps_seat: bool = False) -> None:
        def sit(services: Services) -> None:
            if self._attempt is not attempt:
                return
            if not keeps_seat and (old := self.saved):
                self._connect(partial(_leave_saved, old))
            try:
                self._run(attempt, make(services, partial(self._save, attempt)))
            except SpadesError as error:
                self.stop()
                self.failed.emit(error)

        if self.table:
            self.leave()
        self._attempt = attempt = object()
        self._session.open_side_game(lobby_game())
        self.changed.emit()
        self._connect(sit)

    def _run(self, attempt: object, table: LiveTable) -> None:
        if self._attempt is attempt:
            self.table, self._is_away = table, False
            table.on_change(partial(self._table_changed, table))
            self._table_changed(table)
        else:
            table.close()

    def _save(self, attempt: object, saved: SavedTable) -> None:
        if self._attempt is not attempt:
            return
        # A tab that was frozen may hear from a relay before it hears that its lock is gone.
        if self._store.has_changed(SAVED_TABLE):
            self.give_way()
        else:
            self._store.set(SAVED_TABLE, saved)

    def _table_changed(self, table: LiveTable) -> None:
        if table is not self.table:
            return
        snapshot = table.snapshot
        if result := result_of(snapshot):
            note_result(self._store, result)
            self.count_results()
        if snapshot.phase in ENDED:
            table.close()
            self._store.set(SAVED_TABLE, None)
        elif snapshot.is_arranging and snapshot.knocks and snapshot.open_seats:
            self._welcome(table)
        self._follow()
        self.changed.emit()

    def _welcome(self, table: LiveTable) -> None:
        """Guests sit down unasked, until one is turned away, who could knock under a new key."""
        if (saved := self.saved) and not saved.table.turned_away:
            table.admit(table.snapshot.knocks[0].person.key)

    def _follow(self) -> None:
        """Tell the table what the player has done, and then show what the table has done."""
        if (table := self.table) is None:
            return
        table.set_claims_tram(self._session.settings.tram)
        if (is_away := self._is_hidden or self.game is None) != self._is_away:
            self._is_away = is_away
            table.set_away(is_away)
        if game := self.game:
            _pass_on(game, table)
        if (game := self.game) and (change := followed(game, table.snapshot)):
            cause, after = change
            self._session.change(cause, lambda _: after)


def _pass_on(game: Game, table: LiveTable) -> None:
    snapshot, mode = table.snapshot, game.mode
    assert isinstance(mode, Live)
    if mode.deal != snapshot.deal:
        return
    if snapshot.may_move and snapshot.hand and len(game.hand.moves) > len(snapshot.hand.moves):
        table.move(game.hand.moves[-1])
    elif mode.is_ready and mode.finished and not snapshot.is_ready:
        table.ready()


def _take_leave(table: LiveTable) -> None:
    """The table stays connected until a relay has taken the news."""

    def close_once_heard() -> None:
        snapshot = table.snapshot
        if snapshot.is_delivered and any(state == "working" for _, state in snapshot.relays):
            table.close()

    table.leave()
    table.on_change(close_once_heard)


def _leave_saved(saved: SavedTable, services: Services) -> None:
    with suppress(SpadesError):
        _take_leave(LiveTable(services, lambda _: None, saved))
