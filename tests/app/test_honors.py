"""Honors: each is earned by real play, missed by a near thing, and stored once."""

import json
from datetime import date
from functools import cache
from pathlib import Path

import pytest
from games import MemoryBackend, new_game
from keeping import SAVES, TODAY, Tab

from spades.app.features.challenges.mode import ChallengeMode
from spades.app.features.daily.deal import Daily
from spades.app.features.deals.shared import SharedDeal
from spades.app.features.honors.earned import AWARDS, HonorRecorder
from spades.app.features.honors.feats import HONORS, honors_earned
from spades.app.play.game import Marks
from spades.app.play.session import MATCH
from spades.app.storage.backup import backup_text, read_backup, restore, take_backup
from spades.app.storage.store import wrap
from spades.engine.cards import parse_card
from spades.engine.match import Match
from spades.engine.moves import BLIND, NIL

# For each honor, a match from a fair seed in which it was earned against the computer players.
CASES = Path(__file__).parents[1] / "cases" / "honors.jsonl"
RECORDS = {case["honor"]: case["game"] for case in map(json.loads, CASES.read_text().splitlines())}


@cache
def example(honor):
    return MATCH.read(RECORDS[honor], 2)


def earned(game):
    return {honor.id for honor in honors_earned(game)}


def staged(*hands, levels=("standard", "standard"), **options):
    """A match whose hands ended so: each is its bids, its tricks, and the scores before it."""
    game = new_game(levels=levels, **options)
    plays = tuple((1, card) for card in range(52))
    tables = (
        game.hand.table._replace(bids=bids, won=won, scores=scores, plays=plays)
        for bids, won, scores in hands
    )
    played = tuple(game.hand._replace(table=table) for table in tables)
    return game._replace(match=Match(game.match.seed, played), marks=(Marks(),) * len(hands))


def hand(bids=(3, 3, 3, 3), won=(4, 3, 3, 3), scores=(0, 0)):
    """By default the player's side scores 61, and the other 60."""
    return bids, won, scores


EXACT, SET = hand(won=(3, 4, 3, 3)), hand(won=(2, 4, 3, 4))
WIN = hand(scores=(450, 300))


@pytest.mark.parametrize("honor", [honor.id for honor in HONORS])
def test_each_is_reached_by_play_and_never_with_help(honor):
    game = example(honor)
    assert honor in earned(game)
    assert earned(game.helped()) == set()


@pytest.mark.parametrize(
    ("honor", "enough", "short"),
    [
        ("nil", [hand((NIL, 3, 5, 3), (0, 4, 5, 4))], [hand((NIL, 3, 5, 3), (1, 4, 5, 3))]),
        ("nil", [hand((BLIND, 3, 5, 3), (0, 4, 5, 4))], [hand((5, 3, NIL, 3), (5, 4, 0, 4))]),
        ("blind-nil", [hand((BLIND, 3, 5, 3), (0, 4, 5, 4))], [hand((0, 3, 5, 3), (0, 4, 5, 4))]),
        ("cover", [hand((5, 3, NIL, 3), (5, 4, 0, 4))], [hand((6, 3, NIL, 3), (5, 4, 0, 4))]),
        ("cover", [hand((5, 3, NIL, 3), (5, 4, 0, 4))], [hand((NIL, 3, 5, 3), (0, 4, 5, 4))]),
        ("spoiler", [hand((3, NIL, 3, 3))], [hand((3, 3, NIL, 3))]),
        ("set", [hand((3, 4, 3, 3))], [hand((5, 4, 3, 3))]),
        ("exact", [hand(), EXACT, EXACT, EXACT], [EXACT, hand(), EXACT, EXACT]),
        ("exact", [EXACT] * 3, [EXACT] * 2),
        ("seven", [hand((7, 1, 1, 1), (7, 2, 2, 2))], [hand((7, 1, 1, 1), (6, 2, 3, 2))]),
        ("seven", [hand((7, 1, 1, 1), (7, 2, 2, 2))], [hand((6, 1, 1, 1), (7, 2, 2, 2))]),
        ("ten", [hand((5, 1, 5, 1), (6, 2, 4, 1))], [hand((5, 1, 4, 1), (6, 2, 4, 1))]),
        ("boston", [hand(won=(6, 0, 7, 0))], [hand(won=(0, 6, 0, 7))]),
        ("win", [WIN], [hand(scores=(300, 450))]),
        ("close", [hand(scores=(450, 441))], [hand(scores=(450, 440))]),
        ("rout", [hand(scores=(450, 151))], [hand(scores=(450, 152))]),
        ("comeback", [hand(scores=(0, 201)), WIN], [hand(scores=(0, 200)), WIN]),
        ("clean", [hand()] * 4 + [WIN], [hand()] * 3 + [WIN]),
        ("clean", [hand()] * 4 + [WIN], [SET, *[hand()] * 3, WIN]),
    ],
)
def test_a_near_thing_is_not_enough(honor, enough, short):
    assert honor in earned(staged(*enough))
    assert honor not in earned(staged(*short))


@pytest.mark.parametrize(
    ("honor", "theirs"), [("bags", (1, 1)), ("spoiler", (NIL, 3)), ("set", (5, 5))]
)
def test_a_bid_is_made_though_the_partners_nil_breaks(honor, theirs):
    def is_earned(mine, partners):
        bids = (mine, theirs[0], partners, theirs[1])
        return honor in earned(staged(hand(bids, (3, 4, 2, 4)), bag_limit=5))

    assert [is_earned(3, NIL), is_earned(4, NIL), is_earned(NIL, 2)] == [True, False, False]


