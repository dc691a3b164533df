"""`spades arena A B`: paired matches between two sides."""

from spades.cli.arena.command import add_arguments, run

__all__ = ["add_arguments", "run"]
