"""Today's deal: the same hand for everyone on a date, and the player's results at it."""

from datetime import date
from typing import NamedTuple

from spades.app.features.statistics.fields import read_date, read_number, read_par, read_points
from spades.app.kinds import DAILY
from spades.app.play.game import Game, read_game
from spades.app.play.lineup import Levels
from spades.engine.errors import SpadesError
from spades.engine.match import Match
from spades.engine.records import Record, read_field, read_list
from spades.engine.rules import Rules

_RESULTS_KEPT = 30
_LEVELS = Levels("expert", "expert")  # in every version, so that results can be compared


def daily_game(day: date) -> Game:
    deal = Match.start(Rules(), f"daily:{day.isoformat()}").hand.deal
    return Game(Match.single(Rules(), deal), _LEVELS, DAILY, str(day))


def day_of(game: Game) -> date | None:
    """The date whose deal this is, if it is one."""
    try:
        return date.fromisoformat(game.label) if game.kind.is_dated else None
    except ValueError:
        return None


def read_daily_game(record: Record) -> Game:
    game = read_game(record)
    if day_of(game) is None:
        raise SpadesError("It isn’t a day’s deal.")
    return game


class Result(NamedTuple):
    date: date
    points: int
    helped: bool
    par: int | None = None
    run_before: int = 0  # days in a row up to the day before, whose results are no longer kept


def _date_of(result: Result) -> date:
    return result.date


class Diary(NamedTuple):
    results: tuple[Result, ...] = ()  # in date order
    played: int = 0
    best_streak: int = 0

    def result(self, day: date) -> Result | None:
        return next((result for result in self.results if result.date == day), None)

    def streak_on(self, day: date) -> int:
        """A streak lives until a whole day has gone by unplayed.

        Later results don't count, since a clock that was set wrong may have dated them.
        """
        return self._run_to(day.toordinal()) or self._run_to(day.toordinal() - 1)

    def with_result(self, new: Result) -> "Diary":
        """Only a day's first finish counts."""
        if self.result(new.date):
            return self
        diary = Diary(tuple(sorted((*self.results, new), key=_date_of)), self.played + 1)
        runs = (diary._run_to(result.date.toordinal()) for result in diary.results)
        diary = diary._replace(best_streak=max(self.best_streak, *runs))
        return diary._without(self.results[0]) if len(diary.results) > _RESULTS_KEPT else diary

    def _run_to(self, last_day: int) -> int:
        """Days played in a row, ending with the day of this ordinal."""
        by_day = {result.date.toordinal(): result for result in self.results}
        run = 0
        while result := by_day.get(last_day - run):
            run += 1
            if result.run_before:
                return run + result.run_before
        return run

    def _without(self, old: Result) -> "Diary":
        run = self._run_to(old.date.toordinal())
        results = (
            result._replace(run_before=run) if (result.date - old.date).days == 1 else result
            for result in self.results
            if result != old
        )
        return self._replace(results=tuple(results))

    def with_par(self, day: date, par: int) -> "Diary":
        results = (old._replace(par=par) if old.date == day else old for old in self.results)
        return self._replace(results=tuple(results))


def against_expert(gap: int) -> str:
    if gap == 0:
        return "level with Expert"
    points = "1 point" if abs(gap) == 1 else f"{abs(gap)} points"
    return f"{points} {'ahead of' if gap > 0 else 'behind'} Expert"


def share_line(result: Result, today: date, streak: int, address: str) -> str:
    """It gives the gap and not the score, which would give away the contract or a nil."""
    outcome = "played" if result.par is None else against_expert(result.points - result.par)
    with_help = ", with help" if result.helped else ""
    run = f" {streak}-day streak." if streak > 1 else ""
    deal = "today’s deal" if result.date == today else "the daily deal"
    return f"♠ Spades, {deal} for {result.date}: {outcome}{with_help}.{run} {address}"


def diary_record(diary: Diary) -> Record:
    results = [{**result._asdict(), "date": result.date.isoformat()} for result in diary.results]
    streak = diary.streak_on(diary.results[-1].date) if diary.results else 0
    return {**diary._asdict(), "results": results, "streak": streak}


def read_diary(record: object) -> Diary:
    found = map(_read_result, read_list(record, "results", dict)[-_RESULTS_KEPT:])
    results = tuple(sorted(found, key=_date_of))
    diary = Diary(results, read_number(record, "played"), read_number(record, "best_streak"))
    # Without `run_before`, only `streak` tells of a run that began before the oldest result.
    streak = read_number(record, "streak")
    if results and diary.streak_on(results[-1].date) == len(results) < streak:
        oldest = results[0]._replace(run_before=streak - len(results))
        return diary._replace(results=(oldest, *results[1:]))
    return diary


def _read_result(record: Record) -> Result:
    return Result(
        read_date(record),
        read_points(record, "points"),
        read_field(record, "helped", bool),
        read_par(record),
        read_number(record, "run_before") if "run_before" in record else 0,
    )
