"""What the review and Warn me make of a wild bid, and of a low one that wins the match."""

import pytest

from spades.app.features.review.choices import Choice
from spades.app.features.review.orders import fill
from spades.app.features.review.pricing import Pricing
from spades.app.features.review.second_look import second_look
from spades.app.features.review.slices import finish
from spades.app.play.lineup import Levels
from spades.app.play.roster import Roster
from spades.bots import LEVELS, choose
from spades.engine.cards import parse_cards
from spades.engine.moves import Bid
from spades.engine.rules import Rules
from spades.engine.table import Table
from spades.engine.view import View


def to_bid(cards, table):
    return View(table, 0, "bid", table.rules.pack.sorted(parse_cards(cards)))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("bid", [11, 12, 13])
def test_a_wild_bid_on_a_bare_hand_is_stopped(level, bid):
    view = to_bid("QS KH 6H 5H 3H KD JD 7D 3D 2D 7C 6C 5C", Table(Rules(), 3, (0, 0), (0, 0)))
    verdict = finish(
        second_look(Choice(view, Bid(bid)), Roster.solo(Rules(), Levels(level, level)))
    ).verdict
    assert verdict.grade == "blunder" and verdict.better.tricks <= 3


def test_a_wild_bid_is_stopped_though_it_costs_less_than_a_blunder():
    table = Table(Rules(), 2, (0, 0), (0, 0), bids=(None, None, None, 5))
    view = to_bid("TS AS 2H TH JH 8D TD 2C 4C 5C 7C 9C JC", table)
    roster = Roster.solo(Rules(), Levels("expert", "expert"))
    verdict = finish(second_look(Choice(view, Bid(5)), roster)).verdict
    assert verdict.is_fault and verdict.better.tricks <= 3
    assert finish(second_look(Choice(view, Bid(3)), roster)) is None


def test_the_bid_that_expert_would_make_is_never_stopped():
    """Against Easy, who doesn't attack a nil, the playouts far prefer one here."""
    table = Table(Rules(), 0, (389, 134), (9, 4), bids=(None, 2, 5, 3))
    view = to_bid("7S KS 2H 5H 8H 9H JH QH 5D 6D KD 4C 8C", table)
    choice = Choice(view, choose("expert", view))
    assert list(second_look(choice, Roster.solo(Rules(), Levels("easy", "easy")))) == []


def test_bidding_only_enough_to_win_is_no_fault():
    table = Table(Rules(), 0, (470, 100), (0, 0), bids=(None, 2, 2, 2))
    view = to_bid("AS KS QS JS TS 9S AH 3H AD 4D 5C 3C 2C", table)
    pricing = Pricing(Choice(view, Bid(1)), Roster.solo(Rules(), Levels()), among=(Bid(1), Bid(7)))
    order = pricing.order(64)
    pricing.add(order, finish(fill(order)))
    assert not pricing.verdict.is_fault
