"""Standard, a sound club player.

Floats are added with `fsum`, since `sum` rounds differently from one Python to the next.
"""

from spades.bots.position import Position
from spades.bots.standard import bidding
from spades.bots.standard.passing import cards_to_pass
from spades.bots.standard.play import decide
from spades.engine.moves import BLIND, Bid, BlindSix, Look, Move, NameSuit, Pass, Play
from spades.engine.view import View


def choose(view: View) -> Move:
    match view.ask:
        case "play":
            cards = view.legal_cards
            return Play(cards[0] if len(cards) == 1 else decide(Position(view)))
        case "bid":
            return bidding.bid(view)
        case "suit":
            return NameSuit(bidding.suit_to_name(view))
        case "pass":
            return Pass(cards_to_pass(view))
        case "six":
            return BlindSix() if bidding.goes_blind_six(view) else Look()
        case _:
            return Bid(BLIND) if bidding.goes_blind(view) else Look()
