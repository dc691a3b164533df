"""Finished hands with known mistakes in them."""

from games import new_game, play_on

from spades.app.features.review.par import find_par
from spades.app.features.review.practice import Practice
from spades.app.features.review.slices import finish
from spades.app.play.game import Game
from spades.app.play.lineup import Levels
from spades.app.play.roster import Player, Roster
from spades.bots import choose
from spades.engine.cards import parse_cards
from spades.engine.hand import Deal, Hand
from spades.engine.match import Match
from spades.engine.moves import NIL, Bid, parse_move
from spades.engine.rules import Rules

UNCOVERED_AT = 7
ROSTER = Roster.solo(Rules(), Levels())
# Three people at one device, and Frank.
SHARED = Roster((*(Player(name, "you") for name in ("Ana", "Ben", "Cy")), ROSTER.players[3]))


def par_of(hand, roster):
    return finish(find_par(hand, roster))


def played_out(hand):
    """The rest of the hand, with Expert in the player's seat."""
    while hand.turn is not None:
        hand = hand.after(choose("standard" if hand.turn else "expert", hand.view(hand.turn)))
    return hand


def uncovered_nil(earl="AS KS 5S AH 8H 7H 6H QD JD 9D 4C 9C TC"):
    """Dottie's nil is winning the first trick, and the player ducks with the ace in hand."""
    you = parse_cards("QS JS TS 9S KH QH JH AD KD AC KC QC 2C")
    dottie = parse_cards("2S 3S 2H 3H 4H 5H 2D 3D 4D 5D 5C 6C 7C")
    earl = parse_cards(earl)
    frank = tuple(card for card in range(52) if card not in you + earl + dottie)
    hand = Hand.start(Rules(), Deal(0, (you, earl, dottie, frank), (0, 0), (0, 0)))
    moves = "3 0 2 6 4C 5C 3C 2C"
    return played_out(hand.after_all(map(parse_move, moves.split())))


def before_the_uncovered_nil():
    """The player's turn in that hand, as a side game."""
    return Game(Match(None, (uncovered_nil().rewound(UNCOVERED_AT),)), ROSTER, Practice())


def before_a_hopeless_nil():
    """A match at the player's first bid, with the ace of spades in hand."""
    game = next(game for game in map(new_game, range(100)) if 12 in game.cards)
    while game.phase != "bid":
        game = play_on(game)
    return game


def nil_with_the_ace_of_spades():
    """That match at its first summary, after a nil that could never hold."""
    game = before_a_hopeless_nil()
    return game._replace(match=game.match.with_hand(played_out(game.hand.after(Bid(NIL)))))
