"""Par, the choices in a hand, and their prices."""

from random import Random

import pytest
from engine.positions import random_deal, random_positions
from games import at_phase, find_game, new_game
from reviews import UNCOVERED_AT, nil_with_the_ace_of_spades, played_out, random_hand, uncovered_nil
from tables import random_rules

from spades.app.lineup import Levels
from spades.app.review.choices import Choice, choices
from spades.app.review.evidence import evidence
from spades.app.review.job import job_text, read_tallies, simulate, tallies_text
from spades.app.review.outcomes import Outcome, bag_debt, outcome
from spades.app.review.par import our_points, par, par_steps
from spades.app.review.pricing import Pricer, add_best_deal
from spades.app.review.study import Study
from spades.app.review.tally import FEWEST_DEALS, Tally
from spades.bots import choose
from spades.engine.cards import parse_card, parse_cards
from spades.engine.hand import Hand
from spades.engine.moves import Play
from spades.engine.ready_made import READY_MADE
from spades.engine.rules import Rules
from spades.engine.seats import YOU
from spades.engine.table import Table
from spades.engine.tram import is_tram
from spades.engine.variations import VARIATIONS
from spades.engine.view import View


def priced(choice, deals):
    pricer = Pricer(choice, Levels())
    for _ in range(deals):
        pricer.add_deal()
    return pricer.tally


def choice_at(hand, place):
    return next(choice for choice in choices(hand) if choice.place == place)


def tally_of(gaps, game=0):
    tally = Tally()
    for gap in gaps:
        tally.add(Outcome({"bags 0": gap}, {"game": game}), Outcome({}, {"game": 0}))
    return tally


def test_par_seats_expert_with_the_same_partner_and_opponents():
    hand, levels = at_phase("summary").hand, Levels(opponents="easy", partner="standard")
    *_, replay = par_steps(hand, levels)
    assert replay.deal == hand.deal
    for position, move in replay.history():
        level = ("expert", "easy", "standard", "easy")[position.turn]
        assert move == choose(level, position.view(position.turn))
    assert par(hand, levels) == replay.score().points[0]


def test_a_player_who_plays_as_expert_scores_par_with_nothing_to_price():
    study = Study(played_out(new_game(5).hand), Levels())
    assert len(list(study.groundwork)) > 56
    assert study.par == our_points(study.hand)
    assert study.choices and not study.prices and study.is_exact and study.progress == 1


@pytest.mark.parametrize(
    ("played", "advised", "differs"),
    [
        ("QH", "QH", False),
        ("KH", "QH", False),
        ("QH", "TH", False),  # the jack has gone
        ("9H", "7H", True),  # the eight is winning this trick
        ("7H", "5H", False),  # the six is losing it
        ("5H", "3H", True),
    ],
)
def test_cards_differ_only_when_a_live_card_ranks_between_them(played, advised, differs):
    table = Table(Rules(), 1, (0, 0), (0, 0), (3, 3, 3, 3))
    for code in ("AH", "JH", "2H", "2C", "8H", "6H"):
        table = table.with_play(parse_card(code))
    view = View(table, YOU, "play", parse_cards("KH QH TH 9H 7H 5H 3H"))
    assert Choice(0, view, Play(parse_card(played)), Play(parse_card(advised))).differs == differs


def test_cards_that_tram_played_are_not_the_players_choices():
    def has_a_choice_in_tram(game):
        return is_tram(game.hand) and len(game.hand.view(YOU).legal_moves()) > 1

    hand = find_game(has_a_choice_in_tram).hand
    claim = len(hand.moves)
    while hand.turn is not None:
        hand = hand.after(hand.view(hand.turn).legal_moves()[0])
    assert max(choice.place for choice in choices(hand)) < claim


def test_an_uncovered_nil_is_a_mistake_and_covering_is_better():
    choice = choice_at(uncovered_nil(), UNCOVERED_AT)
    tally = priced(choice, 30)
    assert tally.verdict == "mistake" and tally.gap < -100
    assert evidence(choice.view, tally).startswith("Dottie’s nil holds in ")
    assert evidence(choice.view, tally).endswith("of deals, against 0%.")
    mirror = priced(choice._replace(played=choice.advised, advised=choice.played), 30)
    assert (mirror.verdict, mirror.gap) == ("better", pytest.approx(-tally.gap))
    assert evidence(choice.view, mirror) == evidence(choice.view, tally)


def test_a_hopeless_nil_is_named_as_the_cause():
    choice = next(choices(nil_with_the_ace_of_spades().hand))
    tally = priced(choice, 20)
    assert tally.verdict == "mistake"
    assert evidence(choice.view, tally) == "you avoid a nil that holds in 0% of deals."


def test_hindsight_never_enters():
    one, other = uncovered_nil(), uncovered_nil(earl="4S 6S 7S 8S 9H TH 6D 7D 8D TD 4C 8C JC")
    assert one.deal != other.deal and one.moves != other.moves
    assert priced(choice_at(one, UNCOVERED_AT), 12) == priced(choice_at(other, UNCOVERED_AT), 12)


