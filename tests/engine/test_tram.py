"""The direct TRAM test, against a search of every legal line of play."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest
from engine.positions import hand_after
from tables import random_rules

from spades.engine.cards import SPADES, parse_cards
from spades.engine.hand import Deal, Hand
from spades.engine.legality import legal_cards
from spades.engine.rules import Rules
from spades.engine.table import Table
from spades.engine.tram import is_tram
from spades.engine.variations import VARIATIONS

ENDINGS_BY_TRICKS = {2: 700, 3: 800, 4: 380, 5: 120}


def ending(rules, held, spades_broken, leader=0):
    held = tuple(map(rules.pack.sorted, held))
    earlier = ((0, rules.pack.cards[0]),) * (52 - 4 * len(held[0]))
    zeros = (0,) * len(rules.sides)
    table = Table(rules, 3, zeros, zeros, (3,) * 4, None, earlier, (0,) * 4, spades_broken, leader)
    return Hand(Deal(3, held, zeros, zeros), table, held)


def leader_always_wins(hand):
    """Follow every legal card of all four seats, a trick at a time, until the leader is beaten.

    A follower's choices depend only on the leads, so each can be followed apart from the others.
    """
    rules, leader = hand.rules, hand.table.leader

    @cache
    def table_after(lead, broken):
        plays = hand.table.plays + ((leader, lead),) * (lead is not None)
        return hand.table._replace(plays=plays, spades_broken=broken)

    @cache
    def choices(cards, lead, broken):
        legal = legal_cards(table_after(lead, broken), cards)
        return {card: tuple([kept for kept in cards if kept != card]) for card in legal}

    @cache
    def replies(cards, lead, broken):
        """The hands that a follower can be left with, or None if it can take the trick."""
        legal = choices(cards, lead, broken)
        return None if any(rules.pack.beats(card, lead) for card in legal) else legal.values()

    own, *others = hand.held[leader:] + hand.held[:leader]
    positions = {(hand.table.spades_broken, own, cards) for cards in others}
    for _ in range(hand.table.tricks_left):
        following = set()
        for broken, own, cards in positions:
            for lead, rest in choices(own, None, broken).items():
                if (left := replies(cards, lead, broken)) is None:
                    return False
                # The only other way to break spades is a trump, and that beats the leader.
                breaks = rules.any_spade_breaks and rules.pack.suit_of(lead) == SPADES
                following.update(product([broken or breaks], [rest], left))
        positions = following
    return True


def random_ending(rules, tricks, rng):
    """Few suits and a strong leader, so that many endings are close calls."""
    suits = rng.sample(range(4), rng.choice((2, 3, 3, 4, 4)))
    cards = rng.sample([card for suit in suits for card in rules.pack.suits[suit]], 4 * tricks)
    rank_of, suit_of = rules.pack.rank_of, rules.pack.suit_of
    luck, spade_bonus = rng.choice((0.1, 3, 6)), rng.choice((0, 0, 6, 13))
    cards.sort(key=lambda c: rank_of(c) + rng.gauss(0, luck) + spade_bonus * (suit_of(c) == SPADES))
    others = rng.sample(cards[:-tricks], 3 * tricks)
    held = [tuple(sorted(others[seat::3])) for seat in range(3)]
    leader = rng.randrange(4)
    held.insert(leader, tuple(sorted(cards[-tricks:])))
    return ending(rules, tuple(held), rng.random() < 0.5, leader)


@pytest.mark.parametrize("variation", VARIATIONS)
def test_the_direct_test_agrees_with_exhaustive_search(variation, long):
    share = 1 if long else 3
    rng, verdicts = Random(variation), Counter()
    choices = [random_rules(rng, variation=variation) for _ in range(60)]
    for tricks, endings in ENDINGS_BY_TRICKS.items():
        for _ in range(endings // share):
            hand = random_ending(rng.choice(choices), tricks, rng)
            verdicts[tricks, (verdict := is_tram(hand))] += 1
            assert verdict == leader_always_wins(hand), hand.held
    assert len(verdicts) == 2 * len(ENDINGS_BY_TRICKS)
    assert min(verdicts.values()) >= 10 // share


@pytest.mark.parametrize(
    ("variation", "hands", "is_sure"),
    [
        ("standard", ("AS AH", "2S 2H", "2D 3D", "2C 3C"), True),
        ("standard", ("AS AH", "2S 4D", "2D 3D", "2C 3C"), False),  # he may lead the heart first
        ("vanity", ("AS AH", "2S 4D", "2D 3D", "2C 3C"), True),
        ("standard", ("AH QH", "2C 3C", "KH 2H", "2D 3D"), False),  # even a partner spoils it
        ("crawl", ("AH QH", "2C 3C", "KH 2H", "2D 3D"), True),
        ("crawl", ("AH QH AD", "2C 3C 4C", "KH 2H 5C", "2D 3D 4D"), False),  # the 2 is discarded
        ("standard", ("AS", "2S", "2D", "2C"), False),
    ],
)
def test_examples(variation, hands, is_sure):
    assert (
        is_tram(ending(Rules(variation=variation), tuple(map(parse_cards, hands)), True)) == is_sure
    )


def test_there_is_no_claim_while_bidding_or_in_the_middle_of_a_trick():
    sure = ending(
        Rules(), tuple(map(parse_cards, ("AS KS QS", "2H 3H 4H", "2D 3D 4D", "2C 3C 4C"))), True
    )
    assert is_tram(sure)
    assert not is_tram(sure.after(sure.view(0).legal_moves()[0]))
    assert not is_tram(hand_after())
