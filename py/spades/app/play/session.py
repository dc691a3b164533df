"""The games in progress and the player's choices, saved after every change."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Any, TypeVar

from spades.app.play.automatic import automatic_play
from spades.app.play.change import Cause, Change
from spades.app.play.format_2_game import migrated_game
from spades.app.play.game import Game
from spades.app.play.lineup import LINEUP, Lineup
from spades.app.play.mode import Mode
from spades.app.play.profile import PROFILE, Profile
from spades.app.play.roster import Roster
from spades.app.play.settings import SETTINGS, Settings
from spades.app.play.tables.saved import TABLES, SavedTables
from spades.app.signal import Signal
from spades.app.storage.codec import require
from spades.app.storage.store import Store
from spades.app.storage.stored import Stored
from spades.app.words import counted
from spades.engine.errors import IllegalMoveError
from spades.engine.match import Match
from spades.engine.moves import Move
from spades.engine.rules import Rules
from spades.engine.shuffle import new_seed

_T = TypeVar("_T")


def _solo_match(game: Game) -> Game:
    require(game.is_solo_match and game.keeps_score, "It holds a single hand, not a match.")
    return game


def _side_game(game: Game) -> Game:
    require(not game.is_solo_match, "It holds a match, not a single hand.")
    return game


def progress(game: Game | None) -> str:
    """How far a match has come, for Import's list."""
    if game is None:
        return "None"
    return "Finished" if game.match.is_over else f"At hand {len(game.match.hands)}"


MATCH: Stored[Game | None] = Stored(
    "match", Annotated[Game, _solo_match] | None, None, "match", progress, {2: migrated_game}
)
SIDE_GAMES: Stored[tuple[Game, ...]] = Stored(
    "asides",
    tuple[Annotated[Game, _side_game], ...],
    (),
    "other open games",
    lambda games: counted(len(games), "game"),
    {2: lambda games: list(map(migrated_game, games))},
)


