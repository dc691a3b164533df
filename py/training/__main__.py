"""`python -m training`: go on training the shipped networks, and export them."""

import argparse
import pickle
import time
from pathlib import Path

from tqdm import tqdm

from training.export import judges_file, load_weights, odds_file, weights_file
from training.learner import TABLES, Learner
from training.lessons import record
from training.mimic import RATE, REVISING_RATE, copy_standard
from training.selfplay import blank_trace, blank_turn

HANDS = 3_000_000
LESSON_HANDS = 12_000
SAVE_SECONDS = 60
EXPERT_STEP, MIMIC_STEP = 2, 8
_SOURCE = Path(__file__).parents[1]
# Expert's policies, the critic with the odds, and Standard's mimic.
SHIPPED = (
    _SOURCE / "spades/bots/expert/weights.bin",
    _SOURCE / "training/judges.npz",
    _SOURCE / "spades/bots/master/mimic.bin",
)
KERNEL_ODDS = _SOURCE / "spades/kernel/odds.bin"  # the judges' odds again, for the review


def arguments(argv: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m training", description="Trains Expert.")
    add = parser.add_argument
    add("checkpoint", type=Path, help="where the run is kept; if it exists, the run resumes")
    add("--hands", type=int, default=HANDS, help="the whole run's length (default %(default)s)")
    add("--out", type=Path, help="a folder to export to (default: over the shipped files)")
    add("--rival", type=Path, help="weights to seat as opponents (default: the shipped ones)")
    add = parser.add_argument_group("for a new run").add_argument
    add("--seed", type=int, default=1, help="default %(default)s")
    add("--tables", type=int, default=TABLES, help="played at once (default %(default)s)")
    add("--from-nothing", action="store_true", help="rather than from the shipped networks")
    add("--warm-up", type=int, default=0, help="hands for which only the critic and odds learn")
    add("--lessons", type=int, help="Standard’s hands for its mimic to learn from first")
    add("--exploit", action="store_true", help="learn only to beat the rival; it needs --out")
    args = parser.parse_args(argv)
    if args.exploit and not args.out:
        parser.error("--exploit needs --out, since its networks are not for shipping")
    if args.rival and not args.rival.is_file():
        parser.error(f"there is no file {args.rival}")
    if args.lessons is None:
        args.lessons = LESSON_HANDS * args.from_nothing
    if args.tables < 1 or min(args.hands, args.seed, args.warm_up, args.lessons) < 0:
        parser.error("--tables must be positive, and no number may be negative")
    for folder in filter(None, (args.checkpoint.parent, args.out)):
        if not folder.is_dir():
            parser.error(f"there is no folder {folder}")
    return args


def begin(args: argparse.Namespace) -> Learner:
    learner = Learner(args.seed, args.tables, args.exploit)
    learner.warm_up = args.warm_up
    if not args.from_nothing:
        learner.start_from(*(path.read_bytes() for path in SHIPPED))
    if args.lessons:
        print(f"Watching Standard play {args.lessons:,} hands.")
        lessons, rate = (
            record(args.lessons, args.seed),
            RATE if args.from_nothing else REVISING_RATE,
        )
        bids, cards = copy_standard(learner.mimic, lessons, learner.rng, rate)
        print(f"Its mimic gets {bids:.0%} of those bids and {cards:.0%} of those cards right.")
    return learner


def export(learner: Learner, folder: Path | None) -> None:
    files = (
        weights_file(learner.averages, EXPERT_STEP),
        judges_file(learner.judges),
        weights_file(learner.mimic, MIMIC_STEP),
        odds_file(learner.matches.odds.layers),
    )
    for shipped, data in zip((*SHIPPED, KERNEL_ODDS), files, strict=True):
        path = folder / shipped.name if folder else shipped
        path.write_bytes(data)
        print(f"Wrote {path} after {learner.hands:,} hands.")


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
    learner = restore(args.checkpoint) if args.checkpoint.exists() else begin(args)
    if args.rival:
        load_weights(args.rival.read_bytes(), learner.rival)
    train(learner, args.hands, args.checkpoint)
    export(learner, args.out)


if __name__ == "__main__":
    main()
