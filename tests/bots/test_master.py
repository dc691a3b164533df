"""Master as it ships. Its strength is measured by the benchmarks."""

import sys
from itertools import zip_longest
from random import Random

import pytest
from engine.positions import hand_after, random_deal, random_positions
from tables import pairwise_rules

from spades.bots import choose
from spades.bots.thinking import think
from spades.engine.cards import parse_card
from spades.engine.errors import SpadesError
from spades.engine.hand import Hand
from spades.engine.moves import Play
from spades.kernel import hosts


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


def test_it_sheds_the_highest_of_equal_cards():
    """Earl is nil, with the 2, 3 and 4 of clubs under the queen."""
    hand = hand_after("3 0 3 4 QC")
    assert choose("master", hand.view(1)) == Play(parse_card("4C"))
    assert choose("expert", hand.view(1)) == Play(parse_card("2C"))


def test_a_position_that_no_deal_fits_still_gets_a_card():
    """Everyone claims to have been dealt nine spades."""
    view = next(late_choices(pairwise_rules()[:1], Random(3)))
    rules = type(view.rules)(variation="mirror", pack=view.rules.pack)
    table = view.table._replace(rules=rules, bids=(9, 9, 9, 9), scores=(0, 0), bags=(0, 0))
    view = view._replace(table=table, passed=(), received=())
    assert choose("master", view) in view.legal_moves()


def test_without_wasmtime_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "wasmtime", None)
    with pytest.raises(SpadesError, match="pip install wasmtime"):
        hosts.start(b"")
