"""What must hold in every position, under every pair of option values and random tables."""

import json
from random import Random

import pytest
from engine.positions import random_deal, random_positions
from tables import pairs_of, pairwise_rules, playable_pairs, random_rules

from spades.engine.cards import EVERY_CARD
from spades.engine.errors import IllegalMoveError
from spades.engine.hand import Hand
from spades.engine.match import Match
from spades.engine.moves import BLIND, Bid, BlindSix, Look, NameSuit, Play
from spades.engine.records import hand_record, match_record, read_hand, read_match
from spades.engine.rules import Rules
from spades.engine.variations import VARIATIONS

ANY_MOVE = (Look(), BlindSix(), NameSuit(1), *map(Bid, range(BLIND, 14)), *map(Play, EVERY_CARD))


def with_hidden_cards_shuffled(hand, seat, rng):
    """The same public history, with everything that `seat` hasn't seen dealt afresh."""
    hidden = [other for other in range(4) if other != seat or hand.is_face_down(seat)]
    cards = [card for other in hidden for card in hand.held[other]]
    rng.shuffle(cards)
    held = tuple(
        hand.rules.pack.sorted([cards.pop() for _ in own]) if other in hidden else own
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


def test_the_pairwise_tables_hold_every_pair_that_can_be_played():
    assert {pair for rules in pairwise_rules() for pair in pairs_of(rules)} == set(playable_pairs())


@pytest.mark.parametrize("variation", VARIATIONS)
def test_random_hands_keep_every_invariant(variation, sample):
    rng = Random(variation)
    tables = [rules for rules in pairwise_rules() if rules.variation == variation]
    tables += [random_rules(rng, variation=variation) for _ in range(8)]
    for rules in sample(tables, len(tables) // 3):
        for hand in random_positions(Hand.start(rules, random_deal(rules, rng)), rng):
            played = [card for _, card in hand.table.plays]
            assert rules.pack.sorted(sum(hand.held, tuple(played))) == rules.pack.cards
            assert hand.held == tuple(map(rules.pack.sorted, hand.held))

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
            assert 0 <= side.bags < rules.bag_limit


@pytest.mark.parametrize("variation", VARIATIONS)
def test_random_matches_end_and_their_records_round_trip(variation):
    rng = Random(variation)
    for _ in range(3):
        # Random play loses points, so it needs a floor to end.
        rules = random_rules(rng, variation=variation, lose_at=rng.choice((-200, -500)))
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
    rules = Rules(variation="double-nil")
    match, rng = Match.start(rules, "seed"), Random(0)
    while not (match.hand.is_over and match.hand.score().winner is not None):
        match = match.next_hand() if match.hand.is_over else match
        match = match.with_hand(list(random_positions(match.hand, rng))[-1])
    assert (sum(match.games_won), match.is_over) == (1, False)
    assert match.next_hand().hand.deal[2:4] == ((0, 0), (0, 0))
