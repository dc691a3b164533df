"""The rating: what a hand gives away, what the hands add up to, and what is kept."""

from datetime import timedelta

import pytest
from games import find_game, new_game, play_on
from keeping import TODAY, open_keeper

from spades.app.puzzles.mistakes import stored_mistakes
from spades.app.rating.losses import hand_losses, points_lost
from spades.app.rating.rater import Rater
from spades.app.rating.rating import (
    HANDS_COUNTED,
    MOST_READINGS,
    RatedHand,
    Rating,
    Reading,
    rating_record,
    read_rating,
)
from spades.app.rating.scale import MARKS, standing
from spades.app.records.backup import backup_text, read_backup, restore, take_backup
from spades.app.review.choices import Choice
from spades.app.review.slices import finish
from spades.bots import choose
from spades.engine.moves import Bid

BIDDING = find_game(lambda game: game.phase == "bid")


def played_out(game):
    while game.phase != "summary":
        game = play_on(game)
    return game


OVERBID = played_out(BIDDING.after(Bid(9)))


def keeper_after(game):
    keeper = open_keeper(game=game)
    keeper.session.leave_summary()
    return keeper


@pytest.fixture(scope="module")
def rated():
    keeper = keeper_after(OVERBID)
    list(Rater(keeper).work())
    return keeper


def rating_of(*totals):
    rating = Rating()
    for number, total in enumerate(totals):
        hand = RatedHand.of(str(number), [("bidding", total)])
        rating = rating.with_hand(hand, TODAY + timedelta(number))
    return rating


def test_a_wild_bid_is_rated_named_as_the_weakest_part_and_kept_as_a_puzzle(rated):
    rater = Rater(rated)
    (part, lost), *_ = rater.rating().by_part.items()
    assert (part, rater.rating().hands, rater.unrated()) == ("bidding", 1, [])
    assert lost > 80
    assert max(mistake.cost for mistake in stored_mistakes(rated.session.store).waiting) > 80


def test_masters_own_moves_give_nothing_away():
    hand = new_game(3).hand
    while hand.turn is not None:
        hand = hand.after(choose("master" if hand.turn == 0 else "standard", hand.view(hand.turn)))
    losses = finish(hand_losses(hand, BIDDING.levels))
    assert len(losses) > 5
    assert {loss.points for loss in losses} == {0}


def test_a_loss_depends_on_what_the_player_could_see_alone():
    choice = Choice(BIDDING.hand.view(0), Bid(9))
    in_the_hand = finish(hand_losses(OVERBID.hand, BIDDING.levels))[0]
    assert in_the_hand.points == finish(points_lost(choice, BIDDING.levels))


def test_a_helped_hand_is_not_rated():
    assert Rater(keeper_after(OVERBID.helped())).unrated() == []
    assert len(Rater(keeper_after(OVERBID)).unrated()) == 1


def test_two_tabs_rate_a_hand_once(monkeypatch):
    def no_losses(hand, levels):
        yield
        return []

    monkeypatch.setattr("spades.app.rating.rater.hand_losses", no_losses)
    keeper = keeper_after(played_out(BIDDING))
    slow = Rater(open_keeper(keeper.session.store.backend)).work()
    next(slow)
    list(Rater(keeper).work())
    list(slow)
    assert Rater(keeper).rating().hands == 1


def test_a_backup_keeps_it_and_a_reset_erases_it(rated):
    text = backup_text(take_backup(rated.session, TODAY))
    assert '"format": 2' in text
    other = open_keeper()
    restore(other.session, read_backup(text.encode()))
    assert Rater(other).rating() == Rater(rated).rating() != Rating()
    other.reset()
    assert (Rater(other).rating(), Rater(other).unrated()) == (Rating(), [])


def test_a_hand_counts_for_100_points_at_most_and_its_parts_keep_their_shares():
    assert RatedHand.of("", [("bidding", 30), ("bags", 70)]).lost == {"bidding": 30, "bags": 70}
    thrice = [("bidding", 100), ("bags", 150), ("bags", 150)]
    assert RatedHand.of("", thrice).lost == {"bidding": 25, "bags": 75}
    assert RatedHand.of("", [("bags", -400)]).lost == {"bags": -100}


def test_the_margin_narrows_and_is_never_nothing():
    assert rating_of(0, 20, 0, 20).present is None
    few, many = rating_of(*[0, 20] * 3).present, rating_of(*[0, 20] * 30).present
    assert few.points == many.points == 10
    assert few.margin > 4 * many.margin > 0
    assert rating_of(*[0] * 5).present.margin > MARKS["expert"]


def test_old_hands_drop_out_but_the_course_is_kept_from_its_start():
    rating = rating_of(*[40] * 600, *[4] * (HANDS_COUNTED + 2))
    first, last = rating.readings[0], rating.readings[-1]
    assert (first.hands, first.points, last.hands, last.points) == (5, 40, 702, 4)
    assert len(rating.readings) <= MOST_READINGS
    assert read_rating(rating_record(rating)).readings[-1][:3] == last[:3]


@pytest.mark.parametrize(
    ("points", "margin", "words"),
    [
        (MARKS["standard"], 1, "about as well as Standard"),
        (MARKS["standard"], 100, "from Easy to Master"),
        (MARKS["standard"] + 3, 1, "better than Easy, and not yet as well as Standard"),
        (200, 10, "Easy is the first mark"),
        (-9, 1, "no fault"),
    ],
)
def test_the_words_claim_no_more_than_the_margin_allows(points, margin, words):
    assert words in standing(Reading(50, TODAY, points, margin))
