"""The packs, and the options that change how a hand goes. Scoring is in cases/house-rules.jsonl."""

import pickle
from dataclasses import replace
from random import Random

import pytest
from engine.positions import hand_after, random_positions

from spades.engine.cards import BIG_JOKER, LITTLE_JOKER, card_code, parse_card, parse_cards
from spades.engine.errors import IllegalMoveError, NewerVersionError, SpadesError
from spades.engine.hand import Deal, Hand
from spades.engine.legality import card_objection
from spades.engine.match import Match
from spades.engine.moves import Bid, Pass, Play, move_code, parse_move
from spades.engine.pack import Pack
from spades.engine.ready_made import READY_MADE, find_ready_made
from spades.engine.rules import Rules
from spades.engine.scoring import score_hand
from spades.engine.shuffle import shuffled_hands
from spades.engine.table import Table
from spades.engine.variations import Mechanics

PLAIN = "AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S"


@pytest.mark.parametrize(
    ("pack", "spades", "left_out"),
    [
        ("standard", f"{PLAIN} 2S", ""),
        ("jokers", f"BJ LJ {PLAIN} 2S", "2C 2D"),
        ("joker-deuce", f"BJ LJ 2S {PLAIN}", "2C 2D"),
        ("joker-deuce-deuce", f"BJ LJ 2D 2S {PLAIN}", "2C 2H"),
        ("deuces", f"2S 2D 2C 2H {PLAIN}", ""),
    ],
)
def test_each_pack_has_its_spades_and_shuffles_as_the_standard_one(pack, spades, left_out):
    pack = Pack(pack)
    assert " ".join(map(card_code, reversed(pack.suits[0]))) == spades
    assert len(set(pack.cards)) == 52
    swaps = dict(zip(map(parse_card, left_out.split()), (BIG_JOKER, LITTLE_JOKER), strict=False))
    standard = shuffled_hands("seed", 3)
    swapped = tuple(tuple(sorted(swaps.get(card, card) for card in hand)) for hand in standard)
    assert shuffled_hands("seed", 3, pack) == swapped


def test_a_deal_must_come_from_its_pack():
    deal = Match.start(Rules(pack="jokers"), "seed").hand.deal
    with pytest.raises(SpadesError, match=r"The standard pack has no (big|little) joker"):
        Match.single(Rules(), deal)


@pytest.mark.parametrize(
    ("led", "hand", "card", "why"),
    [
        ("AD", "2D 5D", "2D", "The 2 of diamonds is a spade at this table. You must follow suit"),
        ("AS", "2D 5D", "5D", "The 2 of diamonds is a spade at this table. You must follow suit"),
        ("AS", "3S 2D 5D", "5D", "You must follow suit: spades were led."),
        ("", "BJ 5D", "BJ", "The big joker is a spade at this table. You can’t lead a spade"),
    ],
)
def test_a_refusal_explains_a_spade_in_disguise(led, hand, card, why):
    rules = Rules(pack="joker-deuce-deuce")
    table = Table(rules, 3, (0, 0), (0, 0), (3,) * 4, plays=tuple((0, c) for c in parse_cards(led)))
    cards = rules.pack.sorted(parse_cards(hand))
    assert card_objection(table, cards, parse_card(card)).startswith(why)


def test_blind_six_is_chosen_face_down_before_any_bid():
    hand = hand_after(dealer=0, scores=(20, 120), blind_six=True)
    assert hand.due == (0, "six")
    assert [bool(hand.view(seat).hand) for seat in range(4)] == [False, True, False, True]
    gone = hand.after(parse_move("six"))
    assert (gone.table.bids, gone.table.six, gone.due) == ((3, None, 3, None), 0, (1, "bid"))
    assert gone.after(Bid(2)).due == (3, "bid")
    looked = hand.after(parse_move("look"))
    assert (looked.due, looked.table.six) == ((1, "bid"), None)
    assert all(after.view(seat).hand for after in (gone, looked) for seat in range(4))
    assert hand_after(scores=(120, 20), blind_six=True).due == (1, "six")
    assert hand_after(scores=(21, 120), blind_six=True).due == (0, "bid")


@pytest.mark.parametrize(("dealer", "order"), [(1, (2, 0, 3, 1)), (2, (3, 1, 2, 0))])
def test_by_sides_the_dealers_side_bids_last_and_the_usual_seat_leads(dealer, order):
    hand = hand_after("3 3 3 3", dealer=dealer, bidding="sides")
    assert (hand.movers, hand.turn) == (order, dealer + 1)


def test_board_closes_low_bids_and_blind_nil_to_the_second_partner():
    with pytest.raises(IllegalMoveError, match="Your partner bid 1, so you need 3 or more to make"):
        hand_after("4 1 0 2", board=True)
    behind = {"scores": (0, 100), "blind_nil": True, "board": True}
    assert hand_after("look 3 3", **behind).due == (2, "bid")
    assert hand_after("look 4 3", **behind).due == (2, "blind")


def test_nil_passes_go_in_bidding_order_and_keep_apart_from_plays():
    hand = hand_after("4 0 0 5 AH+ 6C+ 7S+ 4H+", nil_pass=1)
    assert (hand.movers[4:], hand.due) == ((1, 3, 2, 0), (0, "play"))
    assert hand.view(0)[4:] == (parse_cards("4H"), parse_cards("7S"))
    assert parse_move(move_code(Pass((5,)))) == Pass((5,))
    assert hand_after("0 3 0 3", nil_pass=2).ask == "play"


