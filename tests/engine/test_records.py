import pytest
from engine.positions import HANDS, hand_after

from spades.engine.errors import SpadesError
from spades.engine.match import Match
from spades.engine.records import hand_record, read_match
from spades.engine.rules import Rules
from spades.engine.shuffle import new_seed

GOOD = hand_record(hand_after("3 3 3 3 4H"))


def with_deal(**changes):
    return GOOD | {"deal": GOOD["deal"] | changes}


@pytest.mark.parametrize(
    ("record", "why"),
    [
        ([], "“rules” is missing"),
        (GOOD | {"moves": [3]}, "“moves” holds the wrong kind"),
        (GOOD | {"moves": ["3 3 3 3 XX"]}, "'XX' is not a move"),
        (GOOD | {"moves": ["3 3 3 3 AS"]}, "until spades are broken"),
        (GOOD | {"moves": ["3", "3"]}, "Finish this hand"),
        (with_deal(dealer=4), "one of them is the dealer’s"),
        (with_deal(scores=[0]), "needs 2 scores"),
        (with_deal(bags=[10, 0]), "from 0 to 9 bags"),
        (with_deal(hands=[HANDS[0].replace("5C", "7C"), *HANDS[1:]]), "7 of clubs appears twice"),
        (with_deal(hands=[*HANDS[:3], HANDS[3][3:]]), "The east hand has 12 cards, not 13"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(record, why):
    with pytest.raises(SpadesError, match=why):
        read_match(record)


def test_one_hands_record_carries_no_seed():
    seed = new_seed()
    assert len(bytes.fromhex(seed)) == 32
    assert seed not in str(hand_record(Match.start(Rules(), seed).hand))
