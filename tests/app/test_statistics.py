import json
from collections import deque
from datetime import timedelta
from math import comb

import pytest
from games import MemoryBackend, at_phase, find_game, new_game
from keeping import TODAY, Tab, play_match, play_move, play_to_summary
from reviews import par_of

from spades.app.features.deals.shared import SharedDeal
from spades.app.features.fair_deals.proof import check_proof
from spades.app.features.review.par import our_points
from spades.app.features.statistics.cards_dealt import (
    CardsDealt,
    chances,
    forecast_hands,
    forecast_total,
)
from spades.app.features.statistics.history import HANDS_KEPT
from spades.app.features.statistics.tally import Counts, Tally
from spades.app.features.statistics.totals import STATISTICS, Statistics
from spades.app.play.change import Change
from spades.engine.cards import parse_cards
from spades.engine.moves import BLIND
from spades.engine.pack import Pack


def ending(bids, tricks, bags=(0, 0), six=None):
    """A finished hand with these figures."""
    hand = at_phase("summary").hand
    return hand._replace(table=hand.table._replace(bids=bids, won=tricks, bags=bags, six=six))


@pytest.mark.parametrize(
    ("hand", "counts", "miss"),
    [
        (
            ((4, 3, 2, 4), (6, 2, 2, 3), (9, 0)),
            "contracts=1 contracts_made=1 sets_dealt=1 number_bids=1 tricks_bid=4 tricks_taken=6 "
            "bags=2 bag_penalties=1",
            2,
        ),
        (((7, 3, 2, 1), (1, 5, 2, 5)), "contracts=1 number_bids=1 tricks_bid=7 tricks_taken=1", -4),
        (((0, 3, 4, 3), (0, 4, 4, 5)), "contracts=1 contracts_made=1 nils=1 nils_made=1", None),
        (((BLIND, 3, 0, 3), (2, 5, 0, 6)), "blind_nils=1 bags=2", None),
        (((None,) * 4, (0, 4, 4, 5)), "", None),
        (((3, 3, 3, 3), (5, 3, 1, 4), (0, 0), 0), "contracts=1 contracts_made=1", None),
    ],
)
def test_what_a_hand_adds(hand, counts, miss):
    tally = Tally().with_hand(ending(*hand))
    named = {name: int(count) for name, count in (pair.split("=") for pair in counts.split())}
    assert tally.counts == Counts(hands=1, **named)
    assert tally.misses == tuple(int(n == miss) for n in range(-4, 5))


def test_matches_by_level_and_game_with_streaks():
    won = find_game(lambda game: game.match.winner == 0, levels=("easy", "standard"), target=300)
    lost = find_game(lambda game: game.match.winner == 1, variation="whiz", target=300)
    tally = Tally()
    for game in (won, won, lost, won):
        tally = tally.with_match(game)
    assert tally.by_level == {"easy": (3, 3), "standard": (0, 1)}
    assert tally.by_game == {"standard target=300": (3, 3), "whiz target=300": (0, 1)}
    assert (tally.matches, tally.streak, tally.best_streak) == ((3, 4), 1, 2)


def test_a_hand_counts_once_on_leaving_its_summary_and_help_counts_apart():
    tab = Tab(game=new_game(target=300))
    session = tab.session
    play_to_summary(session)
    session.undo()
    play_to_summary(session)
    assert tab.statistics() == Statistics()

    play_match(session)
    hands = session.game.match.hands
    session.end_match()
    totals = tab.statistics()
    assert (totals.helped.counts.hands, totals.unaided.counts.hands) == (1, len(hands) - 1)
    assert (totals.helped.matches.played, totals.unaided.matches.played) == (1, 0)
    assert [past.replayed() for past in tab.history()] == list(hands)
    spades = sum(card < 13 for hand in hands for card in hand.deal.hands[0])
    assert sum(n * count for n, count in enumerate(totals.dealt.spades[13])) == spades


def test_single_hands_stay_out():
    tab = Tab()
    tab.session.open_side_game(SharedDeal.of(new_game()).opened())
    play_to_summary(tab.session)
    tab.session.leave_summary()
    assert tab.backend == {}


def test_a_hand_never_counts_twice_and_gets_its_par_once():
    summary = at_phase("summary")
    tab = Tab(game=summary)
    tab.session.leave_summary()
    tab = Tab(tab.backend, summary)  # as if the match's own save had failed
    tab.session.leave_summary()
    play_to_summary(tab.session)
    tab.session.leave_summary()
    assert tab.statistics().unaided.counts.hands == len(tab.history()) == 2

    deque(zip(tab.hands.work_out_pars(), tab.hands.work_out_pars(), strict=False))
    tab.work_out_pars()
    history = Tab(tab.backend).history()
    assert [past.par for past in history] == [par_of(p.replayed(), p.roster) for p in history]
    leads = [our_points(past.replayed()) - past.par for past in history]
    assert list(tab.statistics().unaided.above_par) == leads


def test_a_hand_is_dated_by_its_last_card_even_after_a_reload():
    tab = Tab(game=new_game())
    play_to_summary(tab.session)
    later = Tab(tab.backend)
    later.day = TODAY + timedelta(3)
    later.session.leave_summary()
    assert [past.date for past in later.history()] == [TODAY]
    assert "last-card" not in later.backend


