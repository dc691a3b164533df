"""The arena's arguments, and the run from start to report."""

import argparse
import json
import math
import os
import secrets
import sys
from contextlib import closing

from spades.bots import LEVELS
from spades.cli.arena.players import read_team
from spades.cli.arena.progress import ProgressLine
from spades.cli.arena.report import report_text, summarize
from spades.cli.arena.rule_flags import add_rule_flags, chosen_rules
from spades.cli.arena.stopping import exit_when_told_to_stop
from spades.cli.arena.workers import Contest, play_pairs
from spades.engine.errors import SpadesError

MAX_TIMEOUT = 86_400


def add_arguments(parser: argparse.ArgumentParser) -> None:
    team = f"{', '.join(LEVELS)} or cmd:COMMAND; join two with + for a mixed partnership"
    parser.add_argument("a", metavar="A", help=team)
    parser.add_argument("b", metavar="B", help="the other side, in the same form")
    length = parser.add_mutually_exclusive_group()
    length.add_argument(
        "--hands",
        type=_count,
        metavar="N",
        help="play single hands from 0 to 0, rounded up to whole pairs, in place of matches",
    )
    length.add_argument(
        "-n",
        "--matches",
        type=_count,
        default=200,
        metavar="N",
        help="matches to play, rounded up to whole pairs (default: %(default)s)",
    )
    parser.add_argument("--seed", help="any text; repeats a run (default: a fresh one)")
    parser.add_argument(
        "-j", "--jobs", type=_count, metavar="N", help="processes to use (default: one a core)"
    )
    parser.add_argument(
        "--timeout",
        type=_seconds,
        default=10.0,
        metavar="SECONDS",
        help="how long an outside program may take over a move (default: %(default)g)",
    )
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    parser.add_argument("-q", "--quiet", action="store_true", help="show no progress")
    add_rule_flags(parser)


def run(args: argparse.Namespace) -> int:
    contest = Contest(
        rules=chosen_rules(args),
        teams=(read_team(args.a), read_team(args.b)),
        seed=secrets.token_hex(8) if args.seed is None else args.seed,
        pairs=((args.hands or args.matches) + 1) // 2,
        timeout=args.timeout,
        single_hands=args.hands is not None,
    )
    if not contest.seed.isprintable():
        raise SpadesError("The seed must be printable text.")
    pairs = []
    unit = "hands" if contest.single_hands else "matches"
    with (
        exit_when_told_to_stop(),
        closing(
            ProgressLine(2 * contest.pairs, None if args.quiet else sys.stderr, unit)
        ) as progress,
        closing(play_pairs(contest, args.jobs or _cores())) as results,
    ):
        for pair in results:
            pairs.append(pair)
            progress.show(2 * len(pairs))
    summary = summarize(contest, pairs)
    print(json.dumps(summary, indent=2) if args.json else report_text(summary))
    return 0


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _count(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= MAX_TIMEOUT:
        raise argparse.ArgumentTypeError(f"{text!r} is not a time above 0 and up to {MAX_TIMEOUT}")
    return seconds
