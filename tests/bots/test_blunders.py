"""The players on positions where a hand can be thrown away, and the brute force that finds them."""

from functools import partial
from itertools import islice

import pytest

from spades.bots import advise, choose
from spades.bots.counting import mask_of
from spades.bots.position import Position
from spades.bots.standard.ending import layouts_for
from spades.bots.standard.open_play import OpenPlay
from spades.bots.standard.prices import prices_of
from spades.engine.legality import legal_cards
from spades.engine.moves import Play
from tooling.bench import brute_force
from tooling.bench.blunder_kinds import KINDS, cases_of
from tooling.bench.blunder_rates import certain_cases
from training.judgement import mistakes

standard = partial(choose, "standard")


@pytest.fixture(scope="module")
def fixed(read_cases):
    return read_cases("blunders.jsonl")


@pytest.mark.parametrize("level", ["standard", "expert", "master"])
def test_the_fixed_positions(fixed, read_cases, level):
    assert mistakes(partial(choose, level), fixed + read_cases("rare-endings.jsonl")) == []
    assert {case.kind for case in fixed} == set(KINDS)


def test_the_count_says_what_it_plays_for(fixed):
    reasons = [advise("standard", case.view).reason for case in fixed]
    assert "Counting the cards left, the 9 of spades is your best try to win the match." in reasons


def test_brute_force_finds_the_wrong_cards_of_the_fixed_endings(fixed):
    endings = [case for case in fixed if case.view.table.tricks_left <= 3]
    assert len(endings) > 15
    for kind, view, accept in endings:
        wrong = {Play(blunder.card) for blunder in brute_force.certain_blunders(view)}
        assert wrong == set(view.legal_moves()) - set(accept), kind


def test_generated_positions():
    quick = ("bid-the-sure-trumps", "no-nil-with-a-sure-trump-trick")
    cases = [case for kind in quick for case in islice(cases_of(kind, "test"), 10)]
    cases += islice(certain_cases("test"), 2)
    assert all(set() < set(case.accept) < set(case.view.legal_moves()) for case in cases)
    assert mistakes(standard, cases) == []


def test_standard_counts_the_same_layouts_as_brute_force(fixed):
    for _, view, _ in fixed:
        if view.table.tricks_left <= 3:
            play = OpenPlay(p := Position(view), prices_of(p))
            expected = [
                [play.renumbered(mask_of(hand)) for hand in hands]
                for hands in brute_force.layouts(view)
            ]
            assert sorted(layouts_for(p, play)) == sorted(expected)


def test_open_play_agrees_with_the_engine_at_every_table(decisions):
    def best_play(table, held, card):
        table = table.with_play(card)
        if not table.tricks_left:
            return prices[prices.tally(table.won)]
        held, seat = [*held], table.plays[-1][0]
        held[seat] = tuple(kept for kept in held[seat] if kept != card)
        seat = table.player
        best = max if seat in (p.seat, p.partner) else min
        return best(best_play(table, held, card) for card in legal_cards(table, held[seat]))

    endings = [hand for hand in decisions if 40 <= len(hand.table.plays) < 48]
    for hand in endings[::3]:
        p = Position(hand.view(hand.turn))
        play = OpenPlay(p, prices := prices_of(p))
        hands = [play.renumbered(mask_of(cards)) for cards in hand.held]
        for card in p.cards:
            assert play.price(hands, card) == best_play(hand.table, hand.held, card)