def test_a_move_never_touches_the_records():
    class Watched(MemoryBackend):
        def get(self, name):
            touched.add(name)
            return super().get(name)

        def put(self, name, text):
            touched.add(name)
            super().put(name, text)

    touched = set()
    tab = Tab(Watched(), at_phase("summary"))
    tab.session.leave_summary()
    assert {"statistics", "history"} <= touched
    touched.clear()
    play_to_summary(tab.session)
    assert touched - {"settings"} == {"match", "last-card"}


def test_the_records_stay_small():
    game, totals = at_phase("summary"), Statistics()
    for _ in range(10_000):
        totals = totals.with_hand(game).with_above_par(-100, is_helped=False)
    assert totals.unaided.counts.hands == 10_000
    assert len(json.dumps(STATISTICS.write(totals))) < 4000

    tab = Tab()
    for seed in range(HANDS_KEPT + 3):
        left = game._replace(match=game.match._replace(seed=str(seed)))
        tab.session.changed.emit(Change(left, None, "onward"))
    assert len(tab.history()) == HANDS_KEPT


def test_a_seed_is_kept_back_until_its_match_has_ended():
    last_summary = find_game(lambda game: game.match.is_over, target=300)
    tab = Tab(game=last_summary)
    session = tab.session
    assert tab.seeds.ended_matches() == ()
    session.leave_summary()
    (ended,) = tab.seeds.ended_matches()
    assert (ended.seed, len(ended.deals)) == (last_summary.match.seed, len(last_summary.marks))

    session.end_match()
    session.start_match()
    assert tab.seeds.ended_matches() == (ended,)
    play_move(session)
    seed, dealt = session.game.match.seed, sum(tab.statistics().dealt.aces[4])
    session.end_match()
    assert tab.seeds.ended_matches()[1][:3] == (seed, TODAY, "abandoned")
    assert sum(tab.statistics().dealt.aces[4]) == dealt + 1


def test_a_match_is_dated_by_its_last_card_unless_that_is_taken_back():
    finished = find_game(lambda game: game.match.is_over, target=300)
    *earlier, last = finished.hand.moves
    before = finished._replace(
        match=finished.match.with_hand(finished.hand.rewound(len(earlier))), tram_from=None
    )
    later = TODAY + timedelta(3)

    def days_after_finishing():
        tab = Tab(game=before)
        tab.session.step(last)
        assert tab.seeds.ended_matches() == ()
        tab.day = later
        return tab

    tab = days_after_finishing()
    for press in tab.session.leave_summary, tab.session.end_match:
        press()
        assert [ended.date for ended in tab.seeds.ended_matches()] == [TODAY]

    tab = days_after_finishing()
    tab.session.undo()
    assert tab.seeds.ended_matches() == ()
    tab.session.end_match()
    assert [ended[1:3] for ended in tab.seeds.ended_matches()] == [(later, "abandoned")]


def test_a_finished_match_with_no_date_noted_takes_its_last_hands():
    tab = Tab(game=find_game(lambda game: game.match.is_over, target=300))
    tab.session.leave_summary()
    tab.day = TODAY + timedelta(3)
    tab.session.end_match()
    assert [ended.date for ended in tab.seeds.ended_matches()] == [TODAY]


def test_an_ended_match_remembers_its_pack():
    tab = Tab(game=new_game(pack="joker-deuce-deuce"))
    tab.session.end_match()
    (ended,) = tab.seeds.ended_matches()
    assert (ended.pack, check_proof(ended.proof).is_fair) == (Pack.JOKER_DEUCE_DEUCE, True)


def test_the_cards_dealt_count_what_plays_as_a_spade_against_its_own_pack():
    cards = parse_cards("BJ LJ 2D 2S AS AH 3H 4H 5H 6H 3D 4D 5D")
    dealt = CardsDealt().with_cards(cards, Pack.JOKER_DEUCE_DEUCE)
    assert (dealt.spades[16].index(1), dealt.aces[4].index(1), sum(dealt.spades[16])) == (5, 2, 1)
    totals = Statistics(dealt=dealt)
    assert STATISTICS.read(json.loads(json.dumps(STATISTICS.write(totals)))) == totals
    assert forecast_total({13: 100, 15: 100, 16: 100}).mean == 325 + 375 + 400


def test_a_hand_with_no_bids_is_listed_as_one():
    tab = Tab(game=at_phase("summary", first_hand="itself"))
    tab.session.leave_summary()
    assert [past.bid for past in tab.history()] == [None]


@pytest.mark.parametrize("in_pack", [16, 13, 4])
def test_the_normal_range_holds_about_nineteen_times_in_twenty(in_pack):
    odds, totals = chances(in_pack), [1.0]
    assert sum(odds) == pytest.approx(1)
    for hands in range(1, 61):
        grown = [0.0] * (len(totals) + in_pack)
        for total, so_far in enumerate(totals):
            for held, chance in enumerate(odds):
                grown[total + held] += so_far * chance
        totals = grown
        mean, low, high = forecast_total({in_pack: hands})
        assert mean == hands * in_pack / 4
        assert 0.945 < sum(totals[low : high + 1]) < (0.97 if hands > 30 else 1)
        for held, p in enumerate(odds[:7]):
            _, low, high = forecast_hands({in_pack: hands}, slice(held, held + 1))
            within = (comb(hands, k) * p**k * (1 - p) ** (hands - k) for k in range(low, high + 1))
            assert sum(within) > 0.94
