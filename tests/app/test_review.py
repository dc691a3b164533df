"""Par, the choices in a hand, and their prices."""

import json
from random import Random

import pytest
from engine.positions import random_deal, random_positions
from games import at_phase, find_game, new_game
from reviews import ROSTER, UNCOVERED_AT, nil_with_the_ace_of_spades, par_of, uncovered_nil
from tables import random_rules

from spades.app.features.deals.link import find_link
from spades.app.features.review.choices import Choice, choices
from spades.app.features.review.evidence import evidence, gather_evidence
from spades.app.features.review.job import order_text, simulate
from spades.app.features.review.orders import BATCH, Order, fill
from spades.app.features.review.outcomes import Outcome, bag_debt, ended, outcome
from spades.app.features.review.par import play_on as expert_plays_on
from spades.app.features.review.pricing import Pricing
from spades.app.features.review.samples import Gap, Sample
from spades.app.features.review.second_look import second_look
from spades.app.features.review.slices import finish
from spades.app.features.review.study import Study
from spades.app.features.review.verdicts import AMPLE_DEALS, LEAST_CHANCE, Verdict, cost_in_words
from spades.app.features.review.walk import Walk
from spades.app.play.lineup import Levels
from spades.app.play.roster import YOU, Roster
from spades.bots import choose
from spades.engine.cards import parse_card, parse_cards
from spades.engine.hand import Hand
from spades.engine.moves import Bid, Look, move_code, parse_move
from spades.engine.ready_made import READY_MADE
from spades.engine.rules import Rules
from spades.engine.table import Table
from spades.engine.tram import is_tram
from spades.engine.variations import VARIATIONS
from spades.engine.view import View

FAR_BEHIND = "#deal-1-flwbi6fmc6outx264qudyaqpabcqb6qaaaaaaciaaaanssld"  # 69 to 250, of 300
EXPERTS = Roster.solo(Rules(), Levels("expert", "expert"))


def add_deals(pricing):
    order = pricing.order()
    pricing.add(order, finish(fill(order)))


def priced(choice, orders):
    pricing = Pricing(choice, ROSTER)
    for _ in range(orders):
        add_deals(pricing)
    return pricing


def choices_in(hand):
    return dict(choices(Study(hand, ROSTER).positions))


def at_your_bid(hand, **standing):
    hand = Hand.start(hand.rules, hand.deal._replace(**standing))
    while (hand.turn, hand.ask) != (YOU, "bid"):
        is_ours = hand.turn == YOU
        hand = hand.after(Look() if is_ours else choose("standard", hand.view(hand.turn)))
    return hand.view(YOU)


def invented(pricing, deals, **results):
    """Gives each bid, such as `bid3=(points, chance)`, those results give or take `spread`."""
    spread = results.pop("spread", 0)
    moves = tuple(Bid(int(name[3:])) for name in results)
    made = [
        ([points + spread * k * (-1) ** n for n in range(deals)], [chance] * deals, [0] * deals)
        for k, (points, chance) in enumerate(results.values())
    ]
    pricing.add(pricing.order()._replace(moves=moves, deals=deals), made)
    return pricing


def bidding(played):
    """A choice of 3 or nil."""
    table = Table(Rules(variation="whiz"), 3, (0, 0), (0, 0))
    view = View(table, YOU, "bid", parse_cards("2S 3S 4S 2H 3H 4H 2D 3D 4D 2C 3C 4C 5C"))
    return Pricing(Choice(view, Bid(played)), ROSTER)


def test_par_seats_expert_with_the_same_partner_and_opponents():
    hand, roster = at_phase("summary").hand, Roster.solo(Rules(), Levels(opponents="easy"))
    positions = [hand.rewound(0)]
    finish(expert_plays_on(positions, roster))
    replay = positions[-1]
    assert replay.deal == hand.deal
    for position, move in replay.history():
        level = ("expert", "easy", "standard", "easy")[position.turn]
        assert move == choose(level, position.view(position.turn))
    assert par_of(hand, roster) == replay.score().points[0]


def test_cards_are_priced_apart_only_when_a_live_card_ranks_between_them():
    table = Table(Rules(), 1, (0, 0), (0, 0), (3, 3, 3, 3))
    for code in ("AH", "JH", "2H", "2C", "8H", "6H"):  # the eight is winning this trick
        table = table.with_play(parse_card(code))
    view = View(table, YOU, "play", parse_cards("KH QH TH 9H 7H 5H 3H"))
    stand_ins = Choice(view, parse_move("QH")).stand_ins()
    assert {move_code(card): move_code(other) for card, other in stand_ins.items()} == {
        **dict.fromkeys(("KH", "QH", "TH", "9H"), "QH"),
        **dict.fromkeys(("7H", "5H"), "5H"),
        "3H": "3H",
    }