@pytest.mark.parametrize(("house", "size"), [("standard", 2), ("safe-harbor", 1)])
def test_blind_nil_keeps_its_own_exchange_where_it_has_one(house, size):
    hand = hand_after("blind", scores=(0, 100), nil_pass=1, blind_nil=True, house=house)
    while hand.ask != "pass":
        hand = hand.after(parse_move("look" if hand.ask == "blind" else "3"))
    assert (hand.turn, hand.view(0).pass_size) == (0, size)


def test_the_low_club_leads_from_wherever_the_passes_leave_it():
    options = {"first_lead": "low-club", "nil_pass": 1}
    assert hand_after("3 0 3 3 2C+", **options).table.opener is None
    hand = hand_after("3 0 3 3 2C+ AC+", **options)
    assert (hand.turn, hand.view(3).legal_moves()) == (3, (Play(parse_card("2C")),))
    with pytest.raises(IllegalMoveError, match="The first lead must be the 2 of clubs"):
        hand.after(parse_move("KC"))


def test_only_the_first_hand_bids_itself_and_sets_carry_to_the_next():
    match, rng = Match.start(READY_MADE["kitchen-table"].rules, "seed"), Random(1)
    for number in (1, 2):
        assert (match.hand.deal.number, match.hand.ask == "play") == (number, number == 1)
        match = match.with_hand(list(random_positions(match.hand, rng))[-1]).next_hand()
    assert sum(match.hands[0].score().points) == 130
    assert match.hand.table.sets == match.hands[1].score().sets != ()


@pytest.mark.parametrize(
    ("options", "tricks", "scores", "winner", "ending"),
    [
        ({"boston": "wins", "two_sets": True}, (0, 7, 0, 6), (900, 0), 1, "boston"),
        ({"two_sets": True}, (1, 6, 1, 5), (900, 0), 1, "two sets"),
        ({}, (3, 4, 3, 3), (440, 0), 0, "target"),
        ({}, (1, 6, 1, 5), (-140, 0), 1, "floor"),
        ({"hands": 3}, (3, 4, 3, 3), (10, 0), 0, "last hand"),
        ({"hands": 4}, (3, 4, 3, 3), (10, 0), None, None),
    ],
)
def test_the_first_ending_that_applies_decides(options, tricks, scores, winner, ending):
    result = score_hand(Rules(**options), (3, 3, 3, 3), tricks, scores, (0, 0), 3, (0,))
    assert (result.winner, result.ending) == (winner, ending)


def test_a_level_score_after_the_last_hand_is_settled_by_the_next():
    rules = Rules(hands=1)
    deal = Deal(0, shuffled_hands("seed", 1), (0, 0), (0, 0), number=2)
    hand = list(random_positions(Hand.start(rules, deal), Random(0)))[-1]
    assert hand.score().winner is not None


@pytest.mark.parametrize(
    ("need", "choices", "why"),
    [
        (
            {"variation": "mirror"},
            {"board": True, "blind_six": True, "first_hand": "itself", "nil_value": 0},
            "needs the Standard game",
        ),
        (
            {"cutthroat": True},
            {"board": True, "blind_six": True, "nil_pass": 1, "nil_tricks_count": True}
            | {"two_sets": True, "bidding": "sides"},
            "needs partners",
        ),
        ({"nil_value": 0}, {"blind_nil": True, "nil_pass": 2}, "needs a nil value"),
        ({"blind_six": True}, {"blind_nil": True}, "can’t both be played"),
        (
            {"variation": "double-nil"},
            {"hands": 5, "two_sets": True, "nil_pass": 1, "boston": "wins"},
            "doesn’t go with Double Nil",
        ),
    ],
)
def test_options_that_clash_are_refused_with_the_reason(need, choices, why):
    for name, value in choices.items():
        assert getattr(Rules(**{name: value}), name) == value
        with pytest.raises(SpadesError, match=why):
            Rules(**need, **{name: value})


def test_safe_harbors_blind_nil_gives_way_unless_it_was_asked_for():
    assert not Rules.from_options({"house": "safe-harbor", "blind_six": True}).blind_nil


@pytest.mark.parametrize("make", [Rules, Mechanics])
def test_a_misspelt_field_is_refused(make):
    with pytest.raises(TypeError, match="fixed_bid"):
        make(fixed_bid=(3,))


@pytest.mark.parametrize("options", [{"wild_sevens": True}, {"pack": "tarot"}, {"target": 2000}])
def test_stored_rules_that_this_version_lacks_need_a_newer_one(options):
    with pytest.raises(NewerVersionError, match=next(iter(options))):
        Rules.from_record(options)


def test_ready_made_tables_are_found_by_name_and_survive_being_copied():
    for name, table in READY_MADE.items():
        assert find_ready_made(table.title) == find_ready_made(name) == table
        rules = table.rules
        assert Rules.from_record(rules.options()) == replace(rules) == rules
        assert vars(pickle.loads(pickle.dumps(rules))) == vars(rules)
