"""The arena's rules: a ready-made table, changed by any flags, then by each `--rule`."""

import argparse

from spades.engine.errors import SpadesError, quoted
from spades.engine.option import value_text
from spades.engine.options import read_option
from spades.engine.ready_made import READY_MADE, find_ready_made
from spades.engine.rules import BASIC_OPTIONS, OPTIONS, Rules


def add_rule_flags(parser: argparse.ArgumentParser) -> None:
    rules = parser.add_argument_group("rules", "An option that is left out takes its default.")
    rules.add_argument("--table", metavar="NAME", help=f"start from one of {', '.join(READY_MADE)}")
    choices = (f"{name}={'|'.join(map(value_text, values))}" for name, values in OPTIONS.items())
    rules.add_argument(
        "--rule",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help=f"set an option, as often as needed: {', '.join(choices)}",
    )
    for name in BASIC_OPTIONS:
        flag, values = "--" + name.replace("_", "-"), OPTIONS[name]
        if isinstance(values[0], bool):
            rules.add_argument(flag, action=argparse.BooleanOptionalAction)
        else:
            read = str.lower if isinstance(values[0], str) else type(values[0])
            rules.add_argument(flag, type=read, choices=values)


def chosen_rules(args: argparse.Namespace) -> Rules:
    options = find_ready_made(args.table).rules.changed_options() if args.table else {}
    options |= {name: v for name in BASIC_OPTIONS if (v := getattr(args, name)) is not None}
    for text in args.rule:
        name, has_value, value = text.partition("=")
        if not has_value:
            raise SpadesError(f"Write the rule {quoted(text)} as NAME=VALUE, as in board=on.")
        options.update([read_option(name, value)])
    return Rules.from_options(options)