def test_cards_that_tram_played_are_not_the_players_choices():
    def has_a_choice_in_tram(game):
        return is_tram(game.hand) and len(game.hand.view(YOU).legal_moves()) > 1

    hand = find_game(has_a_choice_in_tram).hand
    claim = len(hand.moves)
    while hand.turn is not None:
        hand = hand.after(hand.view(hand.turn).legal_moves()[0])
    assert max(choices_in(hand)) < claim


def test_an_uncovered_nil_is_a_blunder_and_every_cover_is_better():
    choice = choices_in(uncovered_nil())[UNCOVERED_AT]
    pricing = priced(choice, 2)
    verdict = pricing.verdict
    assert verdict.is_clear_blunder and verdict.points > 100
    assert set(pricing.stand_ins) == set(choice.view.legal_moves())
    assert verdict.better == pricing.stand_ins[parse_move("AC")]
    reason = finish(gather_evidence(pricing, verdict))
    assert reason.startswith("Dottie’s nil holds in ") and reason.endswith("against 0%.")


def test_a_second_look_warns_of_a_blunder_and_lets_a_sound_or_forced_move_by():
    view, duck = choices_in(uncovered_nil())[UNCOVERED_AT]
    assert finish(second_look(Choice(view, duck), ROSTER)).verdict.is_clear_blunder
    assert finish(second_look(Choice(view, parse_move("AC")), ROSTER)) is None
    forced = view._replace(hand=parse_cards("2C 9S"))
    assert list(second_look(Choice(forced, duck), ROSTER)) == []


def test_a_hopeless_nil_is_named_as_the_cause():
    pricing = priced(next(iter(choices_in(nil_with_the_ace_of_spades().hand).values())), 2)
    assert pricing.verdict.grade == "blunder"
    reason = finish(gather_evidence(pricing, pricing.verdict))
    assert reason == "you avoid a nil that holds in 0% of deals."


def test_a_loss_put_off_does_not_excuse_a_wild_bid():
    shared = find_link(FAR_BEHIND)
    view = at_your_bid(Hand.start(shared.rules, shared.deal))
    assert view.table.scores == (69, 250)
    pricing = priced(Choice(view, Bid(8)), 14)
    assert pricing.verdict.grade == "blunder"
    assert pricing.samples[Bid(8)].chances.mean < 0.1
    assert pricing.verdict.points > 100 and pricing.verdict.chance > -LEAST_CHANCE


@pytest.mark.parametrize("seed", range(10))
def test_a_wild_overbid_at_350_to_450_is_a_fault(seed):
    view = at_your_bid(new_game(seed).hand, scores=(350, 450), number=8)
    wild = Bid(min(max(choose("standard", view).tricks, 2) + 5, 13))
    pricing = priced(Choice(view, wild), 2)
    while pricing.verdict.is_open:
        add_deals(pricing)
    assert pricing.verdict.grade in ("mistake", "blunder")
    assert pricing.verdict.better.tricks < wild.tricks


def test_the_odds_follow_the_score_and_the_end_of_the_match():
    def chance(*scores):
        view = at_your_bid(new_game(3).hand, scores=scores)
        order = Order(view, EXPERTS, (choose("expert", view),), 1, 2 * BATCH)
        ((_, chances, endings),) = finish(fill(order))
        for odds, ending in zip(chances, endings, strict=True):
            table = ended(view.table, ending)
            winner = table.score(table.won).winner
            assert 0 < odds < 1 if winner is None else odds == (winner == 0)
        return sum(chances) / len(chances)

    assert chance(200, 450) < 0.15 < chance(0, 50) < chance(50, 0) < 0.85 < chance(450, 200)


def test_hindsight_never_enters():
    one, other = uncovered_nil(), uncovered_nil(earl="4S 6S 7S 8S 9H TH 6D 7D 8D TD 4C 8C JC")
    assert one.deal != other.deal and one.moves != other.moves
    first, second = (priced(choices_in(hand)[UNCOVERED_AT], 1) for hand in (one, other))
    assert first.verdicts == second.verdicts


