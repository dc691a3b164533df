"""The games in progress and the player's choices, saved after every change."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from spades.app.game import Game, game_record, read_game
from spades.app.lineup import Lineup, lineup_record, read_lineup
from spades.app.settings import Settings, read_settings, settings_record
from spades.app.signal import Signal
from spades.app.store import Store
from spades.bots import choose
from spades.engine.errors import IllegalMoveError, SpadesError
from spades.engine.match import Match
from spades.engine.moves import NIL, Bid, Move
from spades.engine.records import read_list
from spades.engine.seats import SEAT_NAMES, YOU
from spades.engine.shuffle import new_seed
from spades.engine.view import View


def read_main_game(record: Any) -> Game:
    game = read_game(record)
    if game.kind != "match":
        raise SpadesError("It holds a single hand, not a match.")
    return game


def read_asides(data: object) -> tuple[Game, ...]:
    games = tuple(map(read_game, read_list({"asides": data}, "asides", dict)))
    if any(game.match.seed for game in games):
        raise SpadesError("It holds a match, not a single hand.")
    return games


def _plain_move(view: View) -> Move:
    """A legal move that risks little: look at the cards, and bid near the average."""
    if view.ask == "bid":
        return Bid(min(view.legal_bids, key=lambda tricks: (tricks == NIL, abs(tricks - 3))))
    return view.legal_moves()[-1]


class Session:
    """The match, with any single hands opened over it. The topmost is the one on the table."""

    STORED = ("match", "asides", "settings", "lineup")

    def __init__(self, store: Store) -> None:
        self.store = store
        self.match: Game | None = None
        self.asides: tuple[Game, ...] = ()
        self.settings = Settings()
        self.lineup = Lineup()

        self.moved: Signal[[Game, Game]] = Signal()  # one new move: the game before and after
        self.jumped: Signal[[]] = Signal()  # any other change of position or of game
        self.dealing: Signal[[]] = Signal()  # the next `jumped` brings fresh cards
        self.dealt: Signal[[Game]] = Signal()  # fresh cards, just after `jumped`
        self.summary_left: Signal[[Game]] = Signal()  # the game as its summary showed it
        self.put_away: Signal[[Game]] = Signal()  # a game has left the session, finished or not
        self.aside_closed: Signal[[Game]] = Signal()  # just after `jumped` to what lay beneath
        self.settings_changed: Signal[[]] = Signal()
        self.bot_failed: Signal[[Exception]] = Signal()

    @property
    def game(self) -> Game | None:
        return self.asides[-1] if self.asides else self.match

    def load(self) -> None:
        """Take everything from the store, at start-up or because it changed under us."""
        self.settings = self.store.read("settings", read_settings) or Settings()
        self.lineup = self.store.read("lineup", read_lineup) or Lineup()
        self.match = self.store.read("match", read_main_game)
        watching = tuple(game for game in self.asides if game.kind == "watch")
        self.asides = (self.store.read("asides", read_asides) or ()) + watching
        self.settings_changed.emit()
        self.jumped.emit()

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
        self.settings_changed.emit()
        if changes.get("tram") and self.game:
            self._jump(Game.claiming_tram)

    def change_lineup(self, lineup: Lineup) -> None:
        self.lineup = lineup
        self.store.write("lineup", lineup_record(lineup))

    def start_match(self) -> None:
        """Deal a match with the chosen lineup, unless another tab has one going."""
        self.catch_up()
        if self.match is None:
            game = Game(Match.start(self.lineup.rules, new_seed()), self.lineup.levels)
            self._save_match(game)
            self._announce_jump(game, is_deal=True)

    def end_match(self) -> None:
        """Go back to the first screen."""
        if self.catch_up():
            return
        left, asides = self.match, self.asides
        self._save_asides(())
        self._save_match(None)
        if left and left.phase == "summary":
            self.summary_left.emit(left)
        for game in filter(None, (*asides, left)):
            self.put_away.emit(game)
        self.jumped.emit()

    def displaced_by(self, game: Game) -> tuple[Game, ...]:
        """One single hand of each kind can be open."""
        return tuple(other for other in self.asides if other.kind == game.kind)

    def open_aside(self, game: Game) -> None:
        """Put a single hand on the table, in place of any that it displaces."""
        self.catch_up()
        displaced = self.displaced_by(game)
        self._save_asides((*(other for other in self.asides if other not in displaced), game))
        self._announce_jump(game, is_deal=not game.hand.moves)

    def close_aside(self) -> None:
        if self.catch_up() or not self.asides:
            return
        left = self.asides[-1]
        self._save_asides(self.asides[:-1])
        if left.phase == "summary":
            self.summary_left.emit(left)
        self.put_away.emit(left)
        self.jumped.emit()
        self.aside_closed.emit(left)

    def make_move(self, move: Move) -> None:
        """The player's move. Raises `IllegalMoveError`, and then nothing has changed."""
        if game := self._current():
            turn = game.hand.turn
            if game.phase == "wait" and turn is not None:
                if turn == YOU or game.tram_from is not None or game.kind == "watch":
                    raise IllegalMoveError("This hand is playing itself.")
                raise IllegalMoveError(f"It’s {SEAT_NAMES[turn]}’s turn.")
            self._move(game, move)

    def step(self) -> None:
        """Make the next move that isn't the player's to choose."""
        game = self._current()
        if game and game.phase == "wait":
            self._move(game, game.standing_choice or self._bots_move(game))

    def undo(self) -> None:
        self._jump(Game.undone)

    def replay(self) -> None:
        self._jump(Game.replayed, is_deal=True)

    def mark_helped(self) -> None:
        if game := self._current():
            self._save(game.helped())

    def leave_summary(self) -> None:
        game = self._current()
        if game is None or game.phase != "summary":
            return
        if self.asides:
            self.close_aside()
            return
        following = game.continued()
        self._save(following)
        self.summary_left.emit(game)
        self._announce_jump(following, is_deal=not following.is_closed)

    def _current(self) -> Game | None:
        """The game to act on: none if another tab has moved on from what this one showed."""
        shown = self.game
        self.catch_up()
        return shown if shown == self.game else None

    def _bots_move(self, game: Game) -> Move:
        seat = game.hand.turn
        assert seat is not None
        view = game.hand.view(seat)
        if game.tram_from is not None:
            return view.legal_moves()[0]
        try:
            move = choose(game.levels.of(view.rules, seat), view)
            game.hand.after(move)
        except Exception as error:
            # A bot would fail the same way on every try, and the match would be stuck for good.
            self.bot_failed.emit(error)
            return _plain_move(view)
        return move

    def _move(self, game: Game, move: Move) -> None:
        after = game.after(move)
        if self.settings.tram:
            after = after.claiming_tram()
        self._save(after)
        self.moved.emit(game, after)

    def _jump(self, change: Callable[[Game], Game], is_deal: bool = False) -> None:
        if game := self._current():
            game = change(game)
            self._save(game)
            self._announce_jump(game, is_deal)

    def _announce_jump(self, game: Game, is_deal: bool) -> None:
        if is_deal:
            self.dealing.emit()
        self.jumped.emit()
        if is_deal:
            self.dealt.emit(game)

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
        self.store.write("asides", [game_record(g) for g in games if g.kind != "watch"] or None)
