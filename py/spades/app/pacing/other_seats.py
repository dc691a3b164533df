"""The moves that no person at this device chooses."""

from collections.abc import Callable, Generator

from spades.app.play.game import Game
from spades.bots.thinking import think
from spades.engine.moves import NIL, Bid, Move
from spades.engine.view import View


def next_move(
    game: Game, report: Callable[[Exception], object]
) -> Generator[None, None, Move | None]:
    """None while a person or another device is awaited. Yields between short slices of thought."""
    view = game.hand.view(game.hand.turn or 0)
    player = game.roster.players[view.seat]
    try:
        move = game.standing_choice or game.mode.supplied_move(game)
        if move is None and game.tram_from is not None and "tram" in game.mode.aids:
            move = view.legal_moves()[0]
        if move is None and player.mover == "computer":
            move = yield from think(player.level, view)
        if move is not None:
            game.hand.after(move)
    except Exception as error:
        # A bot would fail the same way on every try, and the match would be stuck for good.
        report(error)
        return plain_move(view)
    return move


def plain_move(view: View) -> Move:
    """Stands in for a bot that has failed. Where it could go blind, this looks."""
    if view.ask == "bid":
        return Bid(min(view.legal_bids, key=lambda tricks: (tricks == NIL, abs(tricks - 3))))
    return view.legal_moves()[-1]
