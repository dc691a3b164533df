"""Watch a hand: a deal that the Company plays by itself, and the reason for each move."""

from spades.app.kinds import WATCH
from spades.app.play.game import Game
from spades.app.play.lineup import Levels
from spades.bots import narrate
from spades.engine.match import Match
from spades.engine.rules import Rules


def exhibition(rules: Rules, seed: str) -> Game:
    deal = Match.start(rules, seed).hand.deal
    if rules.bids_itself(deal.number):
        deal = deal._replace(number=2)  # the bidding is half of the lesson
    return Game(Match.single(rules, deal), Levels("expert", "expert"), WATCH)


def is_claimed(game: Game) -> bool:
    """Whether the last move was only TRAM playing out the hand."""
    return game.tram_from is not None and len(game.hand.moves) > game.tram_from


def last_reason(game: Game) -> str:
    """Why the last move was made, from what its maker could see."""
    if is_claimed(game):
        return "TRAM: the rest of the tricks are certain, whatever is played."
    hand = game.hand
    return narrate(hand.rewound(len(hand.moves) - 1).view(hand.movers[-1]), hand.moves[-1])


def is_move_in_reason(game: Game) -> bool:
    """Whether the reason shown says who made the last move, and what it was.

    A bot's does. A play-out's first is a puzzle's answer, and TRAM's is the same for every card.
    """
    made = len(game.hand.moves) - game.first_move
    return made > bool(game.label) and not is_claimed(game)
