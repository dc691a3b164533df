"""Today's deal: one hand that is the same for everyone on a date."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Annotated

from spades.app.features.daily.diary import DIARY, Result
from spades.app.features.review.par import find_par, our_points
from spades.app.play.change import Change
from spades.app.play.format_2_game import migrated_game
from spades.app.play.game import Game
from spades.app.play.lineup import Levels
from spades.app.play.mode import Mode
from spades.app.play.roster import Roster
from spades.app.play.session import Session
from spades.app.signal import Signal
from spades.app.storage.codec import require
from spades.app.storage.stored import Stored
from spades.engine.match import Match
from spades.engine.rules import Rules

_LEVELS = Levels("expert", "expert")  # these must never change, so that results can be compared


@dataclass(frozen=True)
class Daily(Mode):
    id = "daily"
    name = "the daily deal"
    plaque = "Daily deal"
    saving = "kept"
    is_recorded = True

    day: date

    def check_saved(self, game: Game) -> None:
        require(not game.keeps_score, "A day’s deal is a single hand.")


def daily_game(day: date) -> Game:
    deal = Match.start(Rules(), f"daily:{day.isoformat()}").hand.deal
    return Game(Match.single(Rules(), deal), Roster.solo(Rules(), _LEVELS), Daily(day))


def day_of(game: Game | None) -> date | None:
    """The date whose deal this is, if it is one."""
    return game.mode.day if game and isinstance(game.mode, Daily) else None


def _daily(game: Game) -> Game:
    require(day_of(game), "It isn’t a day’s deal.")
    return game


def _progress(game: Game | None) -> str:
    if game and game.hand.is_over:
        return "Finished"
    return "Half played" if game and game.is_partway else "Not begun"


DAILY_GAME: Stored[Game | None] = Stored(
    "daily-game", Annotated[Game, _daily] | None, None, "daily deal", _progress, {2: migrated_game}
)


class DailyDeals:
    """Records each day's first finish, and stores the deal when the player leaves it."""

    def __init__(self, session: Session, today: Callable[[], date]) -> None:
        self.par_wanted: Signal[[]] = Signal()  # `work_out_pars` has something new to do
        self.par_found: Signal[[]] = Signal()
        self._session, self._store, self._today = session, session.store, today
        session.changed.connect(self._follow, is_first=True)  # before the summary is drawn

    def todays_game(self) -> Game:
        """Today's deal, as the player left it."""
        today = self._today()
        return next((g for g in self._begun() if day_of(g) == today), None) or daily_game(today)

    def overdue_game(self) -> Game | None:
        """The unfinished deal of another day, if opening today's would discard it."""
        for game in self._begun()[:1]:
            day = day_of(game)
            if day and day != self._today() and game.is_partway:
                return None if self._store.get(DIARY).result(day) else game
        return None

    def work_out_pars(self) -> Iterator[None]:
        """Fill in every missing par, the latest first, in steps of a few milliseconds."""
        for result in reversed(self._store.get(DIARY).results):
            if result.par is None:
                game = daily_game(result.date)
                points = yield from find_par(game.hand, game.roster)
                self._store.set(DIARY, self._store.get(DIARY).with_par(result.date, points))
                self.par_found.emit()

    def _begun(self) -> list[Game]:
        """The daily deal that is open, if any, followed by the one that was last left."""
        games = (*self._session.side_games, self._store.get(DAILY_GAME))
        return [game for game in games if game and day_of(game)]

    def _follow(self, change: Change) -> None:
        if change.move and (game := change.move[1]).hand.is_over and (day := day_of(game)):
            result = Result(day, our_points(game.hand), game.is_helped)
            self._store.change(DIARY, lambda diary: diary.with_result(result))
            self.par_wanted.emit()
        for left in filter(day_of, change.dropped):
            self._store.set(DAILY_GAME, left)
