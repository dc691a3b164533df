"""What Easy makes of the house rules. Seat 0 is to move, and bids last."""

from spades.bots import choose
from spades.engine.cards import parse_cards
from spades.engine.moves import move_code
from spades.engine.rules import Rules
from spades.engine.table import Table
from spades.engine.view import View

THREE_TRICKS = "AS 7S 4S AH 8H 3H KD 9D 5D 8C 6C 4C 3C"


def decision(ask, hand="", partners=3, scores=(0, 0), sets=(), **options):
    rules = Rules.from_options(options)
    bids = (None, 3, partners, 3) if hand else (None,) * 4
    table = Table(rules, 0, scores, (0, 0), bids, sets=sets)
    return move_code(choose("easy", View(table, 0, ask, rules.pack.sorted(parse_cards(hand)))))


def test_it_counts_the_top_cards_of_the_pack():
    assert decision("bid", THREE_TRICKS) == "3"
    assert decision("bid", THREE_TRICKS, pack="jokers") == "2"
    assert decision("bid", THREE_TRICKS.replace("AS 7S", "BJ LJ"), pack="jokers") == "4"


def test_it_stretches_to_board_and_to_ten():
    assert decision("bid", THREE_TRICKS, partners=0, board=True) == "4"
    assert decision("bid", THREE_TRICKS, partners=6, ten_for_200=True) == "4"
    assert decision("bid", THREE_TRICKS, partners=5, ten_for_200=True) == "3"


def test_it_goes_blind_six_from_far_behind():
    assert decision("six", scores=(0, 120), blind_six=True) == "look"
    assert decision("six", scores=(0, 300), blind_six=True) == "six"


def test_it_fears_a_second_set():
    assert decision("bid", THREE_TRICKS, sets=(0,), two_sets=True) == "2"
    assert decision("six", scores=(0, 300), sets=(0,), two_sets=True, blind_six=True) == "look"


def test_it_believes_seven_of_a_partners_count_at_most():
    def named(hand, partners):
        return decision("bid", hand, partners, bidding="sides", nil_value=0)

    nothing = "7S 4S 9H 8H 3H TD 9D 5D 2D 8C 6C 4C 3C"
    assert [named(nothing, count) for count in (1, 5, 12)] == ["1", "down5", "down7"]
    assert [named(THREE_TRICKS, count) for count in (5, 8, 12)] == ["3", "2", "down10"]
