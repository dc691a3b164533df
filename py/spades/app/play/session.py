"""The games in progress and the player's choices, saved after every change."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from spades.app.features.challenges.link import challenge_of
from spades.app.features.statistics.totals import Statistics, read_statistics
from spades.app.play.change import Cause, Change
from spades.app.play.game import Game, game_record, read_game
from spades.app.play.lineup import Lineup, lineup_record, read_lineup
from spades.app.play.roster import YOU
from spades.app.play.settings import Settings, read_settings, settings_record
from spades.app.play.tables.saved import SavedTables, read_tables, tables_record
from spades.app.signal import Signal
from spades.app.storage.store import Store
from spades.engine.errors import IllegalMoveError, SpadesError
from spades.engine.match import Match
from spades.engine.moves import Move
from spades.engine.records import read_list
from spades.engine.seats import SEAT_NAMES
from spades.engine.shuffle import new_seed


def read_main_game(record: Any) -> Game:
    game = read_game(record)
    if not game.is_solo_match:
        raise SpadesError("It holds a single hand, not a match.")
    return game


def read_asides(data: object) -> tuple[Game, ...]:
    games = tuple(map(read_game, read_list({"asides": data}, "asides", dict)))
    if any(game.is_solo_match for game in games):
        raise SpadesError("It holds a match, not a single hand.")
    for game in games:
        challenge_of(game)  # raises if a challenge has parted from its link
    return games


def _with_unsaved(stored: tuple[Game, ...], shown: tuple[Game, ...]) -> tuple[Game, ...]:
    """The stored games, with each unsaved one put back beneath those that were opened over it."""
    games = list(stored)
    for place, game in enumerate(shown):
        if not game.kind.is_saved:
            over = {other.kind for other in shown[place:]}
            games.insert(next((i for i, g in enumerate(games) if g.kind in over), len(games)), game)
    return tuple(games)


class Session:
    """The match, with any other games opened over it. The topmost is the one on the table."""

    STORED = ("match", "asides", "settings", "lineup", "tables")

    def __init__(self, store: Store) -> None:
        self.store = store
        self.match: Game | None = None
        self.asides: tuple[Game, ...] = ()
        self.settings = Settings()
        self.lineup = Lineup()
        self.saved_tables: SavedTables = ()
        self.is_newcomer = False  # no match had been finished when this one was dealt or loaded

        self.changed: Signal[[Change]] = Signal()
        # Each sees the player's move before it is made, and may raise `IllegalMoveError`.
        self.vetoes: list[Callable[[Game, Move], None]] = []

    @property
    def game(self) -> Game | None:
        return self.asides[-1] if self.asides else self.match

    @property
    def way_back(self) -> str | None:
        """Where leaving the single hand on the table leads, in a button's words."""
        *_, beneath, top = (None, self.match, *self.asides)
        place = self.asides and top and (top.kind.leads_back_to or (beneath and beneath.mode.name))
        return f"Back to {place}" if place else None

    def load(self) -> None:
        """Take everything from the store, at start-up or because it changed under us."""
        before = self.game
        self.settings = self.store.read("settings", read_settings) or Settings()
        self.lineup = self.store.read("lineup", read_lineup) or Lineup()
        self.saved_tables = self.store.read("tables", read_tables) or ()
        self.match = self.store.read("match", read_main_game)
        self._note_newcomer()
        self.asides = _with_unsaved(self.store.read("asides", read_asides) or (), self.asides)
        self._announce(before, "load")

    def catch_up(self) -> bool:
        """Load what another tab has saved. True if there was anything."""
        is_behind = any(map(self.store.is_stale, self.STORED))
        if is_behind:
            self.load()
        return is_behind

    def change_settings(self, **changes: Any) -> None:
        self.catch_up()
        self.settings = replace(self.settings, **changes)
        self.store.write("settings", settings_record(self.settings))
        self._announce(self.game, "settings")
        if changes.get("tram"):
            self._change("claim", Game.claiming_tram)

    def change_lineup(self, lineup: Lineup) -> None:
        self.lineup = lineup
        self.store.write("lineup", lineup_record(lineup))
        self._announce(self.game, "settings")

    def change_tables(self, change: Callable[[SavedTables], SavedTables]) -> None:
        self.catch_up()
        self.saved_tables = tables = change(self.saved_tables)
        self.store.write("tables", tables_record(tables) if tables else None)
        self._announce(self.game, "settings")

    def start_match(self) -> None:
        """Deal a match with the chosen lineup, unless another tab has one going."""
        self.catch_up()
        if self.game is None:
            self._note_newcomer()
            self._save_match(Game(Match.start(self.lineup.rules, new_seed()), self.lineup.levels))
            self._announce(None, "deal")

    def end_match(self) -> None:
        """Go back to the first screen."""
        if not self.catch_up():
            before, dropped = self.game, tuple(filter(None, (*self.asides, self.match)))
            self._save_asides(())
            self._save_match(None)
            self._announce(before, "end", dropped)

    def displaced_by(self, game: Game) -> tuple[Game, ...]:
        """One single hand of each kind can be open."""
        return tuple(other for other in self.asides if other.kind == game.kind)

    def open_side_game(self, game: Game) -> None:
        """Put a single hand on the table, in place of any that it displaces."""
        self.catch_up()
        before, displaced = self.game, self.displaced_by(game)
        self._save_asides((*(other for other in self.asides if other not in displaced), game))
        self._announce(before, "open" if game.hand.moves else "deal")

    def leave_side_game(self) -> None:
        if not self.catch_up() and self.asides:
            left = self.asides[-1]
            self._save_asides(self.asides[:-1])
            self._announce(left, "leave", (left,))

    def make_move(self, move: Move) -> None:
        """The player's move. Raises `IllegalMoveError`, and then nothing has changed."""
        game = self.game
        for veto in self.vetoes:
            if game:
                veto(game, move)
        if game and game.phase == "wait" and (turn := game.hand.turn) is not None:
            if turn == YOU or game.tram_from is not None or game.is_watched:
                raise IllegalMoveError("This hand is playing itself.")
            raise IllegalMoveError(f"It’s {SEAT_NAMES[turn]}’s turn.")
        self.step(move)

    def step(self, move: Move) -> None:
        """The move of whichever seat is on turn."""
        claim = Game.claiming_tram if self.settings.tram else lambda game: game
        self._change("move", lambda game: claim(game.after(move)))

    def undo(self) -> None:
        self._change("undo", Game.undone)

    def replay(self) -> None:
        self._change("deal", Game.replayed)

    def mark_helped(self) -> None:
        self._change("help", Game.helped)

    def leave_summary(self) -> None:
        if (game := self._current()) and game.phase == "summary":
            self._change("onward", Game.continued) if game.keeps_score else self.leave_side_game()

    def _note_newcomer(self) -> None:
        totals = self.store.read("statistics", read_statistics) or Statistics()
        self.is_newcomer = not (totals.unaided.matches.played or totals.helped.matches.played)

    def _current(self) -> Game | None:
        """The game to act on: none if another tab has moved on from what this one showed."""
        shown = self.game
        self.catch_up()
        return shown if shown == self.game else None

    def _change(self, cause: Cause, change: Callable[[Game], Game]) -> None:
        if game := self._current():
            self._save(change(game))
            self._announce(game, cause)

    def _announce(self, before: Game | None, cause: Cause, dropped: tuple[Game, ...] = ()) -> None:
        self.changed.emit(Change(before, self.game, cause, dropped))

    def _save(self, game: Game) -> None:
        if self.asides:
            self._save_asides((*self.asides[:-1], game))
        else:
            self._save_match(game)

    def _save_match(self, game: Game | None) -> None:
        self.match = game
        self.store.write("match", game and game_record(game))

    def _save_asides(self, games: tuple[Game, ...]) -> None:
        self.asides = games
        self.store.write("asides", [game_record(g) for g in games if g.kind.is_saved] or None)
