"""Reads each reason as a player would, and checks its claims against all four hands."""

import re
from collections import Counter

import pytest
from bots.claims import (
    BLANKS,
    CARD_CLAIMS,
    NUMBERS,
    OTHER_CLAIMS,
    Truth,
    compiled,
    in_the_first_person,
)

from spades.bots import choose, explain, narrate
from spades.bots.reasons import plan_of
from spades.bots.reasons.voice import spoken
from spades.engine.cards import SPADES, card_name
from spades.engine.hand import Deal, Hand
from spades.engine.moves import NIL, Bid, Play, bid_name
from spades.engine.seats import SEAT_NAMES, YOU
from tooling.bench.brute_force import layouts

LONGEST = 115  # letters of advice, which the hint’s note holds on a small phone


def with_hidden_cards(view):
    held = next(layouts(view))
    return Hand(Deal(view.table.dealer, held, view.table.scores, view.table.bags), view.table, held)


@pytest.fixture(scope="module")
def reasons(decisions, read_cases):
    """The truth and the plan, for every legal move."""
    # Some of a counted ending's reasons are too rare to meet by chance.
    cases = read_cases("blunders.jsonl") + read_cases("rare-endings.jsonl")
    endings = [case.view for case in cases if case.view.table.tricks_left <= 3]
    return [
        (truth := Truth(hand, move), plan_of(truth.view, move))
        for hand in (*decisions, *map(with_hidden_cards, endings))
        for move in hand.view(hand.turn).legal_moves()
    ]


def test_the_reason_for_every_legal_move_is_true(reasons):
    patterns = {pattern: compiled(pattern) for pattern in CARD_CLAIMS | OTHER_CLAIMS}
    met, false, found = set(), {}, {}
    for truth, plan in reasons:
        claims = CARD_CLAIMS if truth.view.ask == "play" else OTHER_CLAIMS
        if plan not in found:
            text = in_the_first_person(plan)
            found[plan] = [(key, claim) for key in claims for claim in patterns[key].finditer(text)]
            assert found[plan], f"nothing checks: {plan}"
        for key, claim in found[plan]:
            met.add(key)
            if not claims[key](truth, *claim.groups()):
                false[key] = claim[0], plan
    assert not false
    assert met == set(patterns)


def test_advice_is_short_and_narration_names_the_mover(reasons):
    longest = ""
    for seat, plan in {(truth.seat, plan) for truth, plan in reasons}:
        told, advice = spoken(plan, seat, is_advice=False), spoken(plan, YOU, is_advice=True)
        assert re.fullmatch(r"[A-Z][^][<>{}\n]+\.", told)
        assert SEAT_NAMES[seat].lower() in told.lower(), told
        assert "None" not in told
        longest = max(longest, advice, key=len)
        assert not re.search("holds? no|the others hold|has no", told)  # as if it had peeked
    assert len(longest) <= LONGEST, longest


def test_a_hint_speaks_to_the_player_and_watch_of_the_mover(decisions):
    plan = "[try] the 9, and <keep> <your> ace in case <you are> short."
    assert [spoken(plan, seat, is_advice=False) for seat in range(3)] == [
        "You try the 9, and keep your ace in case you are short.",
        "Earl tries the 9, and keeps his ace in case he is short.",
        "Dottie tries the 9, and keeps her ace in case she is short.",
    ]
    view = next(hand for hand in decisions if hand.due == (YOU, "bid")).view(YOU)
    assert explain(view, Bid(13)).startswith("Bid 13, very high for")
    assert narrate(view, Bid(13)).startswith("You bid 13, very high for")


def test_a_bid_names_itself_and_no_other_count_of_tricks(reasons):
    not_tricks = r"(?i)(the|’s|your|at|reach|earns) \S+|\d+ (behind|bags)"
    for truth, plan in reasons:
        if truth.view.ask == "bid":
            figures = re.findall(r"\d+", re.sub(not_tricks, "", plan))
            assert figures == [bid_name(truth.move.tricks)] * (truth.move.tricks > 0), plan
            assert not re.search(r"(one|two|three|four|five|six|\d) tricks?", plan)


def test_a_bid_counts_on_no_card_that_it_has_no_need_of(reasons):
    for truth, plan in reasons:
        if sources := re.search(r"counting on (.+) and .*(king|queen)", plan):
            honors = re.findall(r"(\w+) (?:side )?(?:ace|king|queen)", sources[1])
            assert sum(NUMBERS.get(count, 1) for count in honors) < truth.move.tricks, plan


def test_a_nil_is_told_its_danger(reasons):
    for truth, plan in reasons:
        if len(truth.view.legal_moves()) == 1 or plan.startswith("Counting"):
            continue
        if truth.move == Bid(NIL):
            pack, has_danger = truth.pack, "the danger is" in plan or "to fail" in plan
            lowest = [cards[0] for suit in range(4) if (cards := pack.in_suit(truth.own, suit))]
            assert has_danger or all(pack.rank_of(card) < 7 for card in lowest), plan
        elif isinstance(truth.move, Play) and truth.is_nil(truth.seat) and truth.wins:
            is_safe = not truth.table.trick and truth.higher(truth.card)
            is_safe = is_safe and not truth.lower(truth.card)
            assert is_safe or re.search("risk|lost|broken|breaks", plan), plan


def test_a_trump_is_called_a_spade(reasons):
    for truth, plan in reasons:
        if isinstance(truth.move, Play):
            card = truth.card
            is_trump = truth.suit == SPADES != truth.led
            is_disguised = truth.pack.is_spade_in_disguise(card) and "2" in card_name(card)
            assert "spade" in plan or not is_trump or not truth.wins, plan
            if is_disguised and card_name(card) in plan:
                assert f"{card_name(card)} (a spade)" in plan


def test_no_one_reason_is_given_for_many_moves(decisions):
    blanks = compiled("|".join(BLANKS))
    kinds = {True: Counter(), False: Counter()}
    for hand in decisions:
        view = hand.view(hand.turn)
        if view.ask == "play" and len(view.legal_cards) > 1:
            plan = in_the_first_person(plan_of(view, choose("standard", view)))
            kinds[not view.table.trick][blanks.sub("", plan)] += 1
    for counts in kinds.values():
        assert max(counts.values()) < 0.12 * counts.total(), counts.most_common(1)
