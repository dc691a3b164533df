"""What a club player expects of Standard, one position at a time. Seat 0 is always to move."""

import pytest

from spades.bots import advise, choose
from spades.engine.cards import HEARTS, parse_card, parse_cards
from spades.engine.moves import BLIND, move_code
from spades.engine.rules import Rules
from spades.engine.table import Table
from spades.engine.view import View

BOOK_NIL = "6S 2S TH 7H 4H 3H 9D 8D 5D 2D 7C 5C 3C"
FIVE_TRICKS = "AS KS 7S 4S AH 8H 3H KD 9D 5D AC 6C 2C"
RISKY_NIL = "QS 4S KH 9H 5H QD 9D 6D 2D TC 7C 5C 4C"
FIRST = (None, None, None, None)


def table(bids, scores, bags, options):
    rules = Rules.from_options(options)
    zeros = (0,) * len(rules.sides)
    dealer = (3 - sum(bid is not None for bid in bids)) % 4 if None in bids else 3
    return Table(rules, dealer, scores or zeros, bags or zeros, bids)


def decision(ask, hand, bids=FIRST, scores=None, bags=None, **options):
    position = table(bids, scores, bags, options)
    view = View(position, 0, ask, position.rules.pack.sorted(parse_cards(hand)))
    return move_code(choose("standard", view))


def bid(*position, **options):
    return int(decision("bid", *position, **options))


