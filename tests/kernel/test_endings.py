"""The solver, against a search of every line in the engine."""

from copy import deepcopy
from functools import partial
from random import Random

import pytest
from engine.positions import random_deal, random_positions
from tables import random_rules

from spades.engine.hand import Hand
from spades.kernel.endings import MATCH_POINTS, SolverStack, solve, worth
from spades.kernel.reading import mask, read_table


def best_play(hand, seat, judge):
    if hand.is_over:
        return judge(hand)
    values = [best_play(hand.after(m), seat, judge) for m in hand.view(hand.turn).legal_moves()]
    return max(values) if hand.rules.side_of(hand.turn) == hand.rules.side_of(seat) else min(values)


def by_worth(start, seat, hand):
    start.won, start.left = list(hand.table.won), 0
    return worth(start, seat)


def by_the_engines_score(_start, seat, hand):
    score, side = hand.score(), hand.rules.side_of(seat)
    match = 0 if score.winner is None else 1 if score.winner == side else -1
    lead = sum(score.scores[side] - theirs for theirs in score.scores) // (len(score.scores) - 1)
    return MATCH_POINTS * match + lead


@pytest.mark.parametrize(("by_score", "judge"), [(0, by_worth), (1, by_the_engines_score)])
def test_it_finds_the_result_of_best_play_and_leaves_the_table_alone(by_score, judge):
    random = Random(1)
    for _ in range(40):
        rules = random_rules(random)
        positions = list(random_positions(Hand.start(rules, random_deal(rules, random)), random))
        hand = positions[-random.randint(8, 13)]
        t = read_table(hand.view(hand.turn))
        t.hands = [mask(rules.pack, cards) for cards in hand.held]
        before = deepcopy(t)
        best = best_play(hand, hand.turn, partial(judge, deepcopy(t), hand.turn))
        assert solve(t, hand.turn, SolverStack(by_score)) == best, hand
        assert t == before