class Session:
    """The solo match, with any side games opened over it. The topmost is the one on the table."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.match: Game | None = None
        self.side_games: tuple[Game, ...] = ()
        self.changed: Signal[[Change]] = Signal()

    @property
    def game(self) -> Game | None:
        """With every card. What is shown or spoken comes from `Game.seen`."""
        return self.side_games[-1] if self.side_games else self.match

    @property
    def settings(self) -> Settings:
        return self.store.get(SETTINGS)

    @property
    def profile(self) -> Profile:
        return self.store.get(PROFILE)

    @property
    def lineup(self) -> Lineup:
        return self.store.get(LINEUP)

    @property
    def saved_tables(self) -> SavedTables:
        return self.store.get(TABLES)

    @property
    def way_back(self) -> str | None:
        """Where leaving the side game on the table leads, in a button's words."""
        *_, beneath, top = (None, self.match, *self.side_games)
        place = self.side_games and top and (top.mode.way_back or (beneath and beneath.mode.name))
        return f"Back to {place}" if place else None

    def load(self) -> None:
        """Read everything afresh: at start-up, after an import, or after another tab has played."""
        before = self.game
        self.store.forget()
        self.match = self.store.get(MATCH)
        games = list(self.store.get(SIDE_GAMES))
        # An unsaved game goes back beneath those that were opened over it.
        for place, game in enumerate(self.side_games):
            if game.mode.saving == "never":
                over = {other.mode.id for other in self.side_games[place:]}
                above = (index for index, other in enumerate(games) if other.mode.id in over)
                games.insert(next(above, len(games)), game)
        self.side_games = tuple(games)
        self._announce(before, "load")

    def choose(self, stored: Stored[_T], value: _T) -> None:
        """Save one of the player's choices, and have the screen follow it."""
        self.store.set(stored, value)
        self._announce(self.game, "settings")

    def change_settings(self, **changes: Any) -> None:
        self.choose(SETTINGS, replace(self.settings, **changes))
        if changes.get("tram"):
            self.change("claim", Game.claiming_tram)

    def start_match(self) -> None:
        """Deal a match with the chosen lineup, unless a game is on the table."""
        if self.game is None:
            rules, levels = self.lineup
            self._deal_match(rules, Roster.solo(rules, levels))

    def play_again(self) -> None:
        """Follow a finished match with another, under the same rules and levels."""
        if (last := self.game) and last.is_solo_match and last.is_closed:
            self.end_match()
            self._deal_match(last.match.rules, last.roster)

    def end_match(self) -> None:
        """Drop every game, and go back to the first screen."""
        before, dropped = self.game, tuple(filter(None, (*self.side_games, self.match)))
        self._save_side_games(())
        self._save_match(None)
        self._announce(before, "end", dropped)

    def displaced_by(self, game: Game) -> tuple[Game, ...]:
        """One side game of each mode can be open."""
        return tuple(other for other in self.side_games if other.mode.id == game.mode.id)

    def open_side_game(self, game: Game) -> None:
        before, displaced = self.game, self.displaced_by(game)
        self._save_side_games((*(g for g in self.side_games if g not in displaced), game))
        is_deal = not game.hand.moves and game.phase != "lobby"
        self._announce(before, "deal" if is_deal else "open", displaced)

    def leave_side_game(self) -> None:
        if self.side_games:
            left = self.side_games[-1]
            self._save_side_games(self.side_games[:-1])
            self._announce(left, "leave", (left,))

    def close_side_game(self, kind: type[Mode]) -> None:
        """Leave the game of this mode, even from beneath another."""
        if isinstance(self.game and self.game.mode, kind):
            self.leave_side_game()
        elif closed := tuple(game for game in self.side_games if isinstance(game.mode, kind)):
            self._save_side_games(tuple(game for game in self.side_games if game not in closed))
            self._announce(self.game, "settings", closed)

    def make_move(self, move: Move) -> None:
        """A person's move. Raises `IllegalMoveError`, and then nothing has changed."""
        if game := self.game:
            game.mode.check_move(game, move)
            if game.phase in ("wait", "hand-over") and (turn := game.hand.turn) is not None:
                if turn == game.viewer or game.tram_from is not None or game.is_watched:
                    raise IllegalMoveError("This hand is playing itself.")
                raise IllegalMoveError(f"It’s {game.roster.whose(turn)} turn.")
        self.step(move)

    def step(self, move: Move) -> None:
        """The move of whichever seat is on turn."""
        claim = Game.claiming_tram if self.settings.tram else lambda game: game
        self.change("move", lambda game: claim(game.after(move)))

    def undo(self) -> None:
        """Back past any card that would only play itself again."""

        def undone(game: Game) -> Game:
            game = game.undone()
            return undone(game) if game.can_undo and automatic_play(game, self.settings) else game

        self.change("undo", undone)

    def replay(self) -> None:
        self.change("deal", Game.replayed)

    def mark_helped(self) -> None:
        self.change("help", Game.helped)

    def change_mode(self, **changes: Any) -> None:
        """Change the data that the mode of the game on the table holds."""
        self.change("mode", lambda game: game._replace(mode=replace(game.mode, **changes)))

    def leave_summary(self) -> None:
        if (game := self.game) and game.phase == "summary":
            self.change("onward", Game.continued) if game.keeps_score else self.leave_side_game()

    def change(self, cause: Cause, change: Callable[[Game], Game]) -> None:
        """Change the game on the table, save it and announce it."""
        if before := self.game:
            game = change(before)
            game = game._replace(mode=game.mode.following(game, cause))
            if self.side_games:
                self._save_side_games((*self.side_games[:-1], game))
            else:
                self._save_match(game)
            self._announce(before, cause)

    def _deal_match(self, rules: Rules, roster: Roster) -> None:
        self._save_match(Game(Match.start(rules, new_seed()), roster))
        self._announce(None, "deal")

    def _announce(self, before: Game | None, cause: Cause, dropped: tuple[Game, ...] = ()) -> None:
        self.changed.emit(Change(before, self.game, cause, dropped, self.profile))

    def _save_match(self, game: Game | None) -> None:
        self.match = game
        self.store.set(MATCH, game)

    def _save_side_games(self, games: tuple[Game, ...]) -> None:
        self.side_games = games
        self.store.set(SIDE_GAMES, tuple(game for game in games if game.mode.saving != "never"))
