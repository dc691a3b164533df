"""The committed module is this source, and computes what the interpreter does."""

from random import Random

from engine.positions import random_deal
from tables import random_rules

from spades.bots import expert
from spades.bots.master import machine, stored_weights
from spades.engine.hand import Hand
from spades.kernel import jobs
from spades.kernel.network import EXPERT, Networks, describe, score_options, unpack
from spades.kernel.reading import mask, members, read_opening, read_table
from spades.kernel.state import DONE
from spades.kernel.turns import choices, move, seen_hand, start_hand
from tooling import wasm


def test_the_module_is_not_stale():
    is_fresh = wasm.MODULE.read_bytes().endswith(wasm.stamp())
    assert is_fresh, "The kernel's source has changed. Run: python build.py kernel"


def test_the_module_names_no_file():
    assert b".py" not in wasm.MODULE.read_bytes()


def interpreted_move(t):
    """Expert's, without its guards."""
    options = members(choices(t, t.hands[t.turn]))
    hands, t.hands = t.hands, [seen_hand(t)] * 4
    logits = expert.load().policy(t).logits(*expert.inputs(t, options))
    t.hands = hands
    return options[logits.index(max(logits))]


def test_the_module_plays_whole_hands_as_the_interpreter_does():
    random = Random(1)
    for _ in range(25):
        rules = random_rules(random)
        hand = Hand.start(rules, random_deal(rules, random))
        t = read_opening(hand.view(0))
        t.hands = [mask(rules.pack, cards) for cards in hand.held]
        start_hand(t)
        with machine().workspace() as workspace:
            workspace.write("trial", t)
            workspace.run(jobs.PLAY_OUT)
            while t.phase != DONE:
                move(t, interpreted_move(t))
            for name in ("bids", "blind", "six", "passed", "won", "last", "under", "leads"):
                values = getattr(t, name)
                assert workspace.read(f"trial.{name}", len(values)) == values, (name, rules)


def test_the_kernels_networks_run_uncompiled_and_give_experts_logits():
    networks, random = Networks(stored=stored_weights()), Random(2)
    unpack(networks)
    rules = random_rules(random, variation="standard", first_hand="bid")
    hand = Hand.start(rules, random_deal(rules, random))
    for _ in range(10):
        view = hand.view(hand.turn)
        t = read_table(view)
        options = choices(t, t.hands[t.turn])
        describe(networks, t, t.hands[t.turn], t.passed[t.turn], options)
        score_options(networks, EXPERT, t.phase)
        logits = expert.load().policy(t).logits(*expert.inputs(t, members(options)))
        assert [row.logit for row in networks.rows[: networks.count]] == logits
        hand = hand.after(expert.choose(view))
