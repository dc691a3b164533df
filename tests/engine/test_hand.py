import pytest
from engine.positions import HANDS, hand_after

from spades.engine.cards import SPADES, parse_cards
from spades.engine.errors import IllegalMoveError
from spades.engine.legality import bid_limit
from spades.engine.moves import BLIND, Bid, Look, Pass, parse_move

BEHIND = {"blind_nil": True, "scores": (0, 100)}


@pytest.mark.parametrize(
    ("moves", "options", "move", "why"),
    [
        ("", {}, "AS", "It’s time to bid."),
        ("", {}, "blind", "You can’t bid blind nil once you have seen your cards."),
        ("", BEHIND, "4", "First choose: bid blind nil, or look at your cards."),
        ("3 3 3 3", {}, "4", "The bidding is over: play a card."),
        ("3 3 3 3", {}, "AH", "You don’t hold the ace of hearts."),
        ("3 3 3 3", {}, "AS", "You can’t lead a spade until spades are broken."),
        ("3 3 3 3 4H", {}, "2C", "You must follow suit: hearts were led."),
        ("blind 3 3 3", BEHIND, "4H", "First choose the cards to pass."),
        ("blind 3 3 3", BEHIND, "AS+KS", "You don’t hold the king of spades."),
        ("blind 3 3 3", BEHIND, "AS+9S+3S", "Choose 2 cards to pass to your partner."),
        ("", {"variation": "whiz"}, "4", "You hold 3 spades, so you bid 3 or nil."),
        ("", {"variation": "frizz"}, "5", "You hold 3 spades, so you bid 4, 3 or nil."),
        ("", {"variation": "frill"}, "5", "In Frill, everyone bids 4 or nil."),
        ("", {"variation": "naughty-whiz"}, "3", "First name the suit to count."),
        ("", {"variation": "double-nil"}, "look", "In Double Nil, everyone bids blind nil."),
        (
            "3 3 3 3",
            {"variation": "crawl"},
            "JH",
            "In Crawl, only your lowest card in a suit may be played: the 4.",
        ),
        (
            "3 4 3 3 4H 2H 6H",
            {"variation": "vanity"},
            "JS",
            "In Vanity, you can’t lead a spade or trump while you hold another suit.",
        ),
    ],
)
def test_an_illegal_move_says_why(moves, options, move, why):
    with pytest.raises(IllegalMoveError) as raised:
        hand_after(moves, **options).after(parse_move(move))
    assert str(raised.value) == why


def test_a_bid_beyond_thirteen_is_refused_but_a_contract_beyond_it_is_not():
    with pytest.raises(IllegalMoveError, match="from 1 to 13"):
        hand_after().after(Bid(14))
    assert hand_after("13 1 13 1").table.contract(0) == 26


def test_the_highest_spade_takes_the_trick_and_leads_next():
    hand = hand_after("3 3 3 3 4H AH KH JS")
    assert (hand.table.won, hand.turn, hand.table.spades_broken) == ((0, 0, 0, 1), 3, True)


def test_a_discard_never_takes_the_trick():
    hand = hand_after("3 3 3 3 4H 2H 6H AC")
    assert (hand.table.won, hand.table.spades_broken) == ((0, 0, 1, 0), False)


def test_safe_harbor_leads_from_across_the_dealer():
    assert hand_after("3 3 3 3").turn == 0
    assert hand_after("3 3 3 3", house="safe-harbor", blind_nil=False).turn == 1


@pytest.mark.parametrize(
    ("options", "face_down"),
    [
        (BEHIND, [0, 2]),
        ({"blind_nil": True, "scores": (0, 99)}, []),
        ({"scores": (0, 300)}, []),
        ({"house": "safe-harbor"}, [0, 1, 2, 3]),
        ({"variation": "double-nil"}, [0, 1, 2, 3]),
        ({**BEHIND, "variation": "crawl"}, []),
        ({**BEHIND, "variation": "vanity"}, []),
        ({"blind_nil": True, "cutthroat": True, "scores": (0, 50, 150, 51)}, [0, 1]),
    ],
)
def test_who_keeps_their_cards_face_down(options, face_down):
    hand = hand_after(**options)
    assert [seat for seat in range(4) if not hand.view(seat).hand] == face_down


def test_cards_turn_up_on_either_choice_or_when_the_partner_takes_the_chance():
    looked, blind = (hand_after(**BEHIND).after(move) for move in (Look(), Bid(BLIND)))
    assert looked.view(0).hand == blind.view(0).hand == parse_cards(HANDS[0])
    assert looked.view(2).hand == ()
    assert blind.view(2).hand == parse_cards(HANDS[2])


def test_a_forced_nil_is_never_blind():
    hand = hand_after("look 4 3", variation="suicide", **BEHIND)
    assert hand.due == (2, "bid")
    assert hand.view(2).legal_bids == (0,)


def test_the_forced_nil_is_explained():
    hand = hand_after("4 0", dealer=1, variation="suicide")
    assert (
        bid_limit(hand.table, 0, hand.held[0])
        == "Your partner bid 4, so your side’s nil falls to you."
    )


def test_the_exchange_is_hidden_and_the_same_cards_may_come_back():
    hand = hand_after("blind 3 4 3 AS+9S", **BEHIND)
    cards = parse_cards("9S AS")
    assert hand.due == (2, "pass")
    assert (len(hand.view(2).hand), hand.view(2).received, hand.view(0).passed) == (
        15,
        cards,
        cards,
    )
    assert hand.view(1)[4:] == hand.view(3)[4:] == ((), ())
    hand = hand.after(Pass(cards))
    assert (hand.held, hand.due) == (hand.deal.hands, (0, "play"))


def test_a_blind_first_bidder_leaves_the_naughty_suit_as_spades():
    assert hand_after("blind", variation="naughty-whiz", **BEHIND).table.suit == SPADES
    assert hand_after("look", variation="naughty-whiz", **BEHIND).ask == "suit"
