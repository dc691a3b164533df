"""Training and the page must see the same inputs, and score them alike."""

from dataclasses import astuple, fields
from random import Random

import numpy as np
import pytest
from engine.positions import random_deal, random_positions
from tables import random_rules

from spades.bots.expert import Expert, inputs
from spades.engine.hand import Hand
from spades.kernel.network import LOGIT_ONE
from spades.kernel.reading import mask, members, read_table
from spades.kernel.state import ASK_PASS
from spades.kernel.turns import choices
from training.export import load_weights, weights_file
from training.networks import Policy
from training.seating import LEARNER, TABLE, Seated
from training.selfplay import blank_trace, blank_turn, observe

# One worker takes all of these, so that what they share is compiled once.
pytestmark = pytest.mark.xdist_group("training")


@pytest.fixture(scope="module")
def decisions():
    """Choices under random rules: the page's table, and training's rows for the whole deal."""
    random, found = Random(1), []
    trace, turn = blank_trace(1), blank_turn(np.zeros(1, TABLE))
    for _ in range(40):
        rules = random_rules(random)
        for hand in list(random_positions(Hand.start(rules, random_deal(rules, random)), random)):
            t = read_table(hand.view(hand.turn)) if hand.due else None
            if t and len(options := members(choices(t, t.hands[t.turn]))) > 1:
                tables = np.array(
                    [astuple(Seated(**{f.name: getattr(t, f.name) for f in fields(t)}))], TABLE
                )
                tables["hands"] = [mask(rules.pack, cards) for cards in hand.held]
                assert observe(tables, t.phase < ASK_PASS, trace, turn, LEARNER) == (
                    1,
                    len(options),
                )
                rows = trace.states[0].copy(), turn.options[: len(options)].copy()
                found.append((t, options, *rows))
    return found


def test_training_sees_exactly_what_the_page_sees(decisions):
    """The page starts from one seat's view, so this also shows that training hides the rest."""
    for t, options, state, rows in decisions:
        assert inputs(t, options) == (state.tolist(), rows.tolist()), t


def test_the_page_scores_options_as_training_does(decisions):
    rng = np.random.default_rng(1)
    policies = Policy(rng, 16, 40, 24, 8), Policy(rng, 24, 48, 32, 16)
    for layer in policies[0].layers + policies[1].layers:
        layer.weights[:] = np.rint(rng.normal(0, 0.25, layer.weights.shape) * 512) / 512
    data = weights_file(policies)
    page = Expert(data)
    for t, options, state, rows in decisions[::13]:
        places = np.arange(len(options))
        policy = policies[t.phase >= ASK_PASS]
        trained = policy.forward(state[None], places[:1], rows, places, places * 0)
        logits = page.policy(t).logits(*inputs(t, options))
        shipped = np.array(logits) / LOGIT_ONE + policy.score.weights[-1]
        assert shipped == pytest.approx(trained, abs=0.05), t

    again = Policy(rng, 16, 40, 24, 8), Policy(rng, 24, 48, 32, 16)
    load_weights(data, again)
    assert weights_file(again) == data
