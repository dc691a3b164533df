"""`build.py puzzles`: mine more, reprice them all, or try a sample again on new deals."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from spades.app.features.puzzles.library import (
    LIBRARY_FILE,
    Entry,
    Library,
    library_text,
    read_library,
)
from spades.app.features.puzzles.puzzle import DIFFICULTIES, Puzzle
from spades.app.features.puzzles.themes import THEMES
from spades.app.features.review.choices import Choice
from spades.app.features.review.samples import Gap
from spades.app.play.lineup import Levels
from spades.app.play.roster import YOU
from tooling import ASSETS
from tooling.puzzles.finding import repriced
from tooling.puzzles.mining import Mine
from tooling.puzzles.proof import LEAST_LEAD, STYLES, MoveContest

_PATH = ASSETS / LIBRARY_FILE
_A_ROUND = 2  # puzzles of each theme and difficulty
_RECHECK_DEALS = 256
_UNMINED_STYLE = Levels("easy", "expert")


def mine(log: Path, minutes: float, seed: str) -> None:
    digging = Mine(log, _shipped(), seed)
    digging.dig(60 * minutes)
    _write(digging.finds)


def reprice() -> None:
    """For when the bots have changed."""
    shipped = _shipped()
    kept = [entry for entry in map(repriced, shipped) if entry]
    print(f"{len(shipped) - len(kept)} of {len(shipped)} no longer hold, and are dropped.")
    _write(kept)


def _shipped() -> Library:
    return read_library(_PATH.read_text(encoding="utf-8"))


def _write(finds: Sequence[Entry]) -> None:
    library = _library(finds)
    _PATH.write_text(library_text(library), encoding="utf-8", newline="\n")
    counts = Counter((entry.theme, entry.difficulty) for entry in library)
    print(f"{len(library)} puzzles ({', '.join(DIFFICULTIES)})")
    for name, title in THEMES.items():
        print(f"{title:14}", *(f"{counts[name, k]:3}" for k in range(len(DIFFICULTIES))))


def _library(finds: Sequence[Entry]) -> Library:
    """In rounds that each go from easy to hard, with the themes shuffled."""
    places: Counter[tuple[str, int]] = Counter()
    order = []
    for entry in sorted(finds, key=lambda entry: entry.id):
        kind = entry.theme, entry.difficulty
        order.append((places[kind] // _A_ROUND, entry.difficulty, entry.id, entry))
        places[kind] += 1
    return tuple(entry for *_, entry in sorted(order))


def recheck(count: int, seed: str) -> None:
    """Ids are hashes, so the lowest are a random sample."""
    sample = sorted(_shipped(), key=lambda entry: entry.id)
    puzzles = [entry.mined().puzzle() for entry in sample[:count]]
    for levels in (*STYLES, _UNMINED_STYLE):
        leads = [_least_lead(puzzle, levels, seed) for puzzle in puzzles]
        print(
            f"Against {levels.opponents}, of {len(leads)}:",
            f"{sum(lead.mean > 0 for lead in leads)} still best,",
            f"{sum(lead.mean >= LEAST_LEAD for lead in leads)} by {LEAST_LEAD} or more,",
            f"{sum(lead.most < LEAST_LEAD for lead in leads)} clearly by less;",
            f"median lead {median(lead.mean for lead in leads):.0f}",
            flush=True,
        )


def _least_lead(puzzle: Puzzle, levels: Levels, seed: str) -> Gap:
    view, best = puzzle.position.view(YOU), puzzle.best
    moves = list(dict.fromkeys(Choice(view, best).stand_ins().values()))
    contest = MoveContest(view, moves, levels, f"recheck {seed}")
    while contest.deals < _RECHECK_DEALS:
        contest.add_deals(moves, _RECHECK_DEALS // 4)
    return min(contest.lead(best, move) for move in moves if move != best)
