import json
from pathlib import Path
from random import Random

import pytest
from tables import every_rules, random_rules

from spades.bots import choose
from spades.cli.protocol.position import read_view
from spades.cli.protocol.wire import read_move
from spades.engine.hand import Deal, Hand
from spades.engine.ready_made import READY_MADE
from spades.engine.rules import Rules
from spades.engine.shuffle import shuffled_hands
from training.judgement import Case


@pytest.fixture(scope="session")
def decisions():
    """Hands at every turn: in each game and house, at random tables, and at the usual ones."""
    random = Random(1)
    games = [rules for rules in every_rules() if rules.bag_penalty == (rules.target == 500)]
    games = [rules for rules in games if rules.bag_penalty or rules.blind_nil][::3]
    games += [random_rules(random) for _ in range(25)]
    games += [random_rules(random, variation="standard", cutthroat=False) for _ in range(25)]
    games += [Rules()] * 15 + [READY_MADE["kitchen-table"].rules] * 12
    games += [Rules(variation="double-nil", nil_tricks_count=True)]
    hands = []
    for number, rules in enumerate(games):
        short = (650, 500, 500, 380, 200, 60, 30)
        scores = tuple(max(rules.target - random.choice(short), -150) for _ in rules.sides)
        bags = tuple(random.randrange(rules.bag_limit) * rules.bag_penalty for _ in rules.sides)
        sets = random.choice(((), (0,), (1,)))
        cards = shuffled_hands("bots", number, rules.pack)
        deal = Deal(number % 4, cards, scores, bags, random.randint(1, rules.hands or 5), sets)
        hand = Hand.start(rules, deal.under(rules))
        while hand.turn is not None:
            hands.append(hand)
            view = hand.view(hand.turn)
            strays = random.random() < 0.2
            move = random.choice(view.legal_moves()) if strays else choose("standard", view)
            hand = hand.after(move)
    return hands


@pytest.fixture(scope="session")
def read_cases():
    def read(name):
        found = []
        for line in (Path(__file__).parents[1] / "cases" / name).read_text().splitlines():
            case = json.loads(line)
            view = read_view(case["request"])
            accept = tuple(read_move(view.ask, move) for move in case["accept"])
            found.append(Case(case["kind"], view, accept))
        return found

    return read
