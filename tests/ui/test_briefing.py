"""What the player is told, and what a screen reader hears, under the house rules."""

import re
from random import Random

import pytest
from games import COMPANY_ROSTER, DOTTIE, EARL, find_game, new_game, play_on
from tables import random_rules

from spades.app.play.roster import YOU
from spades.app.play.table_talk import partners_remark
from spades.engine.cards import parse_card, parse_cards
from spades.engine.moves import Bid, Pass
from spades.engine.pack import Pack
from spades.engine.ready_made import READY_MADE
from spades.engine.seats import SEATS
from spades.ui.core import briefing
from spades.ui.core.words import card_named, cards_named, seat_bid, side_bid
from spades.ui.features.narration import narrate, narrate_deal
from spades.ui.screens.table.seats import banner

KITCHEN = READY_MADE["kitchen-table"].rules.options()


def view_with(options, dotties=None, **table):
    view = new_game(**options).hand.view(YOU)
    return view._replace(table=view.table._replace(bids=(None, None, dotties, 4), **table))


def heard(game, move=None):
    return " ".join(narrate(game.seen(), (game.after(move) if move else play_on(game)).seen()))


def words_on(html):
    return re.sub("<.*?>", "", html)


@pytest.mark.parametrize(
    ("options", "dotties", "advice"),
    [
        ({}, 3, "7 of 13 bid so far"),
        ({"nil_value": 0}, 3, "7 of 13 bid so far"),
        ({"nil_value": 50}, 3, "7 of 13 bid so far. Nil is worth 50."),
        ({"board": True}, None, "4 of 13 bid so far. Board is 4 between you."),
        ({"board": True}, 0, "4 of 13 bid so far. Board needs 4 from you."),
        ({"board": True}, 4, "8 of 13 bid so far"),
        ({"board": True, "nil_value": 50}, 3, "7 of 13 bid so far. Board needs 1 from you."),
        ({"ten_for_200": True}, None, "4 of 13 bid so far. Ten made earns 200."),
        ({"ten_for_200": True, "variation": "crawl"}, 3, "In Crawl, everyone bids 3."),
        ({"board": True, "ten_for_200": True}, 1, "Board needs 3 from you. Ten for 200 needs 9."),
        (
            {"variation": "suicide"},
            None,
            "4 of 13 bid so far. Any number forces Dottie to bid nil.",
        ),
        ({"variation": "suicide"}, 0, "4 of 13 bid so far"),
        ({"variation": "suicide"}, 3, "Your partner bid 3, so your side’s nil falls to you."),
    ],
)
def test_the_advice_on_a_bid(options, dotties, advice):
    assert briefing.bid_advice(view_with(options, dotties), COMPANY_ROSTER) == advice


def test_a_side_is_warned_only_of_its_own_second_set():
    def is_warned(sets, **options):
        return "Another set" in briefing.bid_advice(view_with(options, sets=sets), COMPANY_ROSTER)

    assert is_warned(two_sets=True, sets=(0,))
    assert not is_warned(two_sets=True, sets=(1,))
    assert not is_warned(sets=(0,))


def test_each_bid_shows_its_contract_once_dottie_has_named_a_number():
    assert briefing.contracts(view_with({"board": True}, 2)) == {b: b + 2 for b in range(2, 14)}
    assert briefing.contracts(view_with({"bidding": "sides"}, 2))[0] == 2
    assert not briefing.contracts(view_with({"bidding": "sides"}, 0))
    assert not briefing.contracts(view_with({}, 2))


def test_blind_six_names_its_stake_and_shows_on_the_table():
    view = view_with(KITCHEN, scores=(-40, 90), number=3)
    advice = "You trail by 130. Stake 120 on your side taking six, unseen."
    assert briefing.blind_six_advice(view) == advice
    table = view.table.with_blind_six(0)
    assert (side_bid(table, 0), side_bid(table, 1)) == ("Blind six", "4")
    assert [words_on(banner(table, s, True)) for s in SEATS] == [
        *("Blind six", "– to bid", "Blind six", "4 bid")
    ]
    assert seat_bid(table, DOTTIE) == "bid blind six"


