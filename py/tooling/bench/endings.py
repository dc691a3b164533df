"""Seeded positions late in a hand."""

from collections.abc import Iterator
from random import Random

from spades.bots import choose
from spades.engine.hand import Deal, Hand
from spades.engine.moves import NIL, Bid
from spades.engine.rules import Rules
from spades.engine.seats import SEATS
from spades.engine.shuffle import shuffled_hands
from spades.engine.view import View

_STRAY_CARDS = 0.1  # played at random, so that positions stray from the book


def fresh_hand(random: Random, scores: range, bags: range = range(10)) -> Hand:
    hands = shuffled_hands(str(random.getrandbits(64)), 1)
    points, held = (tuple(random.choices(values, k=2)) for values in (scores, bags))
    return Hand.start(Rules(), Deal(random.choice(SEATS), hands, points, held))


def late_choices(hand: Hand, tricks: int, random: Random, has_nil: bool = False) -> Iterator[View]:
    """Each choice of card in the last `tricks`. Standard bids, and it or Easy plays each seat.

    With `has_nil` the weakest hand bids nil, and the choices end when that is broken.
    """
    levels = random.choices(("easy", "standard"), k=len(SEATS))
    rank_of = hand.rules.pack.rank_of
    weakest = min(SEATS, key=lambda seat: sum(map(rank_of, hand.held[seat])))
    while (seat := hand.turn) is not None and hand.table.tricks_left > 1:
        if has_nil and hand.table.won[weakest]:
            return
        view = hand.view(seat)
        if view.ask != "play":
            hand = hand.after(Bid(NIL) if has_nil and seat == weakest else choose("standard", view))
            continue
        if hand.table.tricks_left <= tricks and len(view.legal_cards) > 1:
            yield view
        strays = random.random() < _STRAY_CARDS
        hand = hand.after(
            random.choice(view.legal_moves()) if strays else choose(levels[seat], view)
        )
