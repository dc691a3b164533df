"""The hand-written gradients, the optimiser, and the command."""

import numpy as np
import pytest

from spades.bots.expert import Expert
from spades.bots.expert.network import stored_layers
from spades.engine.hand import Deal, Hand
from spades.engine.rules import Rules
from spades.engine.shuffle import shuffled_hands
from spades.kernel.features import STATE_WIDTH
from spades.kernel.options import OPTION_WIDTH
from spades.kernel.state import ASK_BID, ASK_PLAY
from training import oracle
from training.__main__ import KERNEL_ODDS, SHIPPED, main, restore
from training.duel import duel
from training.export import weights_file
from training.learner import blank_expert
from training.lessons import record
from training.mimic import study
from training.networks import Critic, Policy
from training.seating import LEARNER, MIMIC
from training.selfplay import blank_trace
from training.soap import Soap
from training.targets import look_back, policy_slope

# One worker takes all of these, so that what they share is compiled once.
pytestmark = pytest.mark.xdist_group("training")

ROWS = np.arange(40)


def byte_rows(rng, width):
    return rng.integers(0, 17, (len(ROWS), width), "i1")


def small_policy(rng):
    policy = Policy(rng, 8, 16, 12, 8)
    states, options = byte_rows(rng, STATE_WIDTH), byte_rows(rng, OPTION_WIDTH)
    return policy, lambda: policy.forward(states, ROWS[:10], options, ROWS, ROWS // 4)


def critic(rng):
    network, rows = Critic(rng), byte_rows(rng, oracle.WIDTH)
    return network, lambda: network.forward(rows, ROWS)


@pytest.mark.parametrize("build", [small_policy, critic])
def test_gradients_match_finite_differences(build):
    rng = np.random.default_rng(1)
    network, forward = build(rng)
    slope = rng.normal(size=forward().shape).astype("f4")
    network.backward(slope.copy())
    for layer in network.layers:
        size = np.linalg.norm(layer.gradient)
        step = 1e-3 * layer.gradient / size
        layer.weights += step
        higher = (forward() * slope).sum()
        layer.weights -= 2 * step
        lower = (forward() * slope).sum()
        layer.weights += step
        assert (higher - lower) / 2e-3 == pytest.approx(size, rel=0.05)


def test_the_optimiser_fits_a_target():
    rng = np.random.default_rng(1)
    policy, forward = small_policy(rng)
    target = rng.normal(size=len(ROWS)).astype("f4")
    optimisers = [Soap(layer) for layer in policy.layers]
    for _ in range(120):
        policy.backward(forward() - target)
        for optimiser in optimisers:
            optimiser.step(0.01)
    assert np.mean((forward() - target) ** 2) < 0.1 * target.var()


def test_the_luck_of_a_later_draw_does_not_reach_an_earlier_decision():
    """The second decision is worth 0 on average, and drew the option worth 1, as forecast."""
    trace = blank_trace(1)
    trace.length[0], trace.first[:3], trace.taken[:2] = 2, (0, 2, 4), (0, 2)
    trace.weights[:4], trace.values[:4] = 0.5, (0, 0, 1, -1)
    trace.forecast[1, 0] = 1
    results = np.zeros((1, 12))
    results[0, 0] = 1
    targets = look_back(trace, results, 0.9, 1.0)
    assert targets[:2, 0].tolist() == [0, 1]
    slope = policy_slope(trace, np.arange(2), np.zeros(4, "f4"), 0.0)
    assert slope.tolist() == [0, 0, -0.5, 0.5]


@pytest.mark.long
def test_the_command_trains_resumes_and_exports(tmp_path):
    checkpoint, out = tmp_path / "run", tmp_path / "weights.bin"
    command = [str(checkpoint), "--out", str(tmp_path), "--tables", "30", "--hands"]
    main([*command, "60", "--from-nothing", "--lessons", "2"])
    first = out.read_bytes()
    main([*command, "60"])
    assert out.read_bytes() == first
    main([*command, "90", "--tables", "7"])
    learner = restore(checkpoint)
    assert (learner.hands, len(learner.matches.tables)) == (90, 30)
    assert out.read_bytes() != first
    assert (learner.matches.tables["players"][0] == (LEARNER, MIMIC, MIMIC, MIMIC)).all()
    assert (learner.matches.tables["won"].sum(1) == 13).all()

    expert = Expert(out.read_bytes())
    hand = Hand.start(Rules(), Deal(0, shuffled_hands("exported", 1), (0, 0), (0, 0)))
    while hand.turn is not None:
        hand = hand.after(expert.choose(hand.view(hand.turn)))
    assert sum(hand.table.won) == 13


@pytest.mark.long
@pytest.mark.parametrize("phase", [ASK_BID, ASK_PLAY])
def test_a_mimic_learns_standards_moves_from_one_seats_cards(phase):
    lessons, rng = record(hands=3, seed=1), np.random.default_rng(1)
    assert (np.count_nonzero(lessons.tables["hands"], axis=1) == 1).all()
    picked = np.flatnonzero(lessons.tables["phase"] == phase)[:30]
    policy = Policy(rng, 16, 32, 32, 16)
    assert study(policy, lessons, picked, 1, rng) < 0.8
    assert study(policy, lessons, picked, 200, rng) == 1


@pytest.mark.parametrize("content", [b"", b"not a checkpoint", b"\x80\x04K\x01."])
def test_a_bad_checkpoint_is_named_and_left_alone(tmp_path, content):
    checkpoint = tmp_path / "notes.txt"
    checkpoint.write_bytes(content)
    with pytest.raises(SystemExit, match=r"notes\.txt .* checkpoint"):
        main([str(checkpoint), "--out", str(tmp_path)])
    assert checkpoint.read_bytes() == content
    assert list(tmp_path.iterdir()) == [checkpoint]


def test_a_new_run_starts_from_the_committed_networks(tmp_path):
    main([str(tmp_path / "run"), "--out", str(tmp_path), "--hands", "0"])
    weights, judges, mimic = SHIPPED
    for path in (weights, mimic, KERNEL_ODDS):
        again = (tmp_path / path.name).read_bytes()
        assert stored_layers(again) == stored_layers(path.read_bytes())
    for name, layer in np.load(judges).items():
        assert (np.load(tmp_path / judges.name)[name] == layer).all()


@pytest.mark.long
def test_a_duel_is_level_between_equals_and_lost_by_an_untrained_network():
    shipped, rules = SHIPPED[0].read_bytes(), Rules(hands=1)
    assert duel(shipped, shipped, rules, 8, 1).startswith("won 50.0%")
    untrained = weights_file(blank_expert(np.random.default_rng(1)))
    assert duel(untrained, shipped, rules, 8, 1).startswith(("won 0.0%", "won 12.5%"))
