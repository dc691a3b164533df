"""Warn me, on a clock that only the test moves."""

import pytest
from presenting import Stage
from reviews import ROSTER, SHARED, before_a_hopeless_nil, before_the_uncovered_nil

from spades.app.features.review.practice import Practice
from spades.app.features.review.warner import Warner
from spades.app.play.settings import SETTINGS, Settings
from spades.engine.moves import NIL, Bid, parse_move
from spades.ui.features.review.warning import speech

GAME = before_a_hopeless_nil()
ERRED = GAME.after(Bid(NIL))


def staged(game=GAME, speed=None, warn_me=True):
    stage = Stage(game if game.is_solo_match else None, speed, warn_me=warn_me)
    warner = Warner(stage.session, stage.presenter)
    stage.session.load() if game.is_solo_match else stage.session.open_side_game(game)
    return stage, warner


def make(stage, move):
    stage.session.make_move(move)
    stage.clock.run()


def test_it_is_off_unless_chosen():
    assert not Settings().warn_me and not SETTINGS.read({"tram": True}).warn_me
    stage, warner = staged(warn_me=False)
    make(stage, Bid(NIL))
    assert not warner.blunder and stage.session.game.phase == "play"


@pytest.mark.parametrize("speed", ["stately", "off"])
def test_nobody_replies_to_a_blunder_and_playing_on_is_not_help(speed):
    stage, warner = staged(speed=speed)
    make(stage, Bid(NIL))
    assert ERRED.phase == "wait" and stage.session.game == ERRED
    assert warner.blunder.evidence == "you avoid a nil that holds in 0% of deals."
    warner.play_on()
    stage.clock.run()
    assert stage.session.game.phase == "play" and not stage.session.game.is_helped


@pytest.mark.parametrize("by_undo", [False, True])
def test_taking_it_back_is_help_and_the_same_move_again_goes_through(by_undo):
    stage, warner = staged()
    make(stage, Bid(NIL))
    stage.session.undo() if by_undo else warner.take_back()
    assert not warner.blunder and stage.session.game == GAME.helped()
    make(stage, Bid(NIL))
    assert not warner.blunder and stage.session.game.phase == "play"


def test_a_sound_move_loses_no_time():
    def times(warn_me):
        stage, _ = staged(warn_me=warn_me)
        stage.play()
        stage.clock.run()
        return stage.times

    assert times(warn_me=True) == times(warn_me=False)


def test_a_full_trick_stays_on_the_cloth_under_a_warning():
    stage, warner = staged(before_the_uncovered_nil())
    make(stage, parse_move("2C"))
    assert warner.blunder and stage.presenter.activity == "holding"


def test_a_warning_outlasts_a_reload_a_pause_and_another_game():
    stage, warner = staged(ERRED)
    stage.presenter.pause("cover", True)
    stage.clock.run()
    stage.presenter.pause("cover", False)
    stage.clock.run()
    assert warner.blunder
    stage.session.open_side_game(before_the_uncovered_nil())
    assert not warner.blunder
    stage.session.leave_side_game()
    stage.clock.run()
    assert warner.blunder and stage.session.game == ERRED


@pytest.mark.parametrize("is_shown", [False, True])
def test_turning_it_off_lets_the_table_go_on(is_shown):
    stage, warner = staged()
    make(stage, Bid(NIL)) if is_shown else stage.session.make_move(Bid(NIL))
    stage.session.change_settings(warn_me=False)
    stage.clock.run()
    assert not warner.blunder and stage.session.game.phase == "play"


def test_undo_during_the_look_ends_it():
    stage, warner = staged()
    stage.session.make_move(Bid(NIL))
    stage.session.undo()
    stage.clock.run()
    assert not warner.blunder


def test_a_mode_without_the_aid_gives_no_warning(monkeypatch):
    monkeypatch.setattr(Practice, "aids", ("undo",))
    stage, warner = staged(before_the_uncovered_nil())
    make(stage, parse_move("2C"))
    assert not warner.blunder


@pytest.mark.parametrize(("roster", "whose"), [(ROSTER, "my"), (SHARED, "Cy’s")])
def test_dottie_calls_a_nil_her_own_only_if_it_is(roster, whose):
    stage, warner = staged(before_the_uncovered_nil()._replace(roster=roster))
    make(stage, parse_move("2C"))
    assert f", {whose} nil holds in" in speech(warner.blunder).text
