"""Positions that earn a scene. Everyone plays their first legal card, so no bot can move them."""

from functools import cache

from games import new_game

from spades.app.features.deals.shared import OpenedDeal
from spades.app.pacing.scenes import scenes_earned
from spades.engine.cards import PACK
from spades.engine.hand import Deal, Hand
from spades.engine.moves import Bid


def next_move(game):
    return game.hand.view(game.hand.turn).legal_moves()[0]


def kinds_earned(game):
    return [scene.kind for scene in scenes_earned(game, game.after(next_move(game)))]


def positions(game):
    """This position and each one after it that still has a move to make."""
    while not game.hand.is_over:
        yield game
        game = game.after(next_move(game))


def bidden(game, bids):
    while game.hand.ask == "bid":
        game = game.after(Bid(bids[game.hand.turn]))
    return game


def earl_holds_every_spade(bids, scores=(0, 0), bags=(0, 0), **options):
    """The start of play in a match, with the player to lead. Its cards come from no seed."""
    spades, hearts, diamonds, clubs = (PACK[first : first + 13] for first in range(0, 52, 13))
    game = new_game(**options)
    hand = Hand.start(game.match.rules, Deal(3, (hearts, spades, diamonds, clubs), scores, bags))
    return bidden(game._replace(match=game.match.with_hand(hand)), bids)


def as_single_hand(game):
    """The same position in a form that can be saved."""
    return game._replace(match=game.match._replace(seed=None), mode=OpenedDeal())


@cache
def on_the_brink_of(kind):
    """A match in which the player's next card earns this scene and no other. Dottie is nil."""
    return next(
        game
        for seed in range(2000)
        for game in positions(bidden(new_game(seed), (4, 3, 0, 3)))
        if game.phase == "play" and kinds_earned(game) == [kind]
    )
