"""What is shown and said where a side's last speaker names its whole contract."""

import re

import pytest
from games import COMPANY_ROSTER, DOTTIE, EARL, FRANK, new_game, play_on

from spades.app.features.statistics.tally import Counts
from spades.app.play.roster import YOU
from spades.engine.moves import Bid
from spades.engine.ready_made import READY_MADE
from spades.ui.browser.dom import markup
from spades.ui.core.briefing import bid_advice
from spades.ui.core.words import move_in_words, seat_bid, side_bid, side_bid_in_full
from spades.ui.features.aids import suggestion
from spades.ui.features.narration import narrate
from spades.ui.features.review import wording
from spades.ui.screens.table.seats import banner

KITCHEN = READY_MADE["kitchen-table"].rules.options() | {"first_hand": "bid"}


def to_speak(seat, partners_count):
    game = new_game(**KITCHEN)
    while game.hand.turn != seat:
        game = game.after(Bid(partners_count if game.hand.turn == (seat + 2) % 4 else 3))
    return game


def banners(table, is_bidding):
    return [re.sub("<.*?>", "", banner(table, seat, is_bidding)) for seat in (DOTTIE, YOU)]


@pytest.mark.parametrize(
    ("contract", "heard", "hers", "in_play"),
    [
        (6, "You talk Dottie down to 6.", "said", ["0 won", "0 won"]),
        (8, "You leave it at 8.", "said", ["0 won", "0 won"]),
        (10, "You make it 10.", "bid", ["0 of 8", "0 of 2"]),
    ],
)
def test_everything_names_the_number_on_the_chip(contract, heard, hers, in_play):
    before = to_speak(YOU, 8)
    move = before.hand.view(YOU).contract_moves[contract]
    after = before.after(move)
    table = after.hand.table
    assert suggestion(move, before.hand.table) == f"Make it {contract}"
    assert next(narrate(before, after)) == heard
    assert banners(table, True) == [f"8 {hers}", f"{contract} in all"]
    assert banners(table, False) == in_play
    assert seat_bid(table, DOTTIE) == f"{hers} 8"
    assert seat_bid(table, YOU) == f"bid {contract} in all"
    assert (side_bid(table, 0), side_bid_in_full(table, 0)) == (str(contract), f"Bid {contract}")


def test_the_other_side_may_do_it_too():
    before = to_speak(EARL, 7)
    after = before.after(before.hand.view(EARL).contract_moves[5])
    assert next(narrate(before, after)) == "Earl talks Frank down to 5."
    assert seat_bid(after.hand.table, FRANK) == "said 7"


@pytest.mark.parametrize(("count", "lower"), [(2, ""), (4, ""), (8, ", even below 8")])
def test_the_prompt_offers_to_go_lower_only_where_board_allows(count, lower):
    advice = bid_advice(to_speak(YOU, count).hand.view(YOU), COMPANY_ROSTER)
    assert advice == f"Name your side’s total{lower}. Ten made earns 200."


@pytest.mark.parametrize(("contract", "share"), [(6, ""), (10, " of 2")])
def test_the_review_and_the_statistics_invent_no_bid_for_the_player(contract, share):
    game = to_speak(YOU, 8)
    table, move = game.hand.table, game.hand.view(YOU).contract_moves[contract]
    sentence = markup(wording.move_sentence(YOU, move, table, game.roster))
    assert re.sub("<.*?>", "", sentence) == f"You make it {contract}"
    assert move_in_words(move, table) == f"a contract of {contract}"
    game = game.after(move)
    while not game.hand.is_over:
        game = play_on(game)
    table = game.hand.table
    assert wording.tricks_over_bid(table, YOU) == f"took {table.won[YOU]}{share}"
    assert Counts.of(game.hand).number_bids == bool(share)