def random_finished_hand(seed):
    random = Random(seed)
    kitchen = READY_MADE["kitchen-table"].rules
    rules = kitchen if seed < 3 else random_rules(random, variation=[*VARIATIONS][seed % 10])
    deal = random_deal(rules, random)
    if seed < 3:  # the first hand bids itself, and in the others blind six is open
        deal = deal._replace(scores=(0, 150 * seed), number=1 + seed)
    if seed == 13:
        rules = Rules(nil_pass=2)
        start = Hand.start(rules, random_deal(rules, random)._replace(dealer=3, scores=(0, 0)))
        return [*random_positions(start.after_all(map(Bid, (0, 3, 3, 3))), random)][-1]
    return [*random_positions(Hand.start(rules, deal), random)][-1]


def surplus(table, side):
    """A winner's points past the target, which a bid's price leaves out."""
    result = table.score(table.won)
    return max(result.sides[side].score - table.rules.target, 0) * (result.winner == side)


@pytest.mark.parametrize("seed", range(14))
def test_every_kind_of_choice_is_played_out_and_scored_as_the_engine_scores(seed):
    by_ask = {choice.view.ask: choice for choice in choices_in(random_finished_hand(seed)).values()}
    assert by_ask and ("pass" in by_ask or seed != 13)
    for view, played in by_ask.values():
        roster = Roster.solo(view.rules, Levels("easy", "expert"))
        order = Pricing(Choice(view, played), roster).order()
        assert played in order.moves and set(order.moves) <= set(view.legal_moves())
        outcomes = []
        for points, _, endings in finish(fill(order._replace(moves=order.moves[-2:]))):
            tables = [ended(view.table, ending) for ending in endings]
            outcomes += [outcome(table, view.side) for table in tables]
            expected = [
                sum(found.points.values()) - (view.ask == "bid") * surplus(table, view.side)
                for table, found in zip(tables, outcomes[-BATCH:], strict=True)
            ]
            assert points == pytest.approx(expected, abs=0.01)
        assert evidence(view, roster, outcomes[0], outcomes[-1]).endswith(".")


@pytest.mark.parametrize(
    ("deals", "spread", "nil", "grade"),
    [
        (16, 0, (-200, 0.5), "fine"),  # one order's deals may all be alike
        (32, 0, (-200, 0.5), "blunder"),
        (64, 0, (-30, 0.5), "mistake"),
        (32, 0, (-10, 0.5), "fine"),  # a rare swing the other way may be still to come
        (128, 0, (-10, 0.5), "slip"),
        (128, 110, (-10, 0.5), "fine"),
        (4096, 110, (-10, 0.5), "slip"),
        (4096, 0, (-2, 0.5), "fine"),
        (64, 0, (10, 0.5), "best"),
        (64, 0, (-50, 0.7), "best"),  # points spent on the match
        (64, 0, (-50, 0.51), "blunder"),  # too little is bought
        (64, 0, (40, 0.1), "blunder"),  # the match spent on points
    ],
)
def test_a_fault_needs_a_loss_that_is_clear_of_its_error(deals, spread, nil, grade):
    assert (
        invented(bidding(0), deals, bid3=(0, 0.5), bid0=nil, spread=spread).verdict.grade == grade
    )


def test_a_gain_in_the_match_excuses_a_loss_only_once_it_is_clear():
    def verdict(deals, chance_lost):
        return Verdict(Bid(8), Bid(3), Gap(143, 10), chance_lost, deals)

    assert verdict(64, Gap(-0.04, 0.05)).is_open
    assert verdict(AMPLE_DEALS, Gap(-0.04, 0.05)).grade == "blunder"
    assert verdict(AMPLE_DEALS, Gap(-0.08, 0.05)).grade == "fine"
    assert cost_in_words(verdict(64, Gap(0, 0))) == "about 145 points"
    thrown = Verdict(Bid(1), Bid(3), Gap(2, 10), Gap(0.41, 0.1), 64)
    assert cost_in_words(thrown) == "about 40% in your chance to win"


def test_equal_moves_are_hardly_ever_faulted_however_often_they_are_looked_at():
    random, flagged = Random(3), 0
    for _ in range(200):
        own, other, was_flagged = Sample(), Sample(), False
        for _ in range(12):
            # Mostly a small loss, repaid by a rare large gain: the shape that fools a plain t-test.
            own.points.extend([190 if random.random() < 0.05 else -10 for _ in range(BATCH)])
            other.points.extend([0] * BATCH)
            gap = other.points.over(own.points)
            was_flagged |= Verdict(Bid(1), Bid(2), gap, Gap(0, 0), AMPLE_DEALS).is_fault
        flagged += was_flagged
    assert flagged <= 4


def test_deals_that_come_in_runs_widen_the_margin():
    def margin(values):
        own, other = Sample(), Sample()
        own.points.extend(values)
        other.points.extend([0] * len(values))
        return own.points.over(other.points).margin

    assert margin(([50] * 8 + [-50] * 8) * 16) > 2 * margin([50, -50] * 128)


