"""One-line reasons, true of the position."""

from spades.engine.cards import card_name
from spades.engine.moves import Move, Play
from spades.engine.table import winning_play
from spades.engine.view import View


def explain(view: View, move: Move) -> str:
    """Why a seat might make this legal move."""
    if len(view.legal_moves()) == 1:
        return "The rules leave no choice."
    if not isinstance(move, Play):
        return "A choice made on the cards and the score."
    if not view.table.trick:
        return f"Leads the {card_name(move.card)}."
    best = winning_play(view.rules, view.table.trick)[1]
    verb = "Beats" if view.rules.beats(move.card, best) else "Stays under"
    return f"{verb} the {card_name(best)}."
