"""The solver, against a search of every line in the engine."""

from copy import deepcopy
from random import Random

from engine.positions import random_deal, random_positions
from tables import random_rules

from spades.engine.hand import Hand
from spades.kernel.endings import SolverStack, solve, worth
from spades.kernel.reading import mask, read_table


def best_play(hand, seat, start):
    if hand.is_over:
        start.won, start.left = list(hand.table.won), 0
        return worth(start, seat)
    values = [best_play(hand.after(m), seat, start) for m in hand.view(hand.turn).legal_moves()]
    return max(values) if hand.rules.side_of(hand.turn) == hand.rules.side_of(seat) else min(values)


def test_it_finds_the_worth_of_best_play_and_leaves_the_table_alone():
    random = Random(1)
    for _ in range(40):
        rules = random_rules(random)
        positions = list(random_positions(Hand.start(rules, random_deal(rules, random)), random))
        hand = positions[-random.randint(8, 13)]
        t = read_table(hand.view(hand.turn))
        t.hands = [mask(rules.pack, cards) for cards in hand.held]
        before = deepcopy(t)
        assert solve(t, hand.turn, SolverStack()) == best_play(hand, hand.turn, deepcopy(t)), hand
        assert t == before
