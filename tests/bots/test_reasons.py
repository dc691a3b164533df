"""Reads each reason as a player would, and checks its claims against all four hands."""

import re
from collections import Counter
from itertools import product

import pytest
from bots.claims import (
    BLANKS,
    CARD_CLAIMS,
    OTHER_CLAIMS,
    Truth,
    compiled,
    in_the_first_person,
)

from spades.bots import advise, choose, explain, narrate
from spades.bots.names import COMPANY, Name
from spades.bots.reasons import plan_of
from spades.bots.reasons.voice import spoken
from spades.engine.cards import SPADES, card_name
from spades.engine.hand import Deal, Hand
from spades.engine.moves import NIL, Bid, Play
from spades.engine.rules import Rules
from tooling.bench.brute_force import layouts

PEOPLE = Name("Ann"), Name("deShawn"), Name("<b>[Jo]{1}"), Name("Kim", "she")
LONGEST = 115  # letters of advice, which the hint’s note holds on a small phone


def with_hidden_cards(view):
    held = next(layouts(view))
    return Hand(Deal(view.table.dealer, held, view.table.scores, view.table.bags), view.table, held)


def facing_a_count():
    """Hands at the turn to name a contract, after a partner's count of 5 or 10."""
    rules = Rules(bidding="sides", nil_value=0)
    # Seat 0 has the lowest cards.
    cards = sorted(rules.pack.cards, key=lambda card: (rules.pack.rank_of(card), -card))
    hands = tuple(tuple(cards[start : start + 13]) for start in range(0, 52, 13))
    for dealer, count in product((0, 1), (5, 10)):
        yield Hand.start(rules, Deal(dealer, hands, (0, 0), (0, 0))).after(Bid(count))


@pytest.fixture(scope="module")
def reasons(decisions, read_cases):
    """The truth and the plan, for every legal move."""
    # Some of a counted ending's reasons are too rare to meet by chance.
    cases = read_cases("blunders.jsonl") + read_cases("rare-endings.jsonl")
    cases += read_cases("house-blunders.jsonl")
    endings = [case.view for case in cases if case.view.table.tricks_left <= 3]
    return [
        (truth := Truth(hand, move), plan_of(truth.view, move))
        for hand in (*decisions, *facing_a_count(), *map(with_hidden_cards, endings))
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
        told, advice = spoken(plan, seat, False, COMPANY), spoken(plan, 0, True, COMPANY)
        assert re.fullmatch(r"[A-Z][^][<>{}\n]+\.", told)
        assert COMPANY[seat].text.lower() in told.lower(), told
        assert "None" not in told
        longest = max(longest, advice, key=len)
        assert not re.search("holds? no|the others hold|has no", told)  # as if it had peeked
    assert len(longest) <= LONGEST, longest


def test_a_hint_speaks_to_the_player_and_watch_of_the_mover(decisions):
    plan = "[try] the 9, and <keep> <your> ace in case <you are> short."
    assert [spoken(plan, seat, False, COMPANY) for seat in range(3)] == [
        "You try the 9, and keep your ace in case you are short.",
        "Earl tries the 9, and keeps his ace in case he is short.",
        "Dottie tries the 9, and keeps her ace in case she is short.",
    ]
    view = next(hand for hand in decisions if hand.due == (0, "bid")).view(0)
    assert explain(view, Bid(13)).startswith("Bid 13, counting on")
    assert narrate(view, Bid(13)).startswith("You bid 13, counting on")


def test_a_person_is_they_and_a_name_stays_as_it_was_typed():
    plan = "<you> can’t beat {2}’s 9, so [try] <your> 3 and <hope> that {3} is out."
    assert [spoken(plan, seat, False, PEOPLE) for seat in (0, 1)] == [
        "You can’t beat <b>[Jo]{1}’s 9, so you try your 3 and hope that Kim is out.",
        "deShawn can’t beat <b>[Jo]{1}’s 9, so they try their 3 and hope that Kim is out.",
    ]
    assert (
        spoken("[try] <your> 3 and <hope>.", 1, False, PEOPLE) == "deShawn tries their 3 and hopes."
    )


def test_every_name_comes_from_those_given(decisions):
    people = [Name(text) for text in ("Ann", "Bo", "Cy", "Di")]
    for hand in decisions[::9]:
        view = hand.view(hand.turn)
        move, reason = advise("easy", view, people)
        told = narrate(view, move, people)
        assert not re.search(r"(?i)\b(earl|dottie|frank|ann|s?he|his|her|they \w+[^s]s)\b", told), (
            told
        )
        assert view.seat == 0 or (people[view.seat].text in told and reason == told)


def test_a_number_bid_is_counted_out_or_given_by_the_score(reasons):
    """That the count comes to the bid is one of the claims."""
    for truth, plan in reasons:
        is_number = isinstance(truth.move, Bid) and truth.move.tricks > 0
        if is_number and len(truth.view.legal_moves()) > 1:
            assert "counting on" in plan or "enough to reach" in plan, plan


def test_a_partners_nil_is_counted_before_luck(reasons):
    plans = [
        plan
        for truth, plan in reasons
        if "by luck" in plan and truth.partner is not None and truth.is_nil(truth.partner)
    ]
    assert plans
    assert all("for covering" in plan for plan in plans)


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
