"""Expert as it ships. Its strength is measured by the arena, and its judgement with Standard's."""

import zlib
from pkgutil import get_data
from random import Random

import pytest
from engine.positions import hand_after, random_deal
from tables import pairwise_rules

from spades.bots import expert
from spades.bots.expert import guards
from spades.bots.expert.last_tricks import checked
from spades.bots.expert.match_point import only_enough
from spades.bots.expert.network import Layer
from spades.cli.protocol.position import read_view
from spades.engine.cards import parse_cards
from spades.engine.hand import Hand
from spades.engine.moves import NIL
from spades.engine.pack import Pack
from spades.kernel.network import ACTIVATION_ONE, WEIGHT_ZERO
from spades.kernel.primitives import WEIGHT_BITS
from spades.kernel.reading import card_at, mask, members, read_table
from spades.kernel.turns import choices, legal

LOW_HAND = "2S 3S 2H 3H 4H 5H 2D 3D 4D 5D 2C 3C 4C"


def view_of(ask, hand, bids, plays="", **rest):
    """Seat 3 is to move, after the `plays` of the first trick."""
    request = {"ask": ask, "seat": 3, "dealer": 3, "hand": hand.split(), "bids": bids}
    request |= {
        "plays": list(map(list, enumerate(plays.split(), 3 - len(plays.split())))),
        "scores": [0, 0],
    }
    return read_view(request | {"bags": [0, 0], "rules": {}} | rest)


def guarded(guard, view):
    t = read_table(view)
    return guard(t, t.hands[t.turn], legal(t, t.hands[t.turn]))


def sound_cards(view):
    return tuple(card_at(Pack.STANDARD, bit) for bit in members(guarded(guards.sound_cards, view)))


def test_it_makes_the_same_legal_move_every_time_under_any_rules():
    random, asked = Random(1), set()
    for rules in pairwise_rules()[::8]:
        hand = Hand.start(rules, random_deal(rules, random))
        while hand.turn is not None:
            view = hand.view(hand.turn)
            move = expert.choose(view)
            assert move in view.legal_moves()
            if view.ask != "play" or not view.table.plays:
                assert expert.choose(view) == move
            asked.add(view.ask)
            hand = hand.after(random.choice(view.legal_moves()) if view.ask == "blind" else move)
    assert asked == {"six", "blind", "suit", "bid", "pass", "play"}


def test_the_weights_are_small_and_other_files_are_refused():
    weights = get_data("spades.bots.expert", "weights.bin")
    assert len(weights) < 250_000
    with pytest.raises(ValueError, match="not weights for this version"):
        expert.Expert(b"Expert 0" + weights[8:])
    with pytest.raises(zlib.error):
        expert.Expert(weights[:-100])


def test_packed_lanes_do_not_disturb_each_other():
    columns = [(500, -500, 7), (-300, -2, 900), (1, 600, -40)]  # the last holds the biases
    stored = b"".join((w + WEIGHT_ZERO).to_bytes(4, "little") for c in columns for w in c)
    layer = Layer(3, bytearray(stored))
    for a, b in [(0, 0), (4000, 3), (-250, 999), (-1, -5000)]:
        sums = [a * x + b * y + ACTIVATION_ONE * bias for x, y, bias in zip(*columns, strict=True)]
        expected = tuple(max(total, 0) >> WEIGHT_BITS for total in sums)
        assert layer.unpack(layer.rectify(layer.product((a, b)))) == expected


def test_touching_cards_are_one_choice_unless_the_card_to_beat_divides_them():
    view = view_of("play", "2S 3S 4H 6H 8H 9H JH 2D 3D 4D 2C 3C 4C", [3, 3, 3, 3], "5H 7H 2H")
    t = read_table(view)
    assert choices(t, t.hands[t.turn]) == mask(Pack.STANDARD, parse_cards("4H 8H JH"))


@pytest.mark.parametrize(
    ("hand", "bids", "scores", "may_bid_nil"),
    [
        (LOW_HAND, [3, 0, 3, None], [0, 0], False),
        (LOW_HAND, [3, 0, 3, None], [480, 300], True),
        (LOW_HAND.replace("3S", "AS"), [3, 3, 3, None], [480, 300], False),
    ],
)
def test_only_the_score_can_excuse_a_strange_nil(hand, bids, scores, may_bid_nil):
    view = view_of("bid", hand, bids, scores=scores)
    allowed = members(guarded(guards.sound_bids, view))
    assert (NIL in allowed) == may_bid_nil


