"""`spades verify`: checks the text from the Fair deals page against the shuffle."""

import argparse
import sys
from pathlib import Path

from spades.app.deals.pasted import MAX_BYTES, check_size, decoded
from spades.app.deals.proof import MAX_HANDS, Dealt, deal_line, read_proof, rebuilt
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
    actual = fingerprint(proof.seed)
    if actual != proof.fingerprint:
        raise SpadesError(
            f"The seed does not match the fingerprint. The text gives {proof.fingerprint}, "
            f"but the seed’s SHA-256 is {actual}."
        )
    print(f"The seed matches the fingerprint {actual}.")
    faults = []
    for number in range(1, max(proof.hands_dealt, args.hands) + 1):
        due, listed = rebuilt(proof.seed, number), proof.deals.get(number)
        print(deal_line(number, due))
        if number <= proof.hands_dealt and listed != due:
            faults.append(f"Hand {number} {_fault(listed, due)}.")
    if faults:
        raise SpadesError("Not verified. " + " ".join(faults[:10]))
    if proof.deals:
        print(f"Verified: every deal listed ({proof.hands_dealt}) came from this seed.")
    else:
        print("The text lists no deals to compare. Use --hands N to rebuild more.")
    return 0


def _fault(listed: Dealt | None, due: Dealt) -> str:
    if listed is None:
        return "is missing from the text, or damaged"
    return f"does not have the {'dealer' if listed.hands == due.hands else 'cards'} the seed gives"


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
