"""The moves that aren't the player's to choose."""

from collections.abc import Callable, Generator

from spades.app.play.game import Game
from spades.bots.thinking import think
from spades.engine.moves import NIL, Bid, Move


def next_move(game: Game, report: Callable[[Exception], object]) -> Generator[None, None, Move]:
    """Yields between short slices of thought."""
    view = game.hand.view(game.hand.turn or 0)
    if game.tram_from is not None:
        return view.legal_moves()[0]
    try:
        level = game.levels.of(view.rules, view.seat)
        move = game.standing_choice or (yield from think(level, view))
        game.hand.after(move)
    except Exception as error:
        # A bot would fail the same way on every try, and the match would be stuck for good.
        report(error)
        if view.ask == "bid":
            return Bid(min(view.legal_bids, key=lambda tricks: (tricks == NIL, abs(tricks - 3))))
        return view.legal_moves()[-1]  # where it could go blind, this looks
    return move
