"""What the table, the summary and the result say."""

import re

import pytest
from games import COMPANY_ROSTER, Held, new_game

from spades.app.pacing.picture import Picture
from spades.app.pacing.scenes import Scene
from spades.app.pacing.table_picture import table_picture
from spades.engine.moves import BLIND
from spades.ui.browser.dom import markup
from spades.ui.core.news import final_score, headline, outlook, standing, why_it_ended
from spades.ui.core.words import side_bid, side_bid_in_full
from spades.ui.features.theater.calls import ribbon
from spades.ui.screens.result import score_sheet
from spades.ui.screens.summary import ledgers
from spades.ui.screens.table.scoreboard import goal, table_shown


def goal_of(game):
    return goal(table_picture(Picture(game)))


def finished(bids, won, options=None, **table):
    """A match whose hand has ended so. Which cards were played is of no account."""
    game = new_game(**options or {})
    plays = tuple((0, card) for card in range(52))
    table = game.hand.table._replace(bids=bids, won=won, plays=plays, **table)
    return game._replace(match=game.match.with_hand(game.hand._replace(table=table)))


@pytest.mark.parametrize(
    ("bids", "won", "text"),
    [
        ((4, 0, 4, 3), (3, 0, 3, 7), "You and Dottie are set."),
        ((0, 0, 4, 3), (1, 0, 4, 8), "Your nil is broken."),
        ((0, 3, 9, 3), (0, 3, 7, 3), "Your nil holds!"),
        ((9, 3, 0, 3), (7, 3, 0, 3), "You and Dottie are set."),
        ((3, 6, 0, 6), (3, 4, 2, 4), "Dottie’s nil is broken."),
        ((1, 3, 1, 3), (0, 7, 0, 6), "You and Dottie are set."),
        ((3, 0, 3, 0), (7, 0, 6, 0), "You and Dottie take all thirteen!"),
        ((3, 0, 3, 3), (4, 0, 3, 6), "Earl’s nil holds!"),
        ((3, 3, 3, 3), (4, 3, 3, 3), "Every contract is made."),
    ],
)
def test_the_headline_leads_with_the_players_own_news(bids, won, text):
    assert headline(finished(bids, won).hand, COMPANY_ROSTER).text == text


def test_the_herald_leads_with_it_too():
    game = finished((4, 0, 4, 3), (3, 0, 3, 7))
    theirs, ours = Scene("nil made", (1,)), Scene("set", (0, 2))
    for scenes in ([theirs, ours], [theirs]):
        words = re.sub("<.*?>", "", markup(ribbon(scenes, game)))
        assert re.fullmatch("You and Dottie are set. Earl’s nil is made!", words)


MADE, WE_ARE_SET, BOTH_SET = (
    ((3, 3, 3, 3), (4, 3, 3, 3)),
    ((5, 3, 5, 3), (4, 3, 3, 3)),
    ((4, 5, 4, 5), (4, 3, 3, 3)),
)
ENDINGS = {
    "You and Dottie reached the target of 500.": finished(*MADE, scores=(450, 0)),
    "Both sides reached 500, so the higher score wins.": finished(*MADE, scores=(450, 460)),
    "You and Dottie fell to −200, the losing score.": finished(*WE_ARE_SET, scores=(-100, 0)),
    "Earl and Frank fell below −200, the losing score.": finished(*BOTH_SET, scores=(0, -150)),
    "Both sides fell below −200, so the higher score wins.": finished(
        *BOTH_SET, scores=(-150, -150)
    ),
    "Both sides fell to or below −200, so the higher score wins.": finished(
        *BOTH_SET, scores=(-120, -150)
    ),
    "You, Earl and Frank fell below −200, so the highest score wins.": finished(
        (5, 5, 3, 5), (4, 3, 3, 3), {"cutthroat": True}, scores=(-160, -160, 0, -160)
    ),
    "You and Earl reached 500, so the highest score wins.": finished(
        *MADE, {"cutthroat": True}, scores=(480, 470, 0, 0)
    ),
    "That hand broke the tie, so the higher score wins.": finished(*MADE, {"hands": 4}, number=5),
    "You and Dottie fell below −500, the losing score.": finished(
        *WE_ARE_SET, {"lose_at": -500}, scores=(-450, 0)
    ),
    "Dottie fell to −200, so the highest score wins.": finished(
        *WE_ARE_SET, {"cutthroat": True}, scores=(0, 10, -150, 0)
    ),
    "That was the last hand, so the higher score wins.": finished(*MADE, {"hands": 4}, number=4),
    "You and Dottie were set two hands running.": finished(
        *WE_ARE_SET, {"two_sets": True}, sets=(0,)
    ),
    "Both sides were set twice running, so the higher score wins.": finished(
        *BOTH_SET, {"two_sets": True}, sets=(0, 1)
    ),
    "A Boston, all thirteen tricks, wins outright.": finished(
        (3, 3, 3, 3), (7, 0, 6, 0), {"boston": "wins"}
    ),
    "": finished(*MADE),
}