@pytest.mark.parametrize("seed", range(16))
def test_every_kind_of_choice_can_be_priced_and_explained(seed):
    random = Random(seed)
    kitchen = READY_MADE["kitchen-table"].rules
    rules = kitchen if seed < 3 else random_rules(random, variation=[*VARIATIONS][seed % 10])
    deal = random_deal(rules, random)
    if seed < 3:  # the first hand bids itself, and in the others blind six is open
        deal = deal._replace(scores=(0, 150 * seed), number=1 + seed)
    *_, hand = random_positions(Hand.start(rules, deal), random)
    contrary = [
        choice._replace(advised=next(m for m in choice.view.legal_moves() if m != choice.played))
        for choice in choices(hand)
    ]
    pricers = [Pricer(choice, Levels("easy", "expert")) for choice in contrary]
    assert pricers
    for pricer in pricers:
        pricer.add_deal()
        assert sum(pricer.tally.points.values()) == pytest.approx(pricer.tally.gap)
        assert evidence(pricer.choice.view, pricer.tally).endswith(".")


@pytest.mark.parametrize(
    ("gaps", "verdict"),
    [
        ([-200] * (FEWEST_DEALS - 1), "open"),
        ([-200] * FEWEST_DEALS, "mistake"),
        ([-10] * 20, "open"),  # a rare swing the other way may be still to come
        ([-10] * 60, "mistake"),
        ([10] * 60, "better"),
        ([-120, 100] * 100, "open"),
        ([-120, 100] * 1000, "mistake"),
        ([-0.5] * 5000, "even"),
    ],
)
def test_a_verdict_needs_a_gap_that_is_clear_of_its_error(gaps, verdict):
    assert tally_of(gaps).verdict == verdict


def test_equal_moves_are_hardly_ever_called_mistakes_however_often_they_are_looked_at():
    random, flagged = Random(3), 0
    for _ in range(200):
        tally = Tally()
        for _ in range(200):
            # Mostly a small loss, repaid by a rare large gain: the shape that fools a plain t-test.
            tally.add(
                Outcome({"bags 0": 190 if random.random() < 0.05 else -10}, {"game": 0}),
                Outcome({}, {"game": 0}),
            )
        flagged += tally.verdict == "mistake"
    assert flagged <= 4


def test_giving_up_points_to_win_the_match_is_no_mistake():
    assert tally_of([-50] * 30, game=1).verdict == "trade"
    assert tally_of([-50] * 30, game=-1).verdict == "mistake"


def test_a_bag_costs_about_ten_points_until_the_match_is_nearly_over():
    early = Table(Rules(), 0, (0, 0), (0, 0))
    late = early._replace(scores=(420, 300))
    assert all(-13 < bag_debt(early, bags + 1) - bag_debt(early, bags) < -7 for bags in range(9))
    assert -1 < bag_debt(late, 3) - bag_debt(late, 2) < 0
    assert bag_debt(late, 9) - bag_debt(late, 8) < -15
    assert bag_debt(early._replace(rules=Rules(bag_penalty=False)), 9) == 0


def test_without_bags_an_outcome_is_the_change_in_the_lead():
    hand = at_phase("summary", bag_penalty=False).hand
    ours, theirs = hand.score().points
    assert sum(outcome(hand.table, 0).points.values()) == ours - theirs


def test_work_in_batches_equals_work_in_one_go_and_the_costliest_mistake_leads():
    study = Study(uncovered_nil(), Levels())
    list(study.groundwork)
    job, text = job_text(study), tallies_text(study.tallies)
    pricers = [Pricer(choice, Levels()) for choice, _ in study.prices]
    for _ in range(30):
        text = simulate(job, text, 0)
        add_best_deal(pricers)
    study.tallies = read_tallies(text)
    assert study.tallies == [pricer.tally for pricer in pricers]
    assert study.deals == 30
    assert study.mistakes[0].choice.place == UNCOVERED_AT


def test_a_shown_mistake_gives_way_only_to_a_clearly_costlier_one():
    study = Study(random_hand(1), Levels())
    list(study.groundwork)
    first, second = (choice.place for choice, _ in study.prices[:2])

    def leading(gaps, shown):
        study.tallies = [tally_of([gap - 20, gap + 20] * 20) for gap in gaps]
        return [price.choice.place for price in study.leading_mistakes(2, shown)]

    assert leading((-50, -52), shown=[]) == [second, first]
    assert leading((-50, -52), shown=[first, second]) == [first, second]
    assert leading((-50, -70), shown=[first, second]) == [second, first]
    assert leading((0, -52), shown=[first, second]) == [second]


def test_a_likely_mistake_gets_its_deals_before_a_level_or_a_settled_choice():
    pricer = Pricer(next(choices(uncovered_nil())), Levels())
    urgencies = []
    for gap in (-30, 0, -200):
        pricer.tally = tally_of([gap - 90, gap + 90] * 20)
        urgencies.append(pricer.urgency)
    assert urgencies[0] > urgencies[1] > urgencies[2]


def test_equal_rates_are_not_set_against_each_other():
    made = {"contract 0": 20}
    tally = Tally(20, -200, 2000, {"contract 0": -200}, made, made)
    reason = evidence(at_phase("bid").hand.view(YOU), tally)
    assert reason == "your side’s contract is worth more, and is made just as often."
