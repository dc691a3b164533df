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
    "joker-joker-deuce": ReadyMade(
        "Joker-joker-deuce",
        "Standard, with two jokers and the 2 of spades above the ace.",
        Rules(pack=Pack.JOKER_DEUCE),
    ),
    "kitchen-table": ReadyMade(
        "Kitchen table",
        "Joker-joker-deuce-deuce, bidding by sides, board, ten for 200 and blind six. No nil. "
        "The first hand bids itself. A Boston wins, and two sets running lose, but a low score "
        "doesn’t.",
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
    "safe-harbor": ReadyMade(
        "Safe Harbor",
        "Anyone may go blind nil, and the lead is across from the dealer.",
        Rules(house="safe-harbor", blind_nil=True),
    ),
    "quick-game": ReadyMade("Quick game", "Four hands, and the higher score wins.", Rules(hands=4)),
}


def find_ready_made(name: str) -> ReadyMade:
    """By its id or title, in any case and spacing, or by its first word."""
    for known, table in READY_MADE.items():
        if bare(name) in (bare(known), known.partition("-")[0]):
            return table
    raise SpadesError(f"There is no table {quoted(name)}: choose {', '.join(READY_MADE)}.")
