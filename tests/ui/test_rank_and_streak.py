"""What the first screen says of a regular, and when someone becomes one."""

from datetime import date, timedelta

from games import MemoryBackend, at_phase
from markupsafe import Markup

from spades.app.features.daily.diary import DIARY, Diary, Result
from spades.app.features.rating.rating import HANDS_A_READING, RatedHand, Rating
from spades.app.features.statistics.totals import STATISTICS, Statistics
from spades.app.storage.store import Store
from spades.ui.features.rating.rank_and_streak import knows_the_game, standing

TODAY = date(2026, 3, 18)


def diary_of(*days_ago):
    diary = Diary()
    for days in days_ago:
        diary = diary.with_result(Result(TODAY - timedelta(days), 50, False))
    return diary


def words(hands, diary):
    rating = Rating()
    for number in range(hands):
        rating = rating.with_hand(RatedHand.of(str(number), []), TODAY)
    return [Markup(part).striptags() for part in standing(rating, diary, TODAY)]


def knows_with(stored, value):
    store = Store(MemoryBackend())
    store.set(stored, value)
    return knows_the_game(store)


def test_the_rules_fold_after_a_match_and_not_after_a_hand():
    assert not knows_with(STATISTICS, Statistics().with_hand(at_phase("summary")))
    assert knows_with(STATISTICS, Statistics().with_hand(at_phase("over")))
    assert knows_with(STATISTICS, Statistics().with_hand(at_phase("over").helped()))


def test_someone_who_only_plays_the_daily_deal_gets_to_see_their_streak():
    assert not knows_with(DIARY, diary_of(0))
    assert knows_with(DIARY, diary_of(1, 0))


def test_the_rank_and_the_streak_are_true_of_today():
    unranked = words(HANDS_A_READING - 1, diary_of(3, 2))
    assert unranked == ["No rank yet 1 hand to go", "0 days Daily streak"]
    assert words(HANDS_A_READING, diary_of(2, 1)) == [
        "Headliner Rank 6 of 6",
        "2 days Daily streak",
    ]
