"""`spades verify`: checks the text from the Fair deals page against the shuffle."""

import argparse
import sys
from pathlib import Path

from spades.app.features.deals.pasted import MAX_BYTES, check_size, decoded
from spades.app.features.fair_deals.proof import (
    MAX_HANDS,
    deal_line,
    read_proof,
    rebuilt,
    verdict_on,
)
from spades.engine.errors import SpadesError
from spades.engine.shuffle import fingerprint


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        default="-",
        help="the text copied from Fair deals (default: standard input)",
    )
    parser.add_argument(
        "--hands",
        type=_hand_count,
        default=1,
        metavar="N",
        help="rebuild at least this many deals, for text that lists none",
    )


def run(args: argparse.Namespace) -> int:
    proof = read_proof(_read(args.file))
    verdict = verdict_on(proof)
    if fingerprint(proof.seed) == proof.fingerprint:
        print(f"The seed matches the fingerprint {proof.fingerprint}.")
        for number in range(1, max(proof.hands_dealt, args.hands) + 1):
            print(deal_line(number, rebuilt(proof.seed, number, proof.pack)))
    if not verdict.is_fair:
        raise SpadesError(verdict.message)
    print(verdict.message + " Use --hands N to rebuild more." * (not proof.deals))
    return 0


def _hand_count(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= MAX_HANDS):
        raise argparse.ArgumentTypeError(f"give a number from 1 to {MAX_HANDS}")
    return int(text)


def _read(name: str) -> str:
    if name == "-":
        if sys.stdin.isatty():
            print("Paste the text, then press Ctrl-D (Ctrl-Z, Enter on Windows).", file=sys.stderr)
        data = sys.stdin.buffer.read(MAX_BYTES + 1)
    else:
        try:
            with Path(name).open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        except OSError as error:
            raise SpadesError(f"Can’t read {name}: {error.strerror}.") from None
    check_size(len(data))
    return decoded(data)