@pytest.mark.parametrize("reason", ENDINGS)
def test_every_ending_says_why(reason):
    assert why_it_ended(ENDINGS[reason]) == reason


@pytest.mark.parametrize(
    ("game", "place", "cause"),
    [
        (finished(*MADE, scores=(459, 460)), "All level", "Both sides reached 500"),
        (finished(*MADE, {"hands": 9}, scores=(459, 460)), "All level", "Both sides reached 500"),
        (finished(*BOTH_SET, scores=(-170, -150)), "All level", "Both sides fell below −200"),
        (
            finished(*BOTH_SET, {"two_sets": True}, sets=(0, 1), scores=(0, 20)),
            "All level",
            "Both sides were set twice running",
        ),
        (
            finished(*MADE, {"cutthroat": True}, scores=(0, 480, 0, 480)),
            "You trail by 479",
            "Earl and Frank reached 500",
        ),
        (
            finished(*WE_ARE_SET, {"cutthroat": True}, scores=(0, 10, -150, 10)),
            "You trail by 90",
            "Dottie fell to −200",
        ),
    ],
)
def test_a_tie_that_keeps_the_match_going_is_explained(game, place, cause):
    assert not game.match.is_over
    assert standing(game) == place
    tie = "lead is" if game.hand.rules.cutthroat else "scores are"
    assert outlook(game) == f"{cause}, but the {tie} tied, so there is another hand."


def test_a_match_of_so_many_hands_counts_them():
    second = finished(*MADE, {"hands": 4}, number=2)
    assert standing(second) == "You lead by 1, with 2 hands to go"
    assert goal_of(second) == "to 500 · Hand 2 of 4"
    tied = finished(*MADE, {"hands": 4}, number=4, scores=(0, 1))
    assert standing(tied) == "A tie for the lead, so there is another hand"
    assert goal_of(finished(*MADE, {"hands": 4}, number=5)) == "to 500 · Extra hand"


def test_cutthroat_is_told_as_a_game_of_four():
    def after(number, *scores):
        return finished(*MADE, {"cutthroat": True, "hands": 4}, number=number, scores=scores)

    assert standing(after(1, 0, 1, 0, 0)) == "You share the lead, with 3 hands to go"
    assert standing(after(1, 0, 1, 1, 1)) == "All level, with 3 hands to go"
    last = after(4, 0, 90, 20, -70)
    assert why_it_ended(last) == "That was the last hand, so the highest score wins."
    assert final_score(last.match) == "120 to 50, after 1 hand"


def test_the_target_stays_in_every_variation():
    assert goal_of(finished(*MADE, {"variation": "naughty-whiz"}, suit=1)) == "to 500"
    assert goal_of(new_game(variation="double-nil", target=300)) == "to 300 · Games won 0–0"