def test_a_likely_fault_gets_its_deals_before_a_level_or_a_settled_choice():
    likely, level, settled = (
        invented(bidding(0), 32, bid3=(0, 0.5), bid0=(-loss, 0.5), spread=90).urgency
        for loss in (30, 0, 200)
    )
    assert likely > level > settled


@pytest.mark.parametrize(("lead", "named"), [(4, "favorite"), (40, "top")])
def test_a_fault_names_experts_move_unless_another_is_well_ahead(lead, named):
    pricing = Pricing(
        Choice(at_phase("bid").hand.view(YOU), Bid(13)), ROSTER, among=[*map(Bid, (1, 3, 13))]
    )
    pricing.favorite = Bid(3)
    invented(pricing, 32, bid3=(0, 0.5), bid1=(lead, 0.5), bid13=(-150, 0.5), spread=10)
    assert pricing.verdict.better == {"favorite": Bid(3), "top": Bid(1)}[named]


def test_the_choice_in_view_gets_the_next_deals():
    study = Study(uncovered_nil(), ROSTER)
    study.pricings = {
        place: invented(bidding(0), 32, bid3=(0, 0.5), bid0=(-loss, 0.5), spread=90)
        for place, loss in enumerate((30, 200))
    }
    assert study.most_urgent == 0
    study.in_view = 1
    assert study.most_urgent == 1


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


def test_the_worker_fills_an_order_as_the_page_does():
    position = uncovered_nil().rewound(UNCOVERED_AT)
    order = Pricing(Choice(position.view(YOU), parse_move("2C")), EXPERTS).order()
    assert simulate(order_text(position, order)) == json.dumps(finish(fill(order)))


def test_a_study_prices_every_choice_before_par_and_leads_with_the_costliest():
    study = Study(uncovered_nil(), ROSTER)
    while not study.faults:
        next(study.work)
    assert not study.is_priced
    while study.par is None:
        next(study.work)
    assert study.is_priced and study.verdicts.keys() == study.pricings.keys()
    assert study.par == par_of(study.hand, study.roster)
    assert study.leading_faults(1, []) == [UNCOVERED_AT]
    assert "nil holds" in study.evidence_at(UNCOVERED_AT)


def test_a_shown_fault_gives_way_only_to_a_clearly_costlier_one():
    study = Study(uncovered_nil(), ROSTER)

    def leading(losses, shown):
        study.pricings = {
            place: invented(bidding(0), 32, bid3=(0, 0.5), bid0=(-loss, 0.5), spread=20)
            for place, loss in enumerate(losses)
        }
        return study.leading_faults(2, shown)

    assert leading((50, 52), shown=[]) == [1, 0]
    assert leading((50, 52), shown=[0, 1]) == [0, 1]
    assert leading((50, 70), shown=[0, 1]) == [1, 0]
    assert leading((0, 52), shown=[0, 1]) == [1]


def test_another_card_is_played_out_on_the_real_deal_and_left_by_stepping_back():
    hand, cover = uncovered_nil(), parse_move("AC")
    walk = Walk(Study(hand, ROSTER))
    walk.try_move(UNCOVERED_AT, cover)
    list(walk.detour.work)
    walk.press("End")
    end = walk.positions[walk.step]
    assert end.is_over and end.deal == hand.deal
    assert end.moves[: UNCOVERED_AT + 1] == (*hand.moves[:UNCOVERED_AT], cover)
    assert [len(position.moves) for position in walk.positions] == [*range(len(end.moves) + 1)]
    walk.press("Shift+ArrowLeft")
    assert walk.detour and walk.step == UNCOVERED_AT + 1
    walk.press("ArrowLeft")
    assert not walk.detour and walk.positions[-1] == hand


def test_equal_rates_are_not_set_against_each_other():
    ahead, behind = (Outcome({"contract 0": points}, {"contract 0": 1}) for points in (50, 40))
    reason = evidence(at_phase("bid").hand.view(YOU), ROSTER, ahead, behind)
    assert reason == "your side’s contract is worth more, and is made just as often."


def test_each_seat_is_played_out_at_its_own_level():
    view = at_phase("bid").hand.view(YOU)

    def results(easy_seat):
        players = list(EXPERTS.players)
        players[easy_seat] = players[easy_seat]._replace(level="easy")
        return str(finish(fill(Order(view, Roster(tuple(players)), (Bid(3),), 1, BATCH))))

    assert results(0) == str(finish(fill(Order(view, EXPERTS, (Bid(3),), 1, BATCH))))
    assert len({*map(results, range(4))}) == 4
