"""Faults that players report of other programs, and that no single position shows."""

from itertools import count, islice
from statistics import mean

import pytest

from spades.bots import choose
from spades.engine.hand import Deal, Hand
from spades.engine.moves import NIL, Bid, TalkDown
from spades.engine.ready_made import READY_MADE
from spades.engine.rules import Rules
from spades.engine.shuffle import shuffled_hands
from spades.engine.table import winning_play
from spades.kernel.reading import read_table
from spades.kernel.state import live_nil, need
from tooling.bench.house_kinds import wrong_cards

SAMPLE = 60
CHOICES = 20


def deals(scores=(0, 0), bags=(0, 0)):
    for number in count(1):
        yield Hand.start(Rules(), Deal(3, shuffled_hands("sense", number), scores, bags))


def last_bids(earlier, scores=(0, 0)):
    """What Expert bids in seat 3, opposite the second of the earlier bids."""
    hands = (hand.after_all(map(Bid, earlier)) for hand in islice(deals(scores), SAMPLE))
    return [choose("expert", hand.view(3)).tricks for hand in hands]


def last_to_play(is_wanted, hands):
    """Positions in which the last to play is free to win or lose the trick."""
    for hand in islice(hands, 20 * SAMPLE):
        while hand.turn is not None:
            view = hand.view(hand.turn)
            if view.ask == "play" and len(view.table.trick) == 3:
                is_free = len({wins(view, card) for card in view.legal_cards}) == 2
                if is_free and is_wanted(read_table(view)):
                    yield view
            hand = hand.after(choose("easy", view))
    raise AssertionError("too few such positions arose")


def wins(view, card):
    return view.rules.pack.beats(card, winning_play(view.rules, view.table.trick)[1])


def test_it_does_not_bid_less_opposite_a_nil():
    pairs = zip(last_bids((4, NIL, 3)), last_bids((4, 3, 3)), strict=True)
    assert mean(covering - usual for covering, usual in pairs if usual != NIL) > 0


@pytest.mark.parametrize("wild", [9, 12, 13])
def test_a_wild_bid_does_not_talk_it_into_a_nil(wild):
    assert last_bids((wild, 2, 1)).count(NIL) <= SAMPLE // 4


def test_it_talks_a_wild_count_down_and_leaves_a_sound_one():
    rules = READY_MADE["kitchen-table"].rules

    def share_talked_down(count):
        cards = (shuffled_hands("sense", number, rules.pack) for number in range(SAMPLE))
        hands = (Hand.start(rules, Deal(3, each, (60, 70), (0, 0), 2)) for each in cards)
        moves = [choose("expert", hand.after(Bid(count)).view(0)) for hand in hands]
        return mean(isinstance(move, TalkDown) for move in moves)

    assert share_talked_down(12) > 0.9 and share_talked_down(4) < 0.25


def test_it_takes_no_needless_risk_when_about_to_win():
    ahead = last_bids((3, 3, 3), scores=(300, 470))
    assert ahead.count(NIL) <= 1
    assert mean(ahead) < mean(last_bids((3, 3, 3)))


def test_it_gambles_when_a_safe_bid_would_lose_the_match():
    usual = last_bids((2, 4, 2))
    behind = last_bids((2, 4, 2), scores=(470, 390))
    assert behind.count(NIL) > 2 * usual.count(NIL)


def test_it_ducks_the_tenth_bag_on_the_last_hand():
    def is_tenth_bag(p):
        is_made = p.turn % 2 == 0 and need(p, p.turn) == 0 and NIL not in p.bids
        return is_made and p.holder % 2 == 1

    views = islice(last_to_play(is_tenth_bag, deals((480, 300), (9, 0))), CHOICES)
    assert mean(wins(view, choose("expert", view).card) for view in views) <= 0.2


def test_it_does_not_lose_its_contract_to_a_nil_that_is_chased_or_broken():
    def is_at_stake(p):
        short = need(p, p.turn)
        is_tight = short > 0 and p.left - 1 <= short <= p.left and p.holder % 2 != p.turn % 2
        return is_tight and NIL in p.bids and p.bids[p.turn] != NIL and not live_nil(p, p.holder)

    hands = (hand.after_all(map(Bid, (4, NIL, 3, 5))) for hand in deals())
    # Many such ducks cost nothing, as with a hand of trumps, so the solver picks those that do.
    late = (view for view in last_to_play(is_at_stake, hands) if view.table.tricks_left <= 5)
    costly = (view for view in late if wrong_cards(view, lambda card, v=view: not wins(v, card)))
    cards = [(view, choose("expert", view).card) for view in islice(costly, CHOICES)]
    assert mean(wins(view, card) for view, card in cards) >= 0.9
