"""Pass and play: whole hands on one device, with nobody shown another's cards."""

import re
from itertools import combinations
from random import Random

import pytest
from games import MemoryBackend, at_phase, saved
from presenting import Stage
from tables import random_rules

from spades.app.features.pass_and_play.mode import (
    keep_when_left,
    new_game,
    show_cards,
    unfinished_game,
)
from spades.app.features.pass_and_play.seating import Chair, Seating
from spades.app.play.session import Session
from spades.app.storage.store import Store
from spades.bots import choose
from spades.engine.cards import UNKNOWN, card_name
from spades.engine.errors import IllegalMoveError, SpadesError
from spades.engine.ready_made import READY_MADE
from spades.engine.rules import Rules
from spades.ui.browser.dom import markup
from spades.ui.core.news import headline, outlook, standing
from spades.ui.features.narration import narrate
from spades.ui.features.pass_and_play import hand_over

NAMES = ("Ann", "Ben", "Cy", "Di")
SEATINGS = [seats for count in (2, 3, 4) for seats in combinations(range(4), count)]


def seating(seats, names=NAMES):
    return Seating(tuple(Chair(seat in seats, "you", names[seat]) for seat in range(4)), "easy")


def stage_for(seats, rules, seed="shared", **settings):
    return Stage(new_game(rules, seating(seats).roster(), seed), **settings)


def play_hand(stage):
    """Returns each picture with the whole game behind it, and whether its cards were asked for."""
    session, seen = stage.session, []
    stage.presenter.drawn.connect(lambda picture: seen.append((picture, session.game)))
    stage.presenter.show()
    stage.clock.run()
    while (phase := stage.presenter.picture.phase) != "summary":
        if phase == "hand-over":
            show_cards(session)
        else:
            session.make_move(choose("easy", stage.presenter.picture.game.hand.view(0)))
        stage.clock.run()
    return seen


@pytest.mark.parametrize("seats", SEATINGS, ids=str)
def test_each_person_is_shown_only_their_own_cards_and_only_after_asking(seats):
    rng = Random(str(seats))
    rules = rng.choice([random_rules(rng), Rules(nil_pass=2, first_lead="low-club")])
    asked = None
    for picture, whole in play_hand(stage_for(seats, rules, speed=rng.choice(["off", "brisk"]))):
        game, view = picture.game, whole.hand.view(whole.viewer)
        asked = whole.viewer if any(c.cause == "turn" for c in picture.news) else asked
        own = {*view.hand, *view.passed} if asked == whole.viewer else set()
        assert set(sum(game.hand.held, ())) <= own | {UNKNOWN}
        assert game.roster.players[0] == whole.roster.players[whole.viewer]
        if picture.phase not in ("wait", "hand-over", "summary"):
            assert asked == whole.hand.turn
        if picture.screen == "hand-over":
            shown = markup(hand_over.screen(game))
            assert f"Pass to {NAMES[whole.hand.turn]}" in shown
            named = {card for card in rules.pack.cards if f'"{card_name(card)}' in shown.lower()}
            assert named == {
                card for _, card in whole.hand.table.trick or whole.hand.table.last_trick
            }


def test_nobody_is_called_you_and_no_passed_card_is_spoken():
    seen = play_hand(stage_for((0, 1, 2, 3), Rules(nil_pass=2, variation="suicide"), speed="off"))
    lines = [line for p, _ in seen for c in p.news if c.move for line in narrate(*c.move)]
    passes = [line for line in lines if " passes " in line]
    assert len(passes) == 4 and all(line.endswith("two cards.") for line in passes)
    end = seen[-1][0].game
    words = " ".join((*lines, headline(end.hand, end.roster).text, standing(end), outlook(end)))
    assert not re.search(r"\b(You|Earl|Dottie|Frank)\b", words)


def test_a_reload_hides_the_cards_again_and_loses_nothing():
    stage = stage_for((1, 2), Rules(), speed="off")
    stage.clock.run()
    show_cards(stage.session)
    assert len(stage.presenter.picture.game.cards) == 13
    reopened = Session(Store(stage.session.store.backend))
    reopened.load()
    assert (reopened.game.phase, reopened.game.seen().cards) == ("hand-over", ())
    assert reopened.game.match == stage.session.game.match
    with pytest.raises(IllegalMoveError):
        reopened.make_move(choose("easy", reopened.game.hand.view(reopened.game.hand.turn)))


def test_the_next_hand_is_dealt_face_down():
    stage = stage_for((0, 2), Rules(), speed="off")
    play_hand(stage)
    stage.session.leave_summary()
    assert stage.presenter.picture.game.cards == ()


@pytest.mark.parametrize("leave", [Session.leave_side_game, Session.end_match])
def test_a_match_that_is_left_can_be_taken_up_again_face_down(leave):
    session = Session(Store(MemoryBackend(saved(at_phase("play")))))
    keep_when_left(session)
    session.load()
    game = new_game(Rules(), seating((0, 1, 2, 3)).roster(), "kept")
    session.open_side_game(game)
    show_cards(session)
    leave(session)
    kept = unfinished_game(session)
    assert (kept.match, kept.phase, kept.cards) == (game.match, "hand-over", ())


def test_a_person_has_the_last_word_over_a_computer_partner():
    game = new_game(READY_MADE["kitchen-table"].rules, seating((2, 3)).roster(), "kitchen")
    assert {*game.hand.table.bidding_order[1::2]} == {2, 3}


@pytest.mark.parametrize(
    ("seats", "names", "everyone"),
    [
        ((0, 2), NAMES, ["Ann", "Earl", "Cy", "Frank"]),
        ((1, 2), NAMES, ["Dottie", "Ben", "Cy", "Frank"]),
        ((0, 1), ("Frank", " ben  b ", "", ""), ["Frank", "ben b", "Dottie", "Earl"]),
        ((0, 2), ("Frank", "", "earl", ""), ["Frank", "Dottie", "earl", "Earl II"]),
    ],
)
def test_the_company_fills_the_empty_seats_and_shares_no_name(seats, names, everyone):
    assert [player.name for player in seating(seats, names).roster().players] == everyone


@pytest.mark.parametrize(
    ("seats", "names", "cause"),
    [
        ((0,), NAMES, "two people"),
        ((0, 1), ("Ann", " \u200b", "", ""), "needs a name"),
        ((0, 1), ("Ann", "ANN", "", ""), "Two people are called"),
        ((0, 1), ("you", "Ben", "", ""), "could mean anyone"),
        ((0, 1), ("A" * 25, "Ben", "", ""), "24 characters"),
    ],
)
def test_a_seating_that_cannot_start_says_why(seats, names, cause):
    with pytest.raises(SpadesError, match=cause):
        seating(seats, names).roster()
