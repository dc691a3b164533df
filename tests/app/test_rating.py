"""The rating: what a hand gives away, what the hands add up to, and what is kept."""

import json
import re
from datetime import timedelta
from random import Random

import pytest
from games import MemoryBackend, find_game, new_game, play_on
from keeping import SAVES, TODAY

from spades.app.features.puzzles.mistakes import MISTAKES
from spades.app.features.rating.losses import hand_losses, points_lost, worth_in_points
from spades.app.features.rating.ranks import RANKS, rank_above, rank_of
from spades.app.features.rating.rater import Rater
from spades.app.features.rating.rating import (
    HANDS_COUNTED,
    MOST_READINGS,
    RATING,
    RatedHand,
    Rating,
    Reading,
)
from spades.app.features.rating.scale import MARKS, standing
from spades.app.features.review.choices import Choice
from spades.app.features.review.slices import finish
from spades.app.features.review.verdicts import BLUNDER_POINTS
from spades.app.features.statistics.history import HISTORY, PastHand
from spades.app.storage.backup import backup_text, read_backup, restore, take_backup
from spades.app.storage.store import Store, read_text
from spades.bots import choose
from spades.engine.hand import Hand
from spades.engine.moves import Bid
from spades.ui.features.rating.charts import over_time

BIDDING = find_game(lambda game: game.phase == "bid")


def played_out(game):
    while game.phase != "summary":
        game = play_on(game)
    return game


OVERBID = played_out(BIDDING.after(Bid(9)))


def store_after(game):
    store = Store(MemoryBackend())
    store.set(HISTORY, (PastHand.of(game, TODAY),))
    return store


def rating_of(*totals):
    rating = Rating()
    for number, total in enumerate(totals):
        hand = RatedHand.of(str(number), [("bidding", total)])
        rating = rating.with_hand(hand, TODAY + timedelta(number))
    return rating


def test_a_wild_bid_is_rated_named_as_the_weakest_part_and_kept_as_a_puzzle():
    rater = Rater(store := store_after(OVERBID))
    list(rater.work())
    (part, lost), *_ = store.get(RATING).by_part.items()
    assert (part, store.get(RATING).hands, rater.unrated()) == ("bidding", 1, [])
    assert lost > BLUNDER_POINTS
    assert max(mistake.cost for mistake in store.get(MISTAKES).waiting) > 80


def test_masters_own_moves_give_nothing_away():
    hand = new_game(3).hand
    while hand.turn is not None:
        hand = hand.after(choose("master" if hand.turn == 0 else "standard", hand.view(hand.turn)))
    losses = finish(hand_losses(hand, BIDDING.roster))
    assert len(losses) > 5
    assert {loss.points for loss in losses} == {0}


def test_a_loss_depends_on_what_the_player_could_see_alone():
    choice = Choice(BIDDING.hand.view(0), Bid(9))
    in_the_hand = finish(hand_losses(OVERBID.hand, BIDDING.roster))[0]
    assert in_the_hand.points == finish(points_lost(choice, BIDDING.roster))


def test_a_helped_hand_is_not_rated():
    assert Rater(store_after(OVERBID.helped())).unrated() == []
    assert len(Rater(store_after(OVERBID)).unrated()) == 1


def test_a_hand_that_is_erased_while_it_is_rated_stays_erased(monkeypatch):
    def erasing(hand, roster):
        yield store.set(HISTORY, ())
        return []

    monkeypatch.setattr("spades.app.features.rating.rater.hand_losses", erasing)
    store = store_after(OVERBID)
    list(Rater(store).work())
    assert (store.get(HISTORY), store.get(RATING)) == ((), Rating())


def test_a_released_rating_is_read_whole():
    text = json.loads((SAVES / "format-2-rating.json").read_text(encoding="utf-8"))["rating"]
    rating, old = read_text(RATING, text), json.loads(text)["data"]
    assert rating.hands == len(rating.recent) == 3
    assert RATING.write(rating)["recent"] == old["recent"]
    assert [(r.points, r.margin) for r in rating.readings] == [
        (r["lost"] / 10, r["margin"] / 10) for r in old["readings"]
    ]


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
    assert RATING.read(RATING.write(rating)).readings[-1][:3] == last[:3]


EASY, STANDARD, EXPERT = (MARKS[level] for level in ("easy", "standard", "expert"))
BETWEEN = "play better than Easy, and not yet as well as Standard"


@pytest.mark.parametrize(
    ("points", "margin", "words"),
    [
        (STANDARD, 1, "You play about as well as Standard."),
        (STANDARD, 100, "It seems that you play about as well as Standard. More hands will tell."),
        ((EASY + STANDARD) / 2, 1, f"You {BETWEEN}."),
        ((EASY + STANDARD) / 2, 30, f"It seems that you {BETWEEN}. More hands will tell."),
        (EASY + 22, 44, "It seems that you don’t yet play as well as Easy. More hands will tell."),
        (EASY + 22, 10, "You don’t yet play as well as Easy."),
        (-9, 1, "You play about as well as Master."),
    ],
)
def test_the_words_follow_the_figure_and_own_up_to_its_margin(points, margin, words):
    assert standing(Reading(50, TODAY, points, margin)) == words


def test_a_rank_begins_at_each_levels_mark_and_higher_is_better():
    assert rank_of(rating_of(0, 0)) is None
    figures = (100, EASY + 0.1, EASY, STANDARD, EXPERT, -3)
    assert [rank_of(rating_of(*[points] * 5)) for points in figures] == list(RANKS)
    assert [rank.number for rank in RANKS] == [1, 2, 3, 4, 5, 6]
    assert list(map(rank_above, RANKS)) == [*RANKS[1:], None]


def test_the_parts_shown_sum_to_the_rating():
    random = Random(1)
    for _ in range(50):
        rating = Rating()
        for number in range(7):
            losses = [(part, random.uniform(-8, 14)) for part in "abcde"]
            rating = rating.with_hand(RatedHand.of(str(number), losses), TODAY)
        shares = list(rating.shares("abcd").values())
        assert sum(shares) == pytest.approx(round(max(rating.present.points, 0), 1))
        assert shares == sorted(shares, reverse=True) and min(shares, default=1) > 0


def test_points_saved_by_giving_up_a_slim_chance_are_no_gain():
    rules, deal = BIDDING.hand.rules, BIDDING.hand.deal
    far_behind = Hand.start(rules, deal._replace(scores=(-104, 455))).view(0)
    assert worth_in_points(far_behind, chance=0.01, lead=-60) > 0
    assert worth_in_points(far_behind, chance=0, lead=60) > 15  # nor is carelessness free there


def test_a_gain_far_below_easy_rises_on_the_chart():
    readings = [Reading(5 * n, TODAY, points, 9) for n, points in enumerate((90, 70, 50), 1)]
    course = re.search(r'chart__line" d="M([^"]+)', str(over_time(readings)))[1]
    first, second, third = map(float, course.split()[1::2])
    assert first > second + 10 > third + 20


def test_a_backup_keeps_it():
    store, other = Store(MemoryBackend()), Store(MemoryBackend())
    store.set(RATING, rating_of(3, 40, -2.5, 0, 9))
    restore(other, read_backup(backup_text(take_backup(store, TODAY)).encode()))
    other.forget()
    assert RATING.write(other.get(RATING)) == RATING.write(store.get(RATING))
    assert other.get(RATING).hands == 5
