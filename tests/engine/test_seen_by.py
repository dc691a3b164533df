"""A hand as one seat sees it: turned to that seat, with the other cards unknown."""

import random

import pytest
from tables import pairwise_rules

from spades.engine.cards import UNKNOWN, card_code, parse_card
from spades.engine.errors import IllegalMoveError
from spades.engine.hand import Hand
from spades.engine.match import Match
from spades.engine.moves import Bid, Play, move_code
from spades.engine.records import hand_record, read_hand
from spades.engine.rules import Rules
from spades.engine.seats import SEATS, turned


def positions(rules, rng):
    deal = Match.start(rules, str(rng.random())).hand.deal
    scores = tuple(rng.choice((0, 150)) for _ in deal.scores)
    hand = Match.single(rules, deal._replace(scores=scores, number=2)).hand
    yield hand
    while not hand.is_over:
        moves = hand.view(hand.turn).legal_moves()
        hand = hand.after(Bid(0) if Bid(0) in moves and rng.random() < 0.3 else rng.choice(moves))
        yield hand


@pytest.fixture(scope="module")
def hands():
    rng = random.Random(1)
    return [(list(positions(rules, rng)), rng.choice(SEATS)) for rules in pairwise_rules()]


def test_a_turned_hand_plays_and_scores_as_the_hand_does(hands):
    for (*_, end), seat in hands:
        seen = end.seen_by(seat)
        assert read_hand(hand_record(seen)) == seen
        assert seen.score().points == turned(end.score().points, seat)


def test_a_seen_hand_holds_no_card_that_the_seat_has_not_seen(hands):
    for steps, seat in hands:
        for hand in steps[:-1:3]:
            view, seen = hand.view(seat), hand.seen_by(seat)
            may_know = {*view.hand, *view.passed, *view.received, *(c for _, c in hand.table.plays)}
            shown = {*sum(seen.held, ()), *sum(seen.deal.hands, ())}
            shown |= {card for _, cards in seen.passes for card in cards}
            assert shown <= may_know | {UNKNOWN}
            hidden = {card_code(card) for card in hand.rules.pack.cards if card not in may_know}
            assert not hidden & set(seen.moves_text.replace("+", " ").split())
            assert seen.moves_text == " ".join(map(move_code, seen.moves))
            assert seen.view(0)[2:] == view[2:]


def test_a_seen_hand_replays_from_its_own_deal(hands):
    for steps, seat in hands:
        for hand in steps[14], steps[-2]:
            seen = hand.seen_by(seat)
            assert seen.rewound(len(seen.moves)) == seen


def seen_lead():
    hand = Match.start(Rules(), "seen").hand.after_all([Bid(3)] * 4)
    return hand.seen_by((hand.turn + 3) % 4)


def test_another_seat_cannot_play_the_viewers_card():
    seen = seen_lead()
    with pytest.raises(IllegalMoveError, match="don’t hold"):
        seen.after(Play(seen.held[0][-1]))


def test_another_seat_cannot_play_a_card_twice():
    seen = seen_lead()
    card = next(card for card in range(13, 52) if card not in seen.held[0])
    with pytest.raises(IllegalMoveError, match="don’t hold"):
        seen.after(Play(card)).after(Play(card))


def test_another_seat_cannot_play_a_suit_that_it_has_shown_out_of():
    deal = Match.start(Rules(), "seen").hand.deal
    hand = Hand.start(Rules(), deal._replace(dealer=3, hands=((UNKNOWN,) * 13,) * 4))
    plays = [Play(parse_card(code)) for code in ("AH", "2C", "2H", "3H", "KH")]
    with pytest.raises(IllegalMoveError, match="don’t hold"):
        hand.after_all([*[Bid(3)] * 4, *plays, Play(parse_card("4H"))])


def test_play_waits_until_the_low_clubs_holder_has_said_so():
    rules = Rules(first_lead="low-club")
    deal = Match.start(rules, "seen").hand.deal._replace(hands=((UNKNOWN,) * 13,) * 4)
    hand = Hand.start(rules, deal).after_all([Bid(3)] * 4)
    assert hand.awaits_low_club
    with pytest.raises(IllegalMoveError, match="low club"):
        hand.after(Play(parse_card("2C")))
    assert hand.led_by(2).due == (2, "play")
