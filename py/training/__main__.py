"""`python -m training`: train from nothing or from a checkpoint, and export the weights."""

import argparse
import pickle
import time
from pathlib import Path

from tqdm import tqdm

from spades.bots import expert
from training.export import weights_file
from training.learner import TABLES, Learner
from training.lessons import record
from training.mimic import copy_standard
from training.selfplay import blank_trace, blank_turn

HANDS = 10_100_000
LESSON_HANDS = 12_000
SAVE_SECONDS = 60


def arguments(argv: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m training", description="Trains Expert.")
    add = parser.add_argument
    add("checkpoint", type=Path, help="where the run is kept; if it exists, the run resumes")
    add("--hands", type=int, default=HANDS, help="the whole run's length (default %(default)s)")
    add("--out", type=Path, help="where to export the weights (default: over the shipped ones)")
    add("--seed", type=int, default=1, help="for a new run (default %(default)s)")
    add("--tables", type=int, default=TABLES, help="for a new run (default %(default)s)")
    add(
        "--lessons",
        type=int,
        default=LESSON_HANDS,
        help="Standard’s hands to learn from (default %(default)s)",
    )
    args = parser.parse_args(argv)
    if min(args.hands, args.tables, args.lessons) < 1 or args.seed < 0:
        parser.error("--hands, --tables and --lessons must be positive, and --seed not negative")
    args.out = args.out or Path(expert.__file__).with_name("weights.bin")
    for path in (args.checkpoint, args.out):
        if not path.parent.is_dir():
            parser.error(f"there is no folder {path.parent}")
    return args


def seat_mimic(learner: Learner, tables: int, lessons: int) -> None:
    print(f"Watching Standard play {lessons:,} hands.")
    watched = record(lessons, int(learner.rng.integers(2**32)))
    learner.mimic, bids, cards = copy_standard(watched, learner.rng)
    print(f"Its mimic gets {bids:.0%} of those bids and {cards:.0%} of those cards right.")
    learner.matches.begin(tables)


def restore(path: Path) -> Learner:
    try:
        learner = pickle.loads(path.read_bytes())
    except Exception as error:  # pickle raises almost anything on a damaged file
        raise SystemExit(f"{path} can’t be read as a checkpoint: {error}") from None
    if not isinstance(learner, Learner):
        raise SystemExit(f"{path} is not a checkpoint.")
    return learner


def save(learner: Learner, path: Path) -> None:
    """By way of a second file, so that an interruption can't spoil the last checkpoint."""
    partial = path.with_name(path.name + ".partial")
    partial.write_bytes(pickle.dumps(learner))
    partial.replace(path)


def train(learner: Learner, hands: int, checkpoint: Path) -> None:
    tables = learner.matches.tables
    trace, turn, saved = blank_trace(len(tables)), blank_turn(tables), time.monotonic()
    with tqdm(total=hands, initial=learner.hands, unit=" hands", unit_scale=True) as bar:
        while learner.hands < hands:
            made = learner.round(trace, turn, learner.hands / hands)
            bar.set_postfix(bids_made=f"{made.mean():.0%}", refresh=False)
            bar.update(len(tables))
            if time.monotonic() - saved > SAVE_SECONDS or learner.hands >= hands:
                save(learner, checkpoint)
                saved = time.monotonic()


def main(argv: list[str] | None = None) -> None:
    args = arguments(argv)
    resumes = args.checkpoint.exists()
    learner = restore(args.checkpoint) if resumes else Learner(args.seed, args.tables)
    if learner.mimic is None and learner.hands < args.hands:
        seat_mimic(learner, args.tables, args.lessons)
    train(learner, args.hands, args.checkpoint)
    args.out.write_bytes(weights_file(learner.averages))
    print(f"Wrote {args.out} after {learner.hands:,} hands.")


if __name__ == "__main__":
    main()
