"""What must hold in every position, under every legal combination of options."""

import json
from random import Random

import pytest
from engine.positions import random_deal, random_positions

from spades.engine.cards import PACK
from spades.engine.errors import IllegalMoveError
from spades.engine.hand import Hand
from spades.engine.match import Match
from spades.engine.moves import BLIND, Bid, Look, NameSuit, Play
from spades.engine.records import hand_record, match_record, read_hand, read_match
from spades.engine.rules import every_rules
from spades.engine.variations import VARIATIONS

ANY_MOVE = (Look(), NameSuit(1), *map(Bid, range(BLIND, 14)), *map(Play, PACK))


def with_hidden_cards_shuffled(hand, seat, rng):
    """The same public history, with everything that `seat` hasn't seen dealt afresh."""
    hidden = [other for other in range(4) if other != seat or hand.is_face_down(seat)]
    cards = [card for other in hidden for card in hand.held[other]]
    rng.shuffle(cards)
    held = tuple(
        tuple(sorted(cards.pop() for _ in own)) if other in hidden else own
        for other, own in enumerate(hand.held)
    )
    ours = (seat, hand.rules.partner_of(seat))
    passes = tuple((s, given if s in ours else held[s][:2]) for s, given in hand.passes)
    return hand._replace(held=held, deal=hand.deal._replace(hands=held), passes=passes)


def accepts(hand, move):
    try:
        hand.after(move)
    except IllegalMoveError as error:
        assert str(error).endswith(".")
        return False
    return True


@pytest.mark.parametrize("variation", VARIATIONS)
def test_random_hands_keep_every_invariant(variation):
    for number, rules in enumerate(r for r in every_rules() if r.variation == variation):
        rng = Random(f"{variation} {number}")
        for hand in random_positions(Hand.start(rules, random_deal(rules, rng)), rng):
            played = [card for _, card in hand.table.plays]
            assert sorted(played + [card for held in hand.held for card in held]) == list(PACK)

            seat = rng.randrange(4)
            assert with_hidden_cards_shuffled(hand, seat, rng).view(seat) == hand.view(seat)

            if not hand.is_over:
                legal = hand.view(hand.turn).legal_moves()
                assert legal
                for move in rng.sample(ANY_MOVE, 6):
                    assert accepts(hand, move) == (move in legal)

        assert sum(hand.table.won) == 13
        assert read_hand(json.loads(json.dumps(hand_record(hand)))) == hand
        for before, side in zip(hand.deal.scores, hand.score().sides, strict=True):
            assert side.score == before + sum(line.points for line in side.lines)
            assert 0 <= side.bags < 10


@pytest.mark.parametrize("variation", VARIATIONS)
def test_random_matches_end_and_their_records_round_trip(variation):
    rng = Random(variation)
    for rules in rng.sample([r for r in every_rules() if r.variation == variation], 3):
        match = Match.start(rules, f"{rng.getrandbits(128):x}")
        while not match.is_over:
            if match.hand.is_over:
                dealer = match.hand.deal.dealer
                match = match.next_hand()
                assert match.hand.deal.dealer == (dealer + 1) % 4
            match = match.with_hand(list(random_positions(match.hand, rng))[-1])
        assert match.games_won[match.winner] == rules.games_to_win
        assert read_match(json.loads(json.dumps(match_record(match)))) == match
        with pytest.raises(IllegalMoveError, match="The match is over"):
            match.next_hand()


def test_each_game_of_double_nil_starts_from_nothing():
    rules = next(r for r in every_rules() if r.games_to_win == 2)
    match, rng = Match.start(rules, "seed"), Random(0)
    while not (match.hand.is_over and match.hand.score().winner is not None):
        match = match.next_hand() if match.hand.is_over else match
        match = match.with_hand(list(random_positions(match.hand, rng))[-1])
    assert (sum(match.games_won), match.is_over) == (1, False)
    assert match.next_hand().hand.deal[2:] == ((0, 0), (0, 0))
