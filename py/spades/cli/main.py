"""Chooses a subcommand. Each is a module with `add_arguments(parser)` and `run(args) -> int`."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from spades.engine.errors import SpadesError

COMMANDS = {
    "serve": "Serve the game to a browser on this machine.",
    "engine": "Answer questions about the rules and moves, one JSON object a line.",
    "arena": "Play two programs against each other and compare them.",
    "verify": "Check that a match’s deals came from its seed.",
}
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else list(argv)
    parser = argparse.ArgumentParser(prog="spades", description="The card game Spades.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        # Only the chosen command is imported, so that each starts quickly.
        if words[:1] == [name]:
            import_module(f"spades.cli.{name}").add_arguments(command)
    args = parser.parse_args(words)
    try:
        return int(import_module(f"spades.cli.{words[0]}").run(args))
    except SpadesError as error:
        print(f"spades {words[0]}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has gone. Without this, Python complains again as it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