def test_a_first_hand_that_bids_itself_says_so_and_shows_no_bid():
    game = new_game(**KITCHEN)
    news, table = "The first hand bids itself. Each trick scores 10.", game.hand.table
    assert briefing.opening_news(game.hand.view(YOU), COMPANY_ROSTER) == news
    assert news in narrate_deal(game)
    assert {words_on(banner(table, seat, False)) for seat in SEATS} == {"0 won"}
    assert (side_bid(table, 0), seat_bid(table, YOU)) == ("None", "")
    later = find_game(lambda game: len(game.cards) == 12, **KITCHEN)
    assert not briefing.opening_news(later.hand.view(YOU), COMPANY_ROSTER)


def after_bids(bids, **options):
    game = new_game(**options)
    while game.hand.ask == "bid":
        game = game.after(Bid(bids[game.hand.turn]))
    return game


@pytest.mark.parametrize(("size", "cards"), [(1, "one card"), (2, "two cards")])
def test_the_nil_pass_is_counted_for_either_side(size, cards):
    ours = after_bids((0, 3, 3, 3), nil_pass=size)
    assert (
        briefing.pass_advice(ours.hand.view(YOU), COMPANY_ROSTER) == f"Choose {cards} for Dottie."
    )

    hers = after_bids((3, 3, 0, 3), nil_pass=size)
    gift = Pass(hers.hand.held[DOTTIE][:size])
    named = cards_named(gift.cards, Pack.STANDARD)
    assert heard(hers, gift) == f"Dottie passes {named}. Choose {cards} to pass."
    advice = briefing.pass_advice(hers.after(gift).hand.view(YOU), COMPANY_ROSTER)
    assert advice == f"Dottie passed you {named}. Choose {cards} to give back."

    theirs = after_bids((3, 0, 3, 3), nil_pass=size)
    assert (
        briefing.opening_news(theirs.hand.view(YOU), COMPANY_ROSTER)
        == f"Earl and Frank trade {cards}."
    )
    assert heard(theirs, Pass(theirs.hand.held[EARL][:size])) == f"Earl passes {cards}."


@pytest.mark.parametrize(("pack", "club"), [("standard", "2"), ("deuces", "3")])
def test_the_low_club_is_the_packs_own(pack, club):
    options = {"first_lead": "low-club", "pack": pack, "hands": 1}
    before = find_game(lambda g: g.hand.ask == "bid" and play_on(g).phase == "play", **options)
    news = f"Lead the {club} of clubs."
    assert briefing.opening_news(play_on(before).hand.view(YOU), COMPANY_ROSTER) == news
    assert heard(before).endswith(f"Your turn. {news}")


def test_a_card_is_named_as_its_pack_plays_it():
    pack = Pack.JOKER_DEUCE_DEUCE
    assert card_named(parse_card("2D"), Pack.STANDARD) == "the 2 of diamonds"
    assert card_named(parse_card("2S"), pack) == "the 2 of spades (above the ace)"
    named = cards_named(parse_cards("2D BJ"), pack)
    assert named == "the 2 of diamonds (a spade) and the big joker"


@pytest.mark.parametrize("seed", range(12))
def test_a_hand_is_narrated_truly_at_any_table(seed):
    rules = random_rules(Random(seed))
    game, said = new_game(seed, **rules.options()), ""
    while not game.hand.is_over:
        before, game = game, play_on(game)
        said += " ".join(narrate(before.seen(), game.seen(), partners_remark(game)))
    for card in rules.pack.cards:
        assert f" {card_named(card, rules.pack)}." in said
    may_break = game.hand.table.spades_broken and (rules.spades_last or not rules.spades_any_time)
    assert ("Spades are broken." in said) == may_break
    assert ("Dottie says" in said) == (rules.bidding == "sides" and not game.hand.table.bids_itself)
