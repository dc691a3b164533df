"""Follows the session and keeps the records.

Each record has its own key, which an ordinary move never touches. Every change starts from what
is stored now, not from a copy in memory, so two tabs add to each other's records.
"""

from collections.abc import Callable, Generator, Iterator
from datetime import date

from spades.app.features.daily.diary import (
    Diary,
    Result,
    daily_game,
    day_of,
    diary_record,
    read_daily_game,
    read_diary,
)
from spades.app.features.fair_deals.seeds import EndedMatch, read_seeds, seeds_record
from spades.app.features.review.par import our_points, par_steps
from spades.app.features.statistics.history import History, PastHand, history_record, read_history
from spades.app.features.statistics.totals import (
    Statistics,
    hand_id,
    read_statistics,
    statistics_record,
)
from spades.app.play.change import Change
from spades.app.play.game import Game, game_record
from spades.app.play.lineup import Levels
from spades.app.play.session import Session
from spades.app.signal import Signal
from spades.engine.errors import SpadesError
from spades.engine.hand import Hand


class Keeper:
    def __init__(self, session: Session, today: Callable[[], date]) -> None:
        self.session = session
        self.today = today
        self.par_wanted: Signal[[]] = Signal()  # `work_out_pars` has something new to do
        self.par_found: Signal[[]] = Signal()
        self._store = session.store
        session.changed.connect(self._follow)

    def statistics(self) -> Statistics:
        return self._store.read("statistics", read_statistics) or Statistics()

    def history(self) -> History:
        return self._store.read("history", read_history) or ()

    def diary(self) -> Diary:
        return self._store.read("daily", read_diary) or Diary()

    def ended_matches(self) -> tuple[EndedMatch, ...]:
        """Oldest first. The seed of a match still in play is never among them."""
        match = self.session.match
        others = self._ended_apart_from(match)
        return (*others, self._as_ended(match)) if match and match.is_closed else others

    def reset(self) -> None:
        """Daily results stay, or a day's first finish could be wiped and played again."""
        for name in ("statistics", "history", "rating"):
            self._store.write(name, None)

    def todays_game(self) -> Game:
        """Today's deal, as the player left it."""
        today = self.today()
        begun = (game for game in self._dailies_begun() if day_of(game) == today)
        return next(begun, None) or daily_game(today)

    def overdue_game(self) -> Game | None:
        """Another day's deal, left partway with no result, which today's would replace."""
        for game in self._dailies_begun()[:1]:
            day = day_of(game)
            if day and day != self.today() and game.is_partway and not self.diary().result(day):
                return game
        return None

    def work_out_pars(self) -> Iterator[None]:
        """Fill in every missing par, pausing after each small step so that it can be sliced."""
        for result in reversed(self.diary().results):
            if result.par is None:
                game = daily_game(result.date)
                par = yield from _par(game.hand, game.levels)
                self._store.write("daily", diary_record(self.diary().with_par(result.date, par)))
                self.par_found.emit()
        yield
        for past in self.history():
            if past.par is None:
                yield
                try:
                    hand = past.replayed()
                except SpadesError:
                    continue  # its Review button says what is wrong
                self._record_par(past.id, (yield from _par(hand, past.levels)))

    def _dailies_begun(self) -> list[Game]:
        """The one that is open, and then the one that was last left."""
        self.session.catch_up()
        games = (*self.session.side_games, self._store.read("daily-game", read_daily_game))
        return [game for game in games if game and day_of(game)]

    def _follow(self, change: Change) -> None:
        if change.move:
            after = change.move[1]
            self._record_daily(after)
            if after.kind.is_match and after.match.is_over:
                self._record_seed(after, EndedMatch.of(after, self.today()))
        for game in (change.before,) if change.cause == "onward" else change.dropped:
            if game and game.is_solo_match and game.phase == "summary":
                self._record_hand(game)
        for game in change.dropped:
            self._put_away(game)

    def _record_hand(self, game: Game) -> None:
        statistics = self.statistics()
        if hand_id(game) not in statistics.counted:
            self._store.write("statistics", statistics_record(statistics.with_hand(game)))
            past = PastHand.of(game, self.today(), self.session.saved_tables)
            history = (*self.history(), past)
            self._store.write("history", history_record(history))
            self.par_wanted.emit()

    def _record_par(self, past_id: str, par: int) -> None:
        history = list(self.history())
        for index, past in enumerate(history):
            if past.id == past_id and past.par is None:
                history[index] = past._replace(par=par)
                self._store.write("history", history_record(tuple(history)))
                statistics = self.statistics().with_par_gap(past.points - par, past.helped)
                self._store.write("statistics", statistics_record(statistics))
        self.par_found.emit()

    def _record_daily(self, game: Game) -> None:
        if game.hand.is_over and (day := day_of(game)):
            result = Result(day, our_points(game.hand), game.is_helped)
            self._store.write("daily", diary_record(self.diary().with_result(result)))
            self.par_wanted.emit()

    def _put_away(self, game: Game) -> None:
        if day_of(game):
            self._store.write("daily-game", game_record(game))
        elif game.is_solo_match:
            self._record_seed(game, self._as_ended(game))
            statistics = self.statistics()
            if not game.hand.is_over and hand_id(game) not in statistics.counted:
                self._store.write("statistics", statistics_record(statistics.with_deal(game)))

    def _record_seed(self, game: Game, ended: EndedMatch) -> None:
        self._store.write("seeds", seeds_record((*self._ended_apart_from(game), ended)))

    def _as_ended(self, game: Game) -> EndedMatch:
        """A finished match has the date of its last card, and an abandoned one has today's."""
        dates = []
        if game.match.is_over:
            dates = [ended.date for ended in self._seeds() if ended.seed == game.match.seed]
            # A save from a version that didn't note the date still lists its last hand.
            dates = dates or [past.date for past in self.history() if past.id == hand_id(game)]
        return EndedMatch.of(game, dates[0] if dates else self.today())

    def _ended_apart_from(self, game: Game | None) -> tuple[EndedMatch, ...]:
        return tuple(ended for ended in self._seeds() if ended.seed != (game and game.match.seed))

    def _seeds(self) -> tuple[EndedMatch, ...]:
        return self._store.read("seeds", read_seeds) or ()


def _par(hand: Hand, levels: Levels) -> Generator[None, None, int]:
    played = hand
    for played in par_steps(hand, levels):  # noqa: B007
        yield
    return our_points(played)