@pytest.mark.parametrize(
    ("spades", "least"), [("KS QS", 1), ("AS KS JS TS", 3), ("AS QS JS TS 9S 8S 7S 6S 5S", 8)]
)
def test_it_bids_the_tricks_that_its_spades_must_take(spades, least):
    hand = " ".join([*spades.split(), *LOW_HAND.split()[2:]][:13])
    assert min(members(guarded(guards.sound_bids, view_of("bid", hand, [1, 1, 1, None])))) == least


@pytest.mark.parametrize(
    ("hand", "partner", "pack", "least", "most"),
    [
        (" ".join(f"{rank}S" for rank in "23456789TJQKA"), 0, "standard", 13, 13),
        (" ".join(f"{rank}S" for rank in "23456789TJQKA"), 2, "standard", 11, 11),
        ("AS KS QS JS TS 9S 8S 7S 6S 5S AH 2H 3D", 0, "standard", 10, 11),
        ("BJ LJ AS KS QS JS TS 9S 8S 7S 6S 5S 3D", 0, "jokers", 12, 12),
    ],
)
def test_a_freak_hand_bids_what_the_side_can_make(hand, partner, pack, least, most):
    view = view_of("bid", hand, [1, partner, 1, None], rules={"pack": pack})
    assert least <= expert.choose(view).tricks <= most


@pytest.mark.parametrize(
    ("bids", "scores", "bags", "bid"),
    [
        ([2, 3, 2, None], [300, 460], [0, 0], 1),
        ([2, 3, 2, None], [300, 440], [0, 0], 3),
        ([2, 3, 2, None], [300, 400], [0, 0], 6),
        ([2, 3, 2, None], [480, 460], [0, 0], 4),  # the others will have 520
        ([2, 3, 2, None], [300, 464], [0, 4], 3),  # eleven tricks would bring the tenth bag
        ([2, 0, 2, None], [300, 460], [0, 0], 6),  # the partner's nil may fail
    ],
)
def test_a_bid_of_six_is_lowered_to_what_surely_wins_the_match(bids, scores, bags, bid):
    t = read_table(view_of("bid", LOW_HAND, bids, scores=scores, bags=bags))
    assert only_enough(t, t.hands[t.turn], 6) == bid


def test_a_guard_gives_way_when_the_rules_leave_no_other_bid():
    view = view_of(
        "bid", LOW_HAND.replace("3S", "AS"), [0, 3, 3, None], rules={"variation": "suicide"}
    )
    assert expert.choose(view).tricks == NIL


@pytest.mark.parametrize(
    ("plays", "scores", "bags", "allowed"),
    [
        ("2H QH 4H", [0, 0], [0, 9], "3H"),
        ("2H QH 4H", [300, 470], [0, 2], "3H"),
        ("2H QH 4H", [300, 470], [0, 9], "3H KH"),
        ("2C AC 4C", [300, 470], [0, 2], "3H KH 2D 3D 4D 5D 6D 7D 8D 9D TD JD"),
        ("2H 4H QH", [300, 470], [0, 2], "KH"),
    ],
)
def test_only_a_looming_bag_penalty_excuses_wasting_a_trick(plays, scores, bags, allowed):
    hand = "2S 3H KH 2D 3D 4D 5D 6D 7D 8D 9D TD JD"
    view = view_of("play", hand, [3, 3, 3, 3], plays, scores=scores, bags=bags)
    cards = sound_cards(view)
    assert cards == parse_cards(allowed)


@pytest.mark.parametrize(("lead", "may_trump"), [("AC", False), ("KC", True)])
def test_third_hand_does_not_trump_its_partners_master(lead, may_trump):
    hand = "2S 3H KH 2D 3D 4D 5D 6D 7D 8D 9D TD JD"
    view = view_of("play", hand, [3, 3, 3, 3], f"{lead} 2C", dealer=0)
    cards = sound_cards(view)
    assert (view.hand[0] in cards) == may_trump


def test_it_does_not_trump_high_when_a_low_spade_wins():
    view = view_of("play", "6S QS KS 2D 3D 4D 5D 6D 7D 8D 9D TD JD", [3, 3, 3, 3], "2H 4H QH")
    cards = sound_cards(view)
    assert cards == parse_cards("6S 2D 3D 4D 5D 6D 7D 8D 9D TD JD")


def test_the_last_tricks_are_checked_for_a_needless_bag():
    """With the contract made, the ace trumps now, since only the 9 can lose the last trick."""
    hand = hand_after(
        "2 1 2 2 TC 4C 8D 6C 5C 2C QH AC AD KD 3D 9D KC QC 3C KH 7C 8C 3H 9H 2D 4D 5D JD "
        "TD 6D 5H 8S 8H 9C 4H 2H TH KS JH AH JS 3S 6S 7S QD 7D 4S TS 6H JC"
    )
    nine, ace = parse_cards("9S AS")
    assert [checked(hand.view(0), card) for card in (nine, ace)] == [ace, ace]
