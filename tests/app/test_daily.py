from datetime import date, timedelta

import pytest
from games import at_phase
from keeping import TODAY, Tab, play_move, play_to_summary
from reviews import par_of

from spades.app.features.daily.deal import daily_game
from spades.app.features.daily.diary import DIARY, Diary, Result, share_line
from spades.app.features.deals.pbn import pbn_hands
from spades.app.features.review.par import our_points


def test_a_date_has_the_same_deal_in_every_version():
    deal = daily_game(TODAY).hand.deal
    assert deal.dealer == 3
    assert (
        pbn_hands(deal.hands)
        == "S:Q52.K3.AT863.Q62 KJT3.9842.92.JT7 974.AQJT75.5.K95 A86.6.KQJ74.A843"
    )
    assert daily_game(TODAY + timedelta(1)).hand.deal.hands != deal.hands


def test_the_first_finish_counts_and_the_match_waits():
    tab = Tab(game=at_phase("play"))
    session, backend = tab.session, tab.backend
    match = backend["match"]
    tab.open_daily()
    play_to_summary(session)
    finished = session.game
    first = Result(TODAY, our_points(finished.hand), helped=False)
    assert tab.diary() == Diary((first,), 1, 1)

    session.replay()
    while session.game.phase != "bid":
        play_move(session)
    session.make_move(session.game.hand.view(0).legal_moves()[-1])
    play_to_summary(session)
    session.leave_summary()
    tab.work_out_pars()
    assert tab.diary() == Diary((first._replace(par=par_of(finished.hand, finished.roster)),), 1, 1)
    assert backend["match"] == match
    assert "statistics" not in backend


@pytest.mark.parametrize("leave", ["leave_side_game", "end_match", "load"])
def test_leaving_and_coming_back_resumes_it_with_its_marks(leave):
    tab = Tab(game=at_phase("play"))
    tab.open_daily()
    for _ in range(9):
        play_move(tab.session)
    tab.session.mark_helped()
    left = tab.session.game
    getattr(tab.session, leave)()

    later = Tab(tab.backend)
    later.open_daily()
    assert later.session.side_games == (left,)
    play_to_summary(later.session)
    assert later.diary().result(TODAY).helped


def test_a_deal_finished_after_midnight_counts_for_its_own_day():
    tab, tomorrow = Tab(), TODAY + timedelta(1)
    tab.open_daily()
    tab.day = tomorrow
    play_to_summary(tab.session)
    tab.session.leave_summary()
    assert [result.date for result in tab.diary().results] == [TODAY]
    tab.open_daily()
    assert tab.session.game == daily_game(tomorrow)


@pytest.mark.parametrize("leave", ["leave_side_game", "load"])
def test_midnight_offers_back_a_deal_that_was_left_partway(leave):
    tab, tomorrow = Tab(), TODAY + timedelta(1)
    tab.open_daily()
    while not tab.session.game.is_partway:
        play_move(tab.session)
    left = tab.session.game
    getattr(tab.session, leave)()
    assert tab.dailies.overdue_game() is None
    tab.day = tomorrow
    assert (tab.dailies.overdue_game(), tab.dailies.todays_game()) == (left, daily_game(tomorrow))
    tab.open_daily()
    assert tab.dailies.overdue_game() is None


START = date(2027, 12, 30)


def diary_of(days):
    diary = Diary()
    for day in days:
        diary = diary.with_result(Result(START + timedelta(day), 0, False))
        diary = DIARY.read(DIARY.write(diary))
    return diary


@pytest.mark.parametrize(
    ("days", "today", "streak", "best"),
    [
        ([0, 1, 2], 2, 3, 3),
        ([0, 1, 1, 3], 3, 1, 2),
        ([0, 2, 1], 2, 3, 3),
        (range(45), 44, 45, 45),
        ([*range(45), 46, 47], 47, 2, 45),
        # A clock that was set wrong:
        ([0, 365, 1, 2], 2, 3, 3),
        ([*range(40), 400, *range(40, 80)], 79, 80, 80),
        ([*range(40), -400, 40], 40, 41, 41),
        ([*range(400, 430), 0, 1, 2], 2, 3, 30),
    ],
)
def test_streaks(days, today, streak, best):
    diary = diary_of(days)
    assert (diary.best_streak, diary.played) == (best, len(set(days)))
    assert [diary.streak_on(START + timedelta(today + n)) for n in (0, 1, 2)] == [streak, streak, 0]


def test_a_long_streak_stored_as_one_number_goes_on():
    record = DIARY.write(diary_of(range(45))) | {"streak": 45}
    for result in record["results"]:
        del result["run_before"]
    today = START + timedelta(45)
    assert DIARY.read(record, 1).with_result(Result(today, 0, False)).streak_on(today) == 46


def test_the_line_to_share_hides_the_score():
    result, address = Result(TODAY, 141, True, 150), "https://example.org/"
    assert share_line(result, TODAY, 3, address) == (
        "♠ Spades, today’s deal for 2026-03-14: 9 points behind Expert, with help. "
        "3-day streak. https://example.org/"
    )
    assert "today" not in share_line(result, TODAY + timedelta(1), 3, address)