def test_a_bag_penalty_must_be_the_opponents():
    ours, theirs = hand((1, 1, 1, 1), (5, 2, 4, 2)), hand((1, 1, 1, 1), (2, 5, 2, 4))
    assert ["bags" in earned(staged(one, bag_limit=5)) for one in (theirs, ours)] == [True, False]


@pytest.mark.parametrize(("pack", "card", "is_earned"), [
    ("standard", "2H", True), ("standard", "3H", False), ("standard", "2S", False),
    ("deuces", "2H", False),
])  # fmt: skip
def test_the_deuce_must_not_be_a_spade(pack, card, is_earned):
    game = staged(hand(), pack=pack)
    trick = ((0, parse_card(card)), *((seat, parse_card(f"{seat + 3}C")) for seat in (1, 2, 3)))
    table = game.hand.table._replace(plays=trick * 13)
    game = game._replace(match=game.match.with_hand(game.hand._replace(table=table)))
    assert ("deuce" in earned(game)) == is_earned


def test_the_rest_go_by_the_table():
    wins = {"expert", "master", "cutthroat"}
    three = hand(), hand(), WIN
    assert earned(staged(*three, levels=("standard", "master"))) & wins == set()
    assert earned(staged(*three, levels=("expert", "easy"))) & wins == {"expert"}
    assert earned(staged(*three, levels=("master", "easy"))) & wins == {"expert", "master"}
    assert earned(staged(*three[1:], levels=("master", "easy"))) & wins == set()
    assert "tightrope" not in earned(example("nil"))


def test_help_in_an_earlier_hand_spoils_only_what_rests_on_it():
    game = staged(EXACT, EXACT, hand((3, 5, 3, 3), EXACT[1], WIN[2]))
    assert earned(game) >= {"exact", "set", "win"}
    assert earned(game._replace(marks=(Marks(helped=True), Marks(), Marks()))) == {"set"}


def test_only_a_match_or_todays_deal_earns_any():
    game = staged(hand((3, 4, 3, 3), scores=WIN[2]))
    assert earned(game) == {"set", "win"}
    assert earned(game._replace(mode=Daily(TODAY))) == {"set"}
    for mode in ChallengeMode(""), SharedDeal.of(game).opened().mode:
        assert earned(game._replace(mode=mode)) == set()


def test_a_share_of_a_talked_down_contract_is_nobodys_bid():
    def talked_down(game, seat):
        counts = tuple(9 if other == seat else None for other in range(4))
        hands = (h._replace(table=h.table._replace(talked_down=counts)) for h in game.match.hands)
        return game._replace(match=game.match._replace(hands=tuple(hands)))

    took_one = staged(*[hand((1, 3, 5, 3), (1, 4, 5, 3))] * 3)
    took_seven = staged(hand((7, 1, 1, 1), (7, 2, 2, 2)))
    for honor, game, talked_to in ("exact", took_one, 2), ("seven", took_seven, 0):
        assert honor in earned(game) & earned(talked_down(game, 1))
        assert honor not in earned(talked_down(game, talked_to))


def awards(session):
    return session.store.get(AWARDS)


def about_to_finish(game):
    return game._replace(match=game.match.with_hand(game.hand.rewound(len(game.hand.moves) - 1)))


def finish(game, backend, today=TODAY):
    session = Tab(backend, about_to_finish(game)).session
    recorder = HonorRecorder(session, lambda: today)
    session.step(game.hand.moves[-1])
    return session, recorder


def test_an_honor_is_stored_and_mentioned_once():
    backend, game = MemoryBackend(), example("nil")
    session, recorder = finish(game, backend)
    assert awards(session)["nil"].date == TODAY
    assert "nil" in [honor.id for honor in recorder.news(game)]
    session.leave_summary()

    again = example("blind-nil")
    session, recorder = finish(again, backend, date(2027, 1, 1))
    news = [honor.id for honor in recorder.news(again)]
    assert "blind-nil" in news
    assert "nil" not in news
    assert (awards(session)["nil"].date, awards(session)["blind-nil"].date.year) == (TODAY, 2027)


def test_a_summary_saved_before_there_were_honors_earns_them_on_leaving():
    session = Tab(game=example("boston")).session
    HonorRecorder(session, lambda: TODAY)
    session.end_match()
    assert "boston" in awards(session)


def test_a_backup_keeps_them_with_any_from_a_newer_version():
    record = json.loads((SAVES / "format-2-honors.json").read_bytes())["data"]
    record["honors"]["moon"] = record["honors"]["nil"]
    session, _ = finish(example("boston"), MemoryBackend(honors=wrap(record, 2)))
    text = backup_text(take_backup(session.store, TODAY))
    elsewhere = Tab().session
    restore(elsewhere.store, read_backup(text.encode()))
    assert awards(elsewhere) == awards(session)
    assert awards(elsewhere).keys() >= {"nil", "moon", "boston"}


def test_an_import_adds_to_them_and_keeps_the_earlier_date():
    def device(*earnings):
        backend = MemoryBackend()
        return [finish(example(honor), backend, day) for honor, day in earnings][-1]

    early, late = date(2026, 1, 1), date(2027, 1, 1)
    here, _ = device(("nil", late), ("boston", early), ("deuce", late))
    there, _ = device(("nil", early), ("boston", late), ("cover", late))
    for source in there, Tab().session:
        restore(here.store, read_backup(backup_text(take_backup(source.store, TODAY)).encode()))
        here.load()
        dates = [awards(here)[honor].date for honor in ("nil", "boston", "deuce", "cover")]
        assert dates == [early, early, late, late]
    assert here.match is None
