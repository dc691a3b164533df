"""The kernel plays the engine's game, under every pair of option values."""

from random import Random

import pytest
from engine.positions import random_deal
from tables import pairwise_rules

from spades.engine.hand import Hand
from spades.engine.moves import BLIND, NIL, Bid
from spades.engine.seats import SEATS
from spades.kernel.reading import as_move, as_options, mask, members, read_opening, read_table
from spades.kernel.scoring import score_of, settled, was_set, winner
from spades.kernel.state import DONE
from spades.kernel.turns import legal, move, seen_hand, start_hand


def dealt(hand):
    t = read_opening(hand.view(0))
    t.hands = [mask(hand.rules.pack, cards) for cards in hand.held]
    start_hand(t)
    return t


def stray(view, random):
    """Any move, with nils and big contracts often enough to be scored."""
    moves = view.legal_moves()
    liked = [Bid(bid) for bid in (NIL, 1, 2, 3, 5, 6) if Bid(bid) in moves]
    return random.choice(liked if liked and random.random() < 0.9 else moves)


@pytest.fixture(scope="module")
def played():
    """A random hand at each table, checked move by move."""
    random, ends, asks = Random(1), [], set()
    for rules in pairwise_rules():
        hand, pack = Hand.start(rules, random_deal(rules, random)), rules.pack
        t = dealt(hand)
        while hand.turn is not None:
            view = hand.view(hand.turn)
            asks.add(view.ask)
            allowed = {option for each in view.legal_moves() for option in as_options(pack, each)}
            assert (t.turn, set(members(legal(t, seen_hand(t))))) == (view.seat, allowed), view
            if len(view.table.plays) % 9 == 0:
                known = read_table(view)
                assert known.hands[t.turn] == seen_hand(t) == sum(known.hands)
                for name in ("phase", "turn", "bids", "blind", "six", "won", "gone", "under"):
                    assert getattr(known, name) == getattr(t, name), (name, view)
            chosen = stray(view, random)
            assert as_move(view, *as_options(pack, chosen)) == chosen
            hand = hand.after(chosen)
            for option in as_options(pack, chosen):
                move(t, option)
        assert (t.phase, tuple(t.won)) == (DONE, hand.table.won)
        ends.append((hand.table, t))
    return ends, asks


def test_every_kind_of_turn_was_compared(played):
    ends, asks = played
    assert asks == {"six", "blind", "suit", "bid", "pass", "play"}
    assert any(BLIND in table.bids for table, _ in ends)
    assert any(len(table.passers) == 4 for table, _ in ends)


def test_scores_and_endings_are_the_engines(played):
    random, endings = Random(2), set()
    for table, t in played[0]:
        swept = [0, 0, 0, 0]
        for _ in range(13):
            swept[random.choice(table.rules.sides[table.dealer % 2])] += 1
        for t.won in (list(table.won), swept, [4, 3, 3, 3], [0, 1, 6, 6]):
            result = table.score(t.won)
            endings.add(result.ending)
            assert winner(t) == (-1 if result.winner is None else result.winner), table
            for seat in SEATS:
                side, (standing, bags) = result.sides[table.rules.side_of(seat)], settled(t, seat)
                assert (score_of(standing), bags) == (side.score, side.bags), table
                assert was_set(t, seat) == side.has("set")
    assert endings == {None, "boston", "two sets", "target", "floor", "last hand"}
