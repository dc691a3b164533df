"""Standard, a sound club player."""

from spades.bots import easy
from spades.engine.cards import ACE, KING, QUEEN, SPADES, SUITS, Cards, in_suit, rank_of
from spades.engine.moves import NIL, Bid, Move
from spades.engine.view import View


def choose(view: View) -> Move:
    if view.ask != "bid":
        return easy.choose(view)
    tricks = max(round(book_tricks(view.hand)), 1)
    return Bid(min(view.legal_bids, key=lambda bid: (bid == NIL, abs(bid - tricks))))


def book_tricks(hand: Cards) -> float:
    spades, *sides = ([rank_of(card) for card in in_suit(hand, suit)] for suit in SUITS)
    trumps = len(in_suit(hand, SPADES))
    tricks = (ACE in spades) + (KING in spades and trumps > 1) + 0.9 * max(trumps - 3, 0)
    tricks += 0.6 * (QUEEN in spades and trumps > 2)
    for ranks in sides:
        tricks += (ACE in ranks) + (KING in ranks) * (0, 0.1, 0.5, 0.8)[min(len(ranks), 3)]
        tricks += 0.5 * (QUEEN in ranks and len(ranks) > 2 and ranks[-1] > QUEEN)
        tricks += (trumps > 2) * (1, 0.5, 0)[min(len(ranks), 2)]
    return tricks
