#!/usr/bin/env python3
"""Build, serve, test or measure the game. Each command installs what it needs."""

import argparse
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (older ones would fail obscurely in the imports below)
    sys.exit(f"Spades needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))

from tooling import BuildError, commands


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    relay_help = "a relay for live play, in place of {}; may be repeated"
    parser.add_argument(
        "--relay", action="append", metavar="URL", help=relay_help.format("the public ones")
    )
    parser.set_defaults(run=commands.build)
    names = parser.add_subparsers(title="commands (with none, build dist/)")

    serve = names.add_parser("serve", help="build, then serve the game on this computer")
    serve.add_argument("--port", type=int, default=8000)
    serve.add_argument(
        "--relay",
        action="append",
        default=argparse.SUPPRESS,
        metavar="URL",
        help=relay_help.format("one on this computer"),
    )
    serve.set_defaults(run=commands.serve)

    test = names.add_parser("test", help="run every check")
    scope = test.add_mutually_exclusive_group()
    scope.add_argument("--quick", action="store_true", help="leave out the browser tests")
    scope.add_argument("--all-browsers", action="store_true", help="add WebKit and Firefox")
    test.add_argument("--long", action="store_true", help="run the broad sweeps whole")
    test.add_argument("--shuffle", type=int, metavar="SEED", help="run the tests in a random order")
    test.set_defaults(run=commands.test)

    kernel = names.add_parser("kernel", help="compile the kernel to WebAssembly")
    kernel.set_defaults(run=commands.kernel)

    puzzles = names.add_parser("puzzles", help="mine the puzzles, or recheck them on new deals")
    job = puzzles.add_mutually_exclusive_group(required=True)
    job.add_argument("--log", type=Path, help="the file of finds, made or taken up again")
    job.add_argument("--recheck", type=int, metavar="COUNT", help="how many to try again")
    job.add_argument("--reprice", action="store_true", help="price all afresh, dropping failures")
    puzzles.add_argument("--minutes", type=float, default=20, help="of processor time to mine for")
    puzzles.add_argument("--seed", default="", help="for the hands mined, or the recheck's deals")
    puzzles.set_defaults(run=commands.puzzles)

    bench = names.add_parser("bench", help="measure start-up, response and memory")
    bench.add_argument("only", nargs="*", help="the measures to take (default: all)")
    bench.set_defaults(run=commands.bench)

    args = parser.parse_args()
    try:
        return int(args.run(args))
    except BuildError as error:
        print(f"build.py: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
