"""`spades engine`: the line protocol on standard input and output."""

import argparse
import json
import sys
from collections.abc import Iterator
from typing import BinaryIO

from spades.bots import LEVELS
from spades.cli.protocol.answers import answer_line
from spades.cli.protocol.wire import MAX_LINE_BYTES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--level",
        type=str.lower,
        choices=LEVELS,
        default="standard",
        help="who chooses the moves (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    for line in _lines(sys.stdin.buffer):
        print(json.dumps(answer_line(line, args.level)), flush=True)
    return 0


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each line that isn't blank. One over the limit is cut short, and never held whole."""
    while line := stream.readline(MAX_LINE_BYTES + 1):
        if line.strip() or len(line) > MAX_LINE_BYTES:
            yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(MAX_LINE_BYTES)
