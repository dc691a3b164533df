"""Today's deal: the same hand for everyone on a date, and the player's results at it."""

from datetime import date
from typing import NamedTuple

from spades.app.game import Game, read_game
from spades.app.lineup import Levels
from spades.app.records.fields import read_date, read_number, read_par, read_points
from spades.bots import LEVELS
from spades.engine.errors import SpadesError
from spades.engine.match import Match
from spades.engine.records import Record, read_field, read_list
from spades.engine.rules import Rules

_RESULTS_KEPT = 30


def daily_game(day: date) -> Game:
    deal = Match.start(Rules(), f"daily:{day.isoformat()}").hand.deal
    return Game(Match.single(Rules(), deal), Levels(LEVELS[-1], LEVELS[-1]), "daily", str(day))


def day_of(game: Game) -> date | None:
    """The date whose deal this is, if it is one."""
    try:
        return date.fromisoformat(game.label) if game.kind == "daily" else None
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


class Diary(NamedTuple):
    results: tuple[Result, ...] = ()  # in date order
    played: int = 0
    streak: int = 0  # days in a row, up to the latest result
    best_streak: int = 0

    def result(self, day: date) -> Result | None:
        return next((result for result in self.results if result.date == day), None)

    def streak_on(self, day: date) -> int:
        """A streak lives until a whole day has gone by unplayed."""
        return self.streak if self.results and (day - self.results[-1].date).days <= 1 else 0

    def with_result(self, new: Result) -> "Diary":
        """Only a day's first finish counts."""
        if self.result(new.date):
            return self
        results = sorted((*self.results, new), key=lambda result: result.date)
        # A day can be finished late, or early by a wrong clock, so count back from the latest.
        streak = 1
        while (
            streak < len(results) and (results[-1].date - results[-streak - 1].date).days == streak
        ):
            streak += 1
        if streak == len(results):
            streak = max(streak, self.streak + 1)  # it began before the results that are kept
        best = max(streak, self.best_streak)
        return Diary(tuple(results[-_RESULTS_KEPT:]), self.played + 1, streak, best)

    def with_par(self, day: date, par: int) -> "Diary":
        results = (old._replace(par=par) if old.date == day else old for old in self.results)
        return self._replace(results=tuple(results))


def against_expert(gap: int) -> str:
    if gap == 0:
        return "level with Expert"
    points = "1 point" if abs(gap) == 1 else f"{abs(gap)} points"
    return f"{points} {'ahead of' if gap > 0 else 'behind'} Expert"


def share_line(result: Result, streak: int, address: str) -> str:
    """It gives the gap and not the score, which would give away the contract or a nil."""
    outcome = "played" if result.par is None else against_expert(result.points - result.par)
    with_help = ", with help" if result.helped else ""
    run = f" {streak}-day streak." if streak > 1 else ""
    return f"♠ Spades, today’s deal for {result.date}: {outcome}{with_help}.{run} {address}"


def diary_record(diary: Diary) -> Record:
    results = [{**result._asdict(), "date": result.date.isoformat()} for result in diary.results]
    return {**diary._asdict(), "results": results}


def read_diary(record: object) -> Diary:
    results = (
        Result(read_date(r), read_points(r, "points"), read_field(r, "helped", bool), read_par(r))
        for r in read_list(record, "results", dict)[-_RESULTS_KEPT:]
    )
    return Diary(
        tuple(sorted(results, key=lambda result: result.date)),
        *(read_number(record, name) for name in ("played", "streak", "best_streak")),
    )