def last_to_play(hand, trick, bids, won, scores=None, bags=None, **options):
    """Seat 0 plays fourth, late in a hand whose earlier tricks used up the unseen low cards."""
    held, cards = parse_cards(hand), list(map(parse_card, trick.split()))
    spare = [card for card in range(52) if card not in (*held, *cards)]
    spare.sort(key=lambda card: card // 13 == HEARTS)
    earlier = [(place % 4, card) for place, card in enumerate(spare[: 4 * sum(won)])]
    plays = (*earlier, *zip((1, 2, 3), cards, strict=True))
    position = table(bids, scores, bags, options)._replace(plays=plays, won=won, last_winner=1)
    return View(position, 0, "play", held)


def card(*position, **options):
    return move_code(choose("standard", last_to_play(*position, **options)))


def test_the_book_nil_is_bid_but_not_after_the_partners():
    assert bid(BOOK_NIL) == 0
    assert bid(BOOK_NIL, (None, None, 0, 4)) > 0


@pytest.mark.parametrize("lone", ["QC", "KC", "AC"])
def test_no_nil_with_a_high_card_alone(lone):
    assert bid(f"6S 2S TH 7H 4H 3H 2H 9D 8D 5D 3D 2D {lone}", (None, None, 6, 2)) > 0


def test_it_bids_more_opposite_a_nil():
    assert bid(FIVE_TRICKS, (None, 3, 0, 3)) > bid(FIVE_TRICKS, (None, 3, 2, 3))


def test_it_reads_the_other_bids():
    assert bid(FIVE_TRICKS, (None, 1, 2, 2)) > bid(FIVE_TRICKS, (None, 4, 2, 4))


@pytest.mark.parametrize("theirs", [100, 300, 420])
def test_it_bids_what_reaches_the_target_and_no_more(theirs):
    assert bid(FIVE_TRICKS, (None, 2, 3, 3), (450, theirs)) <= 2


def test_it_bids_up_rather_than_take_the_tenth_bag():
    assert bid(FIVE_TRICKS, (None, 2, 3, 2), (459, 300), (9, 0)) >= 5


def test_it_tries_a_risky_nil_when_nothing_else_saves_the_match():
    bids = (None, 3, 5, 3)
    assert bid(RISKY_NIL, bids) > 0
    assert bid(RISKY_NIL, bids, (390, 460)) == 0


def test_nil_or_the_number_goes_by_worth():
    weak = "9S 5S 2S QH 6H 3H JD 7D 4D 2D 9C 6C 3C"
    assert bid(weak, variation="frill") == bid(weak, variation="whiz") == 0
    assert bid(FIVE_TRICKS, variation="frill") == bid(FIVE_TRICKS, variation="whiz") == 4


def test_in_suicide_the_weaker_partner_volunteers_for_the_nil():
    assert bid(RISKY_NIL, variation="suicide") == 0
    assert bid(FIVE_TRICKS, variation="suicide") >= 4


def test_it_names_a_suit_whose_length_it_can_make():
    # Six diamonds are too many for this hand, and no clubs would force a nil on the ace of spades.
    hand = "AS 7S 4S 2S QH 8H 3H 9D 8D 6D 5D 3D 2D"
    assert decision("suit", hand, variation="naughty-whiz") in ("S", "H")


def test_blind_nil_needs_the_exchange_or_a_desperate_score():
    assert decision("blind", "", FIRST, (50, 300), blind_nil=True) == "blind"
    assert decision("blind", "", (None, None, 0, 3), (50, 300), blind_nil=True) == "look"
    assert decision("blind", "", FIRST, (50, 150), house="safe-harbor") == "look"
    assert decision("blind", "", (None, 3, 4, 3), (320, 470), house="safe-harbor") == "blind"


def test_the_partner_of_a_blind_nil_gives_back_low_cards():
    assert decision("pass", f"{FIVE_TRICKS} QS QH", (5, 3, BLIND, 3)) == "3H+2C"


def test_it_ducks_bags_unless_the_match_depends_on_a_set():
    position = ("AH 3H 4C 5C 6C 7C", "KH 2H 4H", (2, 2, 2, 3), (2, 1, 2, 2))
    assert card(*position, (100, 100), (7, 0)) == "3H"
    assert card(*position, (100, 460), (7, 0)) == "AH"


def test_it_takes_the_overtrick_that_wins_but_not_the_tenth_bag():
    position = ("AH 3H 4C 5C", "KH 2H 4H", (2, 2, 2, 3), (2, 2, 2, 3))
    assert card(*position, (459, 100), (3, 0)) == "AH"
    assert card(*position, (469, 100), (9, 0)) == "3H"


def test_it_stops_covering_a_broken_nil():
    hand, trick, bids = "AH 3H 4C 5C", "2H 9H 4H", (4, 2, 0, 2)
    assert card(hand, trick, bids, (4, 2, 0, 3)) == "AH"
    assert card(hand, "KH 9H 4H", bids, (4, 2, 1, 2)) == "3H"
    assert card(hand, trick, bids, (3, 2, 1, 3)) == "AH"  # the nil's trick wouldn't count


def test_in_cutthroat_it_leans_on_the_leader():
    position = ("AH 3H 4C 5C", "KH 2H 4H", (2, 4, 3, 4), (2, 2, 3, 2))
    assert card(*position, (0, 200, 0, 0), cutthroat=True) == "AH"
    assert card(*position, (0, 0, 0, 200), cutthroat=True) == "3H"


def test_the_reason_gives_the_plan():
    view = last_to_play("AH JH 3H 4C", "2H 9H 4H", (4, 2, 0, 2), (4, 2, 0, 3))
    assert (
        advise("standard", view).reason
        == "Cover Dottie’s 9 cheaply with the jack, and keep the ace."
    )


def test_a_top_spade_is_worth_a_trick_only_where_it_is_top():
    hand = "AS KS 5S 4S 9H 8H 3H 9D 7D 5D 9C 6C 4C"
    deuces = {"pack": "joker-deuce-deuce", "nil_value": 0}
    assert bid(hand, **deuces) < bid(hand, nil_value=0)
    assert bid(hand, **deuces) < bid(hand.replace("AS KS", "BJ LJ"), **deuces)


def test_a_high_deuce_spoils_the_book_nil():
    assert bid(BOOK_NIL, pack="deuces") > 0


def test_a_sure_trump_trick_rules_out_nil_unless_it_can_be_passed():
    hand, bids = "KS QS TH 7H 4H 3H 9D 8D 5D 2D 7C 5C 3C", (None, 2, 5, 2)
    assert bid(hand, bids, (400, 470)) > 0
    assert bid(hand, bids, nil_pass=2) == 0
    assert decision("pass", hand, (0, 2, 5, 2), nil_pass=2) == "QS+KS"


def test_it_stretches_to_board_and_to_ten():
    assert bid(BOOK_NIL, (None, 5, 1, 5), board=True) == 3
    bids = (None, 2, 4, 1)
    assert bid(FIVE_TRICKS, bids) == 5
    assert bid(FIVE_TRICKS, bids, ten_for_200=True) == 6


def test_it_fears_a_second_set():
    hand = parse_cards(FIVE_TRICKS)
    clear = table((None, 2, 3, 2), (200, 200), None, {"two_sets": True})
    bids = [choose("standard", View(t, 0, "bid", hand)) for t in (clear._replace(sets=(0,)), clear)]
    assert bids[0].tricks < bids[1].tricks


def test_blind_six_is_for_a_side_that_bidding_cannot_save():
    assert decision("six", "", FIRST, (0, 110), blind_six=True) == "look"
    assert decision("six", "", FIRST, (350, 460), blind_six=True) == "six"


def test_it_wants_every_trick_of_a_hand_that_bids_itself():
    position = ("AH 3H 4C 5C 6C 7C", "KH 2H 4H", FIRST, (3, 1, 2, 1))
    assert card(*position, first_hand="itself") == "AH"


def test_a_long_suit_does_not_hide_a_plain_nil():
    assert bid("4S 3S 7H 3H AD KD TD 9D 8D 5D 4D 2D 5C", (None, None, 6, 3)) == 0


def test_a_low_spade_goes_to_a_nil_before_a_side_king():
    hand = "AS KS QS JS 9S 8S 4S 3S AH KH AD KD 5C"
    assert decision("pass", hand, (9, 1, 0, 2), nil_pass=2) == "3S+5C"


def contract(hand, partners, scores=None):
    """Named last at a table where sides bid, after the other side's 6."""
    move = decision("bid", hand, (None, 3, partners, 3), scores, bidding="sides", nil_value=0)
    return int(move.removeprefix("down")) if "down" in move else partners + int(move)


def test_it_talks_down_a_partner_who_has_overbid():
    assert contract(BOOK_NIL, 9) <= 7
    assert 6 <= contract(FIVE_TRICKS, 12) <= 9
    assert contract(BOOK_NIL, 6) == 6
    assert contract(FIVE_TRICKS, 2) >= 6


def test_it_talks_down_to_a_safe_contract_that_wins_the_match():
    assert contract(BOOK_NIL, 7, (460, 200)) in (4, 5)
