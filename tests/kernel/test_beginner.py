"""The kernel's Easy makes Easy's moves."""

from random import Random

from engine.positions import random_deal
from tables import pairwise_rules

from spades.bots import choose
from spades.engine.hand import Hand
from spades.kernel.beginner import beginners_move
from spades.kernel.reading import as_options, read_table


def test_it_bids_and_plays_as_easy_does_under_any_rules():
    random, asks = Random(1), set()
    for rules in pairwise_rules()[::3]:
        hand = Hand.start(rules, random_deal(rules, random))
        while hand.turn is not None and len(hand.moves) < 36:
            view = hand.view(hand.turn)
            easys = choose("easy", view)
            if view.ask != "suit" and (view.ask != "play" or random.random() < 0.4):
                t = read_table(view)
                option = beginners_move(t, t.hands[t.turn])
                if view.ask == "pass":  # of two cards as high as each other, either may go
                    assert option & 15 in {card & 15 for card in as_options(rules.pack, easys)}
                else:
                    assert (option,) == as_options(rules.pack, easys), view
                asks.add(view.ask)
            hand = hand.after(easys if random.random() < 0.7 else random.choice(view.legal_moves()))
    assert asks == {"six", "blind", "bid", "pass", "play"}
