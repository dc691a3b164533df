"""The deals that a review simulates: they fit what the player knew, and use nothing more."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest
from games import new_game
from reviews import random_hand

from spades.app.review.sampling import Sampler
from spades.app.review.shuffling import Limits, Shuffler
from spades.bots.counting import mask_of
from spades.engine.cards import ACE, KING, PACK, SPADES, in_suit, rank_of
from spades.engine.hand import Hand
from spades.engine.moves import BLIND, Bid, Pass
from spades.engine.seats import DOTTIE, EARL, SEATS, YOU
from spades.engine.variations import VARIATIONS

GAMES = [
    *({"variation": name} for name in VARIATIONS),
    {"variation": "whiz", "blind_nil": True},
    {"variation": "naughty-whiz", "house": "safe-harbor"},
    {"variation": "vanity", "cutthroat": True},
]


def positions(seed, scores=None, **options):
    return [hand for hand, _ in random_hand(seed, scores, **options).history() if hand.turn == YOU]


def as_dealt(guess, real):
    """The deal behind a guess: its cards, with those played and passed put back."""
    hands = [set(cards) for cards in guess.held]
    for seat, card in real.table.plays:
        hands[seat].add(card)
    for giver, cards in reversed(real.passes):
        hands[(giver + 2) % 4] -= set(cards)
        hands[giver] |= set(cards)
    return real.deal._replace(hands=tuple(map(tuple, hands)))


@pytest.mark.parametrize("options", GAMES, ids=str)
def test_the_engine_accepts_every_move_so_far_on_each_sampled_deal(options):
    for seed in range(4):
        scores = (0, 150) if options.get("blind_nil") else None
        for real in positions(seed, scores, **options):
            guess = Sampler(real.view(YOU)).position(Random(seed))
            assert guess.view(YOU) == real.view(YOU)
            assert list(map(len, guess.held)) == list(map(len, real.held))
            deal = as_dealt(guess, real)
            assert sorted(card for cards in deal.hands for card in cards) == list(PACK)
            assert Hand.start(real.rules, deal).after_all(real.moves).held == guess.held


def test_the_other_sides_exchange_is_over_but_unseen():
    for real in positions(1, (150, 0), blind_nil=True, variation="whiz"):
        if real.ask == "play":
            assert BLIND in real.table.bids and any(isinstance(m, Pass) for m in real.moves)
            guess = Sampler(real.view(YOU)).position(Random(0))
            assert guess.view(YOU) == real.view(YOU)
            assert all(cards == () for _, cards in guess.passes)


def test_every_allowed_deal_is_equally_likely():
    possible = [
        0,
        mask_of((0, 1, 13, 14)),
        mask_of((0, 1, 26, 27)),
        mask_of((0, 1, 13, 14, 26, 27)),
    ]
    allowed = {
        tuple(frozenset(order[at : at + 2]) for at in (0, 2, 4))
        for order in permutations((0, 1, 13, 14, 26, 27))
        if all(possible[1 + place // 2] >> card & 1 for place, card in enumerate(order))
    }
    shuffler, random = Shuffler(Limits(possible, (0, 2, 2, 2), SPADES, {})), Random(1)
    seen = Counter(
        tuple(map(frozenset, shuffler.deal(random)[1:])) for _ in range(200 * len(allowed))
    )
    assert seen.keys() == allowed
    assert len(allowed) == 19
    # The chi-square limit for 18 degrees of freedom at one in a thousand.
    assert sum((count - 200) ** 2 / 200 for count in seen.values()) < 42.3


def test_deals_lean_toward_the_bids():
    start = new_game(0).hand
    deal = start.deal._replace(
        dealer=YOU, hands=tuple(PACK[seat + 1 :: 4] + PACK[:1] * (seat == 3) for seat in SEATS)
    )
    view = Hand.start(start.rules, deal).after_all(map(Bid, (7, 0, 2))).view(YOU)
    assert ACE not in view.hand
    sampler, random = Sampler(view), Random(2)
    guesses = [sampler.position(random).held for _ in range(100)]

    def average(seat, count):
        return sum(count(held[seat]) for held in guesses) / len(guesses)

    def tops(cards):
        return sum(rank_of(card) >= KING for card in cards)

    assert average(DOTTIE, lambda cards: ACE in cards) <= 0.02
    assert average(EARL, lambda cards: len(in_suit(cards, SPADES))) > 4.5
    assert average(EARL, tops) > 2 * average(DOTTIE, tops)
