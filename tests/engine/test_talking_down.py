"""Naming a contract at or below the partner's count, and all that must carry that move."""

import json
from dataclasses import replace

import pytest

from spades.app.features.challenges.move_code import coded_moves, played_out
from spades.app.features.deals.details import deal_details
from spades.app.features.deals.reading import find_deal
from spades.app.play.game import Game
from spades.app.play.lineup import Levels
from spades.app.play.roster import Roster
from spades.bots import LEVELS, choose
from spades.cli.protocol import answers
from spades.cli.protocol.position import read_view
from spades.cli.protocol.wire import read_move, write_request
from spades.engine.errors import IllegalMoveError
from spades.engine.hand import Deal, Hand
from spades.engine.match import Match
from spades.engine.moves import Bid, TalkDown
from spades.engine.ready_made import READY_MADE
from spades.engine.records import hand_record, read_hand
from spades.engine.shuffle import shuffled_hands

KITCHEN = READY_MADE["kitchen-table"].rules


def dealt(rules=KITCHEN):
    """Seat 2 speaks first, then seat 0."""
    deal = Deal(3, shuffled_hands("talk", 1, rules.pack), (0, 0), (0, 0), 2)
    return Hand.start(rules, deal.under(rules))


EIGHT = dealt().after(Bid(8))
SIX = EIGHT.after(TalkDown(6))


def ask(request):
    return answers.answer_line(json.dumps(request).encode(), "standard")


def test_every_contract_from_board_to_thirteen_has_one_move():
    moves = EIGHT.view(0).contract_moves
    assert list(moves) == list(range(4, 14))
    assert (moves[8], moves[9]) == (TalkDown(8), Bid(1))
    for contract, move in moves.items():
        assert move in EIGHT.view(0).legal_moves()
        assert EIGHT.after(move).table.contract(0) == contract
    assert EIGHT.after(Bid(13)).table.contract(0) == 21
    assert dealt().view(2).contract_moves == {}


def test_the_lower_contract_is_scored_and_the_first_count_is_kept():
    table = SIX.after_all((Bid(3), Bid(2))).table
    assert (table.first_said(2), table.talked_down) == (8, (None, None, 8, None))
    assert table.score((0, 3, 7, 3)).points[0] == 61
    assert table.score((5, 4, 0, 4)).points[0] == -60


@pytest.mark.parametrize(
    ("hand", "contract", "words"),
    [
        (EIGHT, 3, "lower than board"),
        (EIGHT, 9, "above the partner’s count of 8"),
        (dealt(replace(KITCHEN, board=False)).after(Bid(8)), 1, "lower than 2"),
        (dealt(), 5, "last speaker"),
        (dealt(replace(KITCHEN, nil_value=100)).after(Bid(8)), 6, "no nil"),
        (dealt(replace(KITCHEN, bidding="round")).after_all([Bid(8)] * 2), 6, "where sides bid"),
    ],
)
def test_it_is_refused_with_the_reason(hand, contract, words):
    assert TalkDown(contract) not in hand.view(hand.turn).legal_moves()
    with pytest.raises(IllegalMoveError, match=words):
        hand.after(TalkDown(contract))


def test_saves_links_and_deal_text_carry_it():
    hand = SIX.after_all((Bid(5), TalkDown(5)))
    while hand.turn is not None:
        hand = hand.after(choose("easy", hand.view(hand.turn)))
    assert hand.moves_text.startswith("8 down6 5 down5 ")
    assert read_hand(hand_record(hand)) == hand
    assert played_out(dealt(), coded_moves(hand)) == hand
    text = deal_details(Game(Match(None, (hand,)), Roster.solo(hand.rules, Levels())), "")
    assert "Bids: Dottie 8, You down to 6, Frank 5, Earl down to 5\n" in text
    assert find_deal(text).deal == hand.deal


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_on_after_it(level):
    last = SIX.after(Bid(5))
    late = last.after(TalkDown(4))
    while late.table.tricks_left > 4:
        late = late.after(choose("easy", late.view(late.turn)))
    for hand in (last, late):
        assert choose(level, hand.view(hand.turn)) in hand.view(hand.turn).legal_moves()


def test_the_protocol_offers_it_only_to_those_who_ask(monkeypatch):
    monkeypatch.setattr(answers, "choose", lambda *_: TalkDown(6))
    request = write_request(EIGHT.view(0))
    assert ask(request) == {"move": "down6"}
    assert read_move("bid", " Down 6") == TalkDown(6)
    assert ask(request | {"ask": "legal"})["talk_downs"] == [f"down{n}" for n in range(4, 9)]
    del request["may_talk_down"]
    assert ask(request) == {"move": 1}
    assert ask(request | {"ask": "legal"}) == {"legal": list(range(1, 14))}


def test_the_protocol_checks_a_count_that_was_talked_down():
    request = write_request(SIX.view(3))
    assert (request["bids"], request["talked_down"]) == ([1, None, 5, None], [None, None, 8, None])
    assert read_view(request) == SIX.view(3)
    assert "above the partner" in ask(request | {"talked_down": [None, None, 5, None]})["error"]
    assert "stands as bidding 1" in ask(request | {"bids": [3, None, 3, None]})["error"]
    assert "error" in ask(request | {"talked_down": [8, None, None, None]})