@pytest.mark.parametrize(
    ("yours", "dotties", "brief", "full"),
    [
        (4, 2, "6", "Bid 6"),
        (0, 4, "4+Nil", "Bid 4 + nil"),
        (BLIND, 4, "4+Blind nil", "Bid 4 + blind nil"),
        (BLIND, None, "Blind nil", "Bid blind nil"),
        (0, 0, "2 Nils", "Bid nil + nil"),
        (BLIND, 0, "Nil+Blind", "Bid blind nil + nil"),
        (BLIND, BLIND, "2 Blind nils", "Bid blind nil + blind nil"),
        (None, None, "–", "No bid"),
    ],
)
def test_a_blind_nil_is_told_from_a_plain_one(yours, dotties, brief, full):
    game = finished((yours, 3, dotties, 3), (0, 4, 5, 4))
    assert (side_bid(game.hand.table, 0), side_bid_in_full(game.hand.table, 0)) == (brief, full)
    assert f"{full}, took 5" in re.sub("<.*?>", "", markup(score_sheet(game.match, COMPANY_ROSTER)))


@pytest.mark.parametrize(
    ("bids", "won", "six", "text"),
    [
        ((5, 1, 5, 3), (5, 0, 5, 3), None, "You and Dottie make ten for 200!"),
        ((3, 3, 3, 3), (4, 3, 3, 3), 0, "You and Dottie make a blind six!"),
        ((3, 3, 3, 3), (4, 3, 3, 3), 1, "Earl and Frank make a blind six!"),
        ((3, 3, 3, 3), (2, 4, 3, 4), 0, "You and Dottie are set."),
        ((3, 3, 3, 3), (7, 0, 6, 0), None, "You and Dottie run a Boston!"),
    ],
)
def test_the_headline_knows_the_house_rules(bids, won, six, text):
    options = {"ten_for_200": True, "blind_six": True, "boston": "bonus"}
    assert headline(finished(bids, won, options, six=six).hand, COMPANY_ROSTER).text == text


@pytest.mark.parametrize(
    ("kind", "table", "words"),
    [
        ("ten for 200", {}, "Ten for 200! You and Dottie make a bid of 10"),
        ("blind six bid", {"six": 0}, "Blind six! You and Dottie bid it unseen"),
        ("blind six made", {"six": 0}, "The blind six is made! You and Dottie score double"),
        ("set", {"six": 0}, "You and Dottie are set! The blind six is out of reach"),
        ("set", {"sets": (0,)}, "You and Dottie are set again! A bid of 10 is out of reach"),
        ("all thirteen", {}, "A Boston! You and Dottie take every trick"),
        ("bag penalty", {"bags": (4, 0)}, "5 bags! You and Dottie pay 50"),
    ],
)
def test_the_herald_knows_them_too(kind, table, words):
    options = {"two_sets": True, "boston": "bonus", "bag_limit": 5}
    game = finished((5, 1, 5, 1), (7, 0, 6, 0), options, **table)
    assert re.sub("<.*?>", "", markup(ribbon([Scene(kind, (0, 2))], game))) == words


def test_the_summary_says_who_is_one_set_from_losing():
    rule = {"two_sets": True}
    assert outlook(finished(*WE_ARE_SET, rule)) == "You and Dottie are one set from losing."
    assert outlook(finished(*BOTH_SET, rule)) == "Both sides are one set from losing."
    assert outlook(finished(*MADE, rule, sets=(0,))) == outlook(finished(*WE_ARE_SET)) == ""
    assert all(outlook(game) == reason for reason, game in ENDINGS.items())


def test_a_lessons_scoreboard_takes_in_the_finished_hand_since_no_summary_follows():
    game = finished(*MADE, scores=(129, 140), bags=(8, 0))
    lesson = table_shown(table_picture(Picture(game._replace(mode=Held()))))
    assert (lesson.scores, lesson.bags) == ((190, 200), (9, 0))
    assert table_shown(table_picture(Picture(game))).scores == (129, 140)


def test_the_summary_says_that_overtricks_are_bags_where_they_are():
    assert "1 overtrick (bag)<" in ledgers(finished(*MADE).hand, COMPANY_ROSTER)
    assert "3 overtricks (bags)<" in ledgers(
        finished((2, 3, 2, 3), (4, 3, 3, 3)).hand, COMPANY_ROSTER
    )
    assert "1 overtrick<" in ledgers(finished(*MADE, {"bag_penalty": False}).hand, COMPANY_ROSTER)
