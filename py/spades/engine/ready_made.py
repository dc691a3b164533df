"""The ready-made tables: whole sets of rules that have a name."""

from typing import NamedTuple

from spades.engine.errors import SpadesError, quoted
from spades.engine.option import bare
from spades.engine.pack import Pack
from spades.engine.rules import Rules


class ReadyMade(NamedTuple):
    title: str
    summary: str
    rules: Rules


READY_MADE = {
    "standard": ReadyMade("Standard", "Ace high, with nil and bags.", Rules()),
    "safe-harbor": ReadyMade(
        "Safe Harbor",
        "Anyone may go blind nil, and the lead is across from the dealer.",
        Rules(house="safe-harbor", blind_nil=True),
    ),
    "kitchen-table": ReadyMade(
        "Kitchen table",
        "Joker-joker-deuce-deuce, board, ten for 200 and blind six. No nil.",
        Rules(
            pack=Pack.JOKER_DEUCE_DEUCE,
            board=True,
            ten_for_200=True,
            blind_six=True,
            nil_value=0,
            boston="wins",
            first_hand="itself",
            two_sets=True,
            bidding="sides",
            lose_at="never",
        ),
    ),
    "quick-game": ReadyMade("Quick game", "Four hands, and the higher score wins.", Rules(hands=4)),
}


def find_ready_made(name: str) -> ReadyMade:
    """By its id or title, in any case and spacing, or by its first word."""
    for known, table in READY_MADE.items():
        if bare(name) in (bare(known), known.partition("-")[0]):
            return table
    raise SpadesError(f"There is no table {quoted(name)}: choose {', '.join(READY_MADE)}.")
