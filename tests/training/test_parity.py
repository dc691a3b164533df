"""Training and the page must play the same game, see the same inputs, and score them alike."""

from itertools import islice
from random import Random

import numpy as np
import pytest

from spades.bots.expert import Expert, inputs, position
from spades.bots.expert.features import STATE_WIDTH, state_inputs
from spades.bots.expert.network import LOGIT_ONE
from spades.bots.expert.options import GO_BLIND, LOOK, OPTION_WIDTH, option_inputs
from spades.bots.expert.reading import mask, read_position
from spades.engine.hand import Deal, Hand
from spades.engine.moves import BLIND, Bid, Look, NameSuit, Pass, Play
from spades.engine.rules import every_rules
from spades.engine.seats import SEATS
from spades.engine.shuffle import shuffled_hands
from training.export import weights_file
from training.jit import kernel
from training.networks import Policy
from training.table import TABLE, legal, move, settled, start_hand

# One worker takes all of these, so that what they share is compiled once.
pytestmark = pytest.mark.xdist_group("training")


@kernel
def compiled_inputs(t, options, state, rows):
    hand = t.hands[t.turn] if t.phase != position.BLIND else 0
    state_inputs(t, hand, t.passed[t.turn], state)
    for i in range(len(options)):
        option_inputs(t, hand, t.passed[t.turn], options[i], rows[i])


compiled_start, compiled_legal = kernel(start_hand), kernel(legal)
compiled_move, compiled_score = kernel(move), kernel(settled)


def as_options(engine_move, ask):
    match engine_move:
        case Look():
            return (LOOK,)
        case Bid(tricks):
            return (GO_BLIND if ask == "blind" else tricks,)
        case NameSuit(option) | Play(option):
            return (option,)
        case Pass(cards):
            return cards


def twin_hands(rules, random):
    """One random deal at a random score, in the engine and in training."""
    scores = tuple(random.randrange(-199, rules.target) for _ in rules.sides)
    bags = tuple(random.randrange(10) * rules.bag_penalty for _ in rules.sides)
    deal = Deal(random.choice(SEATS), shuffled_hands(str(random.random()), 1), scores, bags)
    t = np.zeros(1, TABLE).view(np.recarray)[0]
    t.variation, t.target = position.VARIATIONS.index(rules.variation), rules.target
    t.cutthroat, t.harbor = rules.cutthroat, rules.house == "safe-harbor"
    t.penalty, t.blind_nil, t.dealer = rules.bag_penalty, rules.blind_nil, deal.dealer
    t.scores = [scores[rules.side_of(seat)] for seat in SEATS]
    t.bags = [bags[rules.side_of(seat)] for seat in SEATS]
    t.hands = [mask(hand) for hand in deal.hands]
    compiled_start(t)
    return Hand.start(rules, deal), t


@pytest.fixture(scope="module")
def games():
    """A random hand under every third set of rules: each decision and result, as both saw it."""
    random, decisions, results = Random(1), [], []
    for rules in islice(every_rules(), 0, None, 3):
        hand, t = twin_hands(rules, random)
        while hand.turn is not None:
            view = hand.view(hand.turn)
            options = [option for option in range(52) if compiled_legal(t) >> option & 1]
            state = np.zeros(STATE_WIDTH, "i1")
            rows = np.zeros((len(options), OPTION_WIDTH), "i1")
            compiled_inputs(t, np.array(options), state, rows)
            decisions.append((view, t.turn, options, state, rows))
            moves = view.legal_moves()
            chosen = random.choice(moves[:6] if view.ask == "bid" else moves)
            hand = hand.after(chosen)
            for option in as_options(chosen, view.ask):
                compiled_move(t, option)
        results.append((hand, [compiled_score(t, seat) for seat in SEATS]))
    return decisions, results


def page_inputs(view, options):
    return inputs(read_position(view), mask(view.hand), mask(view.passed), options)


def test_training_offers_the_engines_moves(games):
    decisions, _ = games
    assert {view.ask for view, *_ in decisions} == {"blind", "suit", "bid", "pass", "play"}
    for view, turn, options, _, _ in decisions:
        allowed = {option for m in view.legal_moves() for option in as_options(m, view.ask)}
        assert (turn, set(options)) == (view.seat, allowed), view


def test_training_scores_as_the_engine_does(games):
    _, results = games
    assert any(BLIND in hand.table.bids for hand, _ in results)
    for hand, standings in results:
        score, sides = hand.score(), map(hand.rules.side_of, SEATS)
        assert standings == [(score.scores[side], score.bags[side]) for side in sides], hand.table


def test_training_sees_exactly_what_the_page_sees(games):
    """The page starts from one seat's view, so this also shows that training hides the rest."""
    for view, _, options, state, rows in games[0]:
        assert page_inputs(view, options) == (state.tolist(), rows.tolist()), view


def test_the_page_scores_options_as_training_does(games):
    rng = np.random.default_rng(1)
    policies = Policy(rng, 16, 40, 24, 8), Policy(rng, 24, 48, 32, 16)
    for layer in policies[0].layers + policies[1].layers:
        layer.weights[:] = np.rint(rng.normal(0, 0.25, layer.weights.shape) * 512) / 512
    page = Expert(weights_file(policies))
    for view, _, options, state, rows in games[0][::23]:
        places = np.arange(len(options))
        policy = policies[view.ask in ("pass", "play")]
        trained = policy.forward(state[None], places[:1], rows, places, places * 0)
        logits = page.policy(read_position(view)).logits(*page_inputs(view, options))
        shipped = np.array(logits) / LOGIT_ONE + policy.score.weights[-1]
        assert shipped == pytest.approx(trained, abs=0.05), view
