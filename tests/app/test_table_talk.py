from collections import defaultdict
from statistics import mean

import pytest
from games import DOTTIE, new_game, play_on

from spades.app.play.roster import YOU
from spades.app.play.table_talk import partners_remark, remark
from spades.engine.cards import parse_cards
from spades.engine.moves import BLIND, Bid

THREE_ACES = "AH 5H 4H AD 5D 4D AC 5C 4C 3C 4S 5S 6S"
TOP_SPADES = "BJ LJ 2D 5H 4H 3H 5D 4D 3D 6C 5C 4C 3C"
NOTHING = "3S 3H 4H 5H 6H 3D 4D 5D 6D 3C 4C 5C 6C"


@pytest.mark.parametrize(
    ("cards", "bid", "words"),
    [
        (THREE_ACES, 2, "Two and a possible."),
        (THREE_ACES, 1, "One and two possibles."),
        (THREE_ACES, 3, "Three, and that’s about it."),
        (THREE_ACES, 5, "Five, and that’s a stretch."),
        (TOP_SPADES, 3, "Three, for sure."),
        (TOP_SPADES, 2, "Two for sure, and a possible."),
        (NOTHING, 1, "One, and that’s a stretch."),
        (NOTHING, 0, "Nil. Cover me."),
        (TOP_SPADES, 0, "Nil, and I’ll need help."),
        (TOP_SPADES, BLIND, "Blind nil. Wish me luck."),
    ],
)
def test_her_words_fit_her_hand_and_her_bid(cards, bid, words):
    view = new_game(pack="joker-deuce-deuce", bidding="sides").hand.view(DOTTIE)
    hand = view.rules.pack.sorted(parse_cards(cards))
    assert remark(view._replace(hand=hand, table=view.table.with_bid(DOTTIE, bid))) == words


@pytest.mark.parametrize("bidding", ["sides", "round"])
def test_she_speaks_only_by_sides_and_only_before_the_players_bid(bidding):
    for seed in range(4):
        game = new_game(seed, bidding=bidding)
        while game.hand.ask == "bid":
            assert bool(partners_remark(game)) == (bidding == "sides" and game.phase == "bid")
            game = play_on(game)
        assert not partners_remark(game)


def test_a_possible_is_worth_more_than_a_stretch():
    """Everyone bids 3, whatever they hold, so only her words tell the hands apart."""
    taken = defaultdict(list)
    for seed in range(30):
        game = new_game(seed, pack="joker-deuce-deuce", bidding="sides")
        while game.hand.ask == "bid":
            if game.hand.turn == YOU:
                words = partners_remark(game)
            game = game.after(Bid(3))
        while not game.hand.is_over:
            game = play_on(game)
        taken["possible" in words, "stretch" in words].append(game.hand.table.won[DOTTIE])
    assert mean(taken[True, False]) > 3 > mean(taken[False, True])
