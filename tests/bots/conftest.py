from random import Random

import pytest

from spades.bots import choose
from spades.engine.hand import Deal, Hand
from spades.engine.rules import Rules, every_rules
from spades.engine.shuffle import shuffled_hands


@pytest.fixture(scope="session")
def decisions():
    """Hands at every turn: in each game and house, and often under the plain rules."""
    random = Random(1)
    games = [rules for rules in every_rules() if rules.bag_penalty == (rules.target == 500)]
    games = [rules for rules in games if rules.bag_penalty or rules.blind_nil] + [Rules()] * 20
    hands = []
    for number, rules in enumerate(games):
        scores = tuple(random.choice((-150, 0, 0, 120, 300, 470)) for _ in rules.sides)
        bags = tuple(random.randrange(10) * rules.bag_penalty for _ in rules.sides)
        hand = Hand.start(rules, Deal(number % 4, shuffled_hands("bots", number), scores, bags))
        while hand.turn is not None:
            hands.append(hand)
            view = hand.view(hand.turn)
            strays = random.random() < 0.2
            move = random.choice(view.legal_moves()) if strays else choose("standard", view)
            hand = hand.after(move)
    return hands
