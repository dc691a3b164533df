"""The player's own clear mistakes, which come back as puzzles until they are solved."""

from collections.abc import Generator, Iterator
from datetime import date, timedelta
from typing import Annotated, NamedTuple

from spades.app.features.puzzles.puzzle import Loss, Puzzle, position_id, puzzle_record
from spades.app.features.puzzles.stakes import figure_between
from spades.app.features.review.outcomes import mean_outcome
from spades.app.features.review.pricing import Pricing
from spades.app.features.review.verdicts import Verdict, rounded
from spades.app.storage.codec import Count, latest
from spades.app.storage.store import Store
from spades.app.storage.stored import Stored
from spades.engine.hand import Hand
from spades.engine.records import Record

LEAST_COST = 10  # points: a smaller slip makes a poor puzzle
MOST_WAITING, MOST_SOLVED = 30, 200
DAYS_AFTER_A_MISS = (1, 3, 7)  # the last applies to every further miss


class Mistake(NamedTuple):
    id: str
    cost: Count
    puzzle: Record  # read only when it is opened, since that replays the hand
    misses: Count = 0
    missed_on: date | None = None

    def days_to_wait(self, today: date) -> int:
        # A date ahead of today comes from a wrong clock, and must not hold it back for good.
        if self.missed_on is None or self.missed_on > today:
            return 0
        gap = DAYS_AFTER_A_MISS[min(self.misses, len(DAYS_AFTER_A_MISS)) - 1]
        return max((timedelta(gap) - (today - self.missed_on)).days, 0)


class Mistakes(NamedTuple):
    waiting: Annotated[tuple[Mistake, ...], latest(MOST_WAITING)] = ()  # oldest first
    # Their ids are kept, so that another review of the same hand doesn't bring one back.
    solved: Annotated[tuple[str, ...], latest(MOST_SOLVED)] = ()

    def with_answer(self, puzzle_id: str, is_right: bool, today: date) -> "Mistakes":
        """Record an answer to a mistake that is due. Right solves it, and wrong postpones it."""
        due = (m for m in self.waiting if m.id == puzzle_id and not m.days_to_wait(today))
        if (mistake := next(due, None)) is None:
            return self
        others = tuple(other for other in self.waiting if other != mistake)
        if is_right:
            return Mistakes(others, (*self.solved, puzzle_id)[-MOST_SOLVED:])
        missed = mistake._replace(misses=mistake.misses + 1, missed_on=today)
        return self._replace(waiting=(*others, missed))


MISTAKES = Stored(
    "mistakes", Mistakes, Mistakes(), "mistakes", lambda m: f"{len(m.waiting)} to solve"
)


def keep_mistake(store: Store, position: Hand, pricing: Pricing) -> Iterator[None]:
    """Store a priced decision as a puzzle, if the move that was made is a clear mistake.

    `position` is the hand before that move. A later call for the same position updates its prices,
    or drops it if it is no longer a mistake. It yields every few milliseconds.
    """
    verdict = pricing.verdict
    if verdict is None or position.ask not in ("bid", "play"):
        return
    cost, record = round(verdict.cost.mean), None
    if verdict.is_fault and cost >= LEAST_COST:
        record = puzzle_record((yield from _puzzle(position, pricing, verdict)))
    mistakes, puzzle_id = store.get(MISTAKES), position_id(position)
    waiting = {mistake.id: mistake for mistake in mistakes.waiting}
    if record and puzzle_id not in mistakes.solved:
        known = waiting.get(puzzle_id, Mistake(puzzle_id, cost, record))
        waiting[puzzle_id] = known._replace(cost=cost, puzzle=record)
    else:
        waiting.pop(puzzle_id, None)
    if len(waiting) > MOST_WAITING:
        del waiting[min(waiting.values(), key=lambda mistake: mistake.cost).id]
    if (kept := tuple(waiting.values())) != mistakes.waiting:
        store.set(MISTAKES, mistakes._replace(waiting=kept))


def _puzzle(position: Hand, pricing: Pricing, made: Verdict) -> Generator[None, None, Puzzle]:
    """A move is wrong if it is clearly worse than the best, or seems as bad as the one made."""
    view, verdicts, samples = pricing.choice.view, pricing.verdicts, pricing.samples
    ahead = yield from mean_outcome(view, samples[made.better].endings)
    priced = {}
    for move, verdict in verdicts.items():
        if verdict.is_fault or verdict.cost.mean >= made.cost.mean:
            behind = yield from mean_outcome(view, samples[move].endings)
            chance = rounded(100 * verdict.chance) if verdict.is_about_the_match else 0
            figure = figure_between(view, ahead, behind)
            priced[move] = Loss.of(view, rounded(verdict.points), chance, figure)
    stand_ins = sorted(pricing.stand_ins.items(), key=lambda pair: pair[0] != made.move)
    losses = {move: priced[stand_in] for move, stand_in in stand_ins if stand_in in priced}
    return Puzzle(position, made.better, losses)
