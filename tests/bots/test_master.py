"""Master as it ships. Its strength is measured by the benchmarks."""

import json
import subprocess
import sys
from itertools import zip_longest
from pathlib import Path
from pkgutil import get_data
from random import Random
from statistics import mean

import pytest
from engine.positions import hand_after, random_deal, random_positions
from tables import pairwise_rules

import spades
from spades.bots import choose, expert
from spades.bots.thinking import think
from spades.cli.protocol.wire import write_request
from spades.engine.cards import parse_card
from spades.engine.hand import Hand
from spades.engine.match import Match
from spades.engine.moves import Play
from spades.engine.rules import Rules
from spades.kernel.reading import as_options, members, read_table
from spades.kernel.turns import choices


def late_choices(tables, random):
    """One choice of card from the second half of a random hand at each table."""
    for rules in tables:
        *hands, _ = random_positions(Hand.start(rules, random_deal(rules, random)), random)
        views = [hand.view(hand.turn) for hand in hands[-28:]]
        if views := [view for view in views if len(view.legal_cards) > 1]:
            yield random.choice(views)


def test_its_cards_are_legal_and_not_always_experts_under_any_rules():
    views = list(late_choices(pairwise_rules()[::16], Random(1)))
    moves = [choose("master", view) for view in views]
    assert all(move in view.legal_moves() for move, view in zip(moves, views, strict=True))
    assert moves != [choose("expert", view) for view in views]


def test_its_bids_are_legal_and_not_always_experts_under_any_rules():
    random, views = Random(4), []
    for rules in pairwise_rules()[::24]:
        *hands, _ = random_positions(Hand.start(rules, random_deal(rules, random)), random)
        views += [view for hand in hands if (view := hand.view(hand.turn)).ask == "bid"][-1:]
    moves = [choose("master", view) for view in views]
    assert all(move in view.legal_moves() for move, view in zip(moves, views, strict=True))
    assert moves != [choose("expert", view) for view in views]


def test_searches_that_take_turns_or_are_dropped_do_not_disturb_each_other():
    views = list(late_choices(pairwise_rules()[1::60], Random(2)))
    alone, together = [choose("master", view) for view in views], {}

    def steps(place):
        together[place] = yield from think("master", views[place])

    for view in views:
        for _ in zip(range(3), think("master", view), strict=False):
            pass
    slices = list(zip_longest(*map(steps, range(len(views)))))
    assert len(slices) > 10
    assert [together[place] for place in range(len(views))] == alone


@pytest.mark.parametrize(
    ("moves", "card"),
    [
        ("3 0 3 4 QC", "4C"),  # Earl is nil, with the 2, 3 and 4 under the queen
        ("3 0 3 4 4H AH 6H 6C 5H 7H 7C JH QC", "4C"),  # his nil is broken, and tricks are bags
        ("3 2 3 4 QC", "2C"),  # he wants tricks
        ("3 2 3 0 KD 3D 5D", "QD"),  # Frank is nil, with the 10, jack and queen under the king
        ("3 2 3 0 QC 2C 5D AC 6C 8C 3C 8D 2D 3D 9D", "QD"),  # he is last, and must win
    ],
)
def test_it_sheds_the_highest_of_equal_cards(moves, card):
    hand = hand_after(moves)
    assert choose("master", hand.view(hand.turn)) == Play(parse_card(card))


def test_a_position_that_no_deal_fits_still_gets_a_card():
    """Everyone claims to have been dealt nine spades."""
    view = next(late_choices(pairwise_rules()[:1], Random(3)))
    rules = type(view.rules)(variation="mirror", pack=view.rules.pack)
    table = view.table._replace(rules=rules, bids=(9, 9, 9, 9), scores=(0, 0), bags=(0, 0))
    view = view._replace(table=table, passed=(), received=())
    assert choose("master", view) in view.legal_moves()


def test_the_mimic_plays_as_standard_does():
    """If not, Standard has changed: `python -m training --lessons` teaches the mimic again."""
    mimic, agreed = expert.Expert(get_data("spades.bots.master", "mimic.bin")), []
    for number in range(20):
        hand = Match.start(Rules(), f"mimic {number}").hand
        while hand.turn is not None:
            view = hand.view(hand.turn)
            move, t = choose("standard", view), read_table(view)
            options = members(choices(t, t.hands[t.turn]))
            if view.ask in ("bid", "play") and len(options) > 1:
                logits = mimic.policy(t).logits(*expert.inputs(t, options))
                (made,) = as_options(view.rules.pack, move)
                lowest_equal = max(option for option in options if option <= made)
                agreed.append(options[logits.index(max(logits))] == lowest_equal)
            hand = hand.after(move)
    assert mean(agreed) > 0.9


def bare_python(*arguments, text=""):
    """Runs from the source folder, with no installed package in reach."""
    folder = Path(spades.__file__).parents[1]
    command = [sys.executable, "-S", "-E", "-X", "utf8", *arguments]
    return subprocess.run(command, input=text, cwd=folder, capture_output=True, encoding="utf-8")


def test_the_other_levels_need_only_python():
    done = bare_python("-m", "spades", "arena", "easy+standard", "expert", "--hands", "2")
    assert (done.returncode, "2 hands in pairs" in done.stdout) == (0, True), done.stderr


def test_without_wasmtime_the_arena_and_the_protocol_say_what_to_install():
    advice = "Master needs the wasmtime package: pip install wasmtime"
    arena = bare_python("-m", "spades", "arena", "master", "easy", "--hands", "2")
    assert arena.returncode == 1 and advice in arena.stderr and "Traceback" not in arena.stderr
    request = json.dumps(write_request(hand_after().view(0)))
    engine = bare_python("-m", "spades", "engine", "--level", "master", text=request)
    assert json.loads(engine.stdout)["error"] == advice
