"""The player's results at Today's deal, and their streak."""

import datetime
from datetime import date
from operator import attrgetter
from typing import Any, NamedTuple

from spades.app.storage.codec import Count, codec_for
from spades.app.storage.stored import Stored
from spades.app.words import counted

_RESULTS_KEPT = 30


class Result(NamedTuple):
    date: datetime.date
    points: int
    helped: bool
    par: int | None = None
    run_before: Count = 0  # days in a row just before this one that are no longer listed


class Diary(NamedTuple):
    """The latest results, and totals over all of them."""

    results: tuple[Result, ...] = ()  # in date order
    played: Count = 0
    best_streak: Count = 0

    def checked(self) -> "Diary":
        return self._replace(
            results=tuple(sorted(self.results[-_RESULTS_KEPT:], key=attrgetter("date")))
        )

    def result(self, day: date) -> Result | None:
        return next((result for result in self.results if result.date == day), None)

    def streak_on(self, day: date) -> int:
        """The number of days in a row that end on this day, or on the day before.

        Later results don't count, since a clock that was set wrong may have dated them.
        """
        return self._run_to(day.toordinal()) or self._run_to(day.toordinal() - 1)

    def with_result(self, new: Result) -> "Diary":
        """Add a result, unless its day already has one."""
        if self.result(new.date):
            return self
        diary = Diary(tuple(sorted((*self.results, new), key=attrgetter("date"))), self.played + 1)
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
        """Drop a result, and carry its streak over to the next day's `run_before`."""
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


def against_expert(lead: int) -> str:
    if lead == 0:
        return "level with Expert"
    return f"{counted(abs(lead), 'point')} {'ahead of' if lead > 0 else 'behind'} Expert"


def share_line(result: Result, today: date, streak: int, address: str) -> str:
    """The line to share. It leaves out the score, which would give away the contract or a nil."""
    outcome = "played" if result.par is None else against_expert(result.points - result.par)
    with_help = ", with help" if result.helped else ""
    run = f" {streak}-day streak." if streak > 1 else ""
    deal = "today’s deal" if result.date == today else "the daily deal"
    return f"♠ Spades, {deal} for {result.date}: {outcome}{with_help}.{run} {address}"


def _migrated(old: Any) -> Any:
    """Format 1 had no `run_before`, so it is worked out from the stored `streak`."""
    codec = codec_for(Diary)
    diary = codec.read({name: value for name, value in old.items() if name != "streak"})
    results = diary.results
    if results and diary.streak_on(results[-1].date) == len(results) < old["streak"]:
        oldest = results[0]._replace(run_before=old["streak"] - len(results))
        diary = diary._replace(results=(oldest, *results[1:]))
    return codec.write(diary)


DIARY = Stored(
    "daily", Diary, Diary(), "daily results", lambda d: counted(d.played, "day"), {2: _migrated}
)
