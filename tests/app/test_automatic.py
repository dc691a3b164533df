"""Cards that play themselves, and hurrying the other seats."""

from itertools import pairwise

import pytest
from games import EVERY_GAME, find_game, new_game
from presenting import Stage

from spades.app.features.lessons.mode import PLACES, lesson_game
from spades.app.features.pass_and_play.mode import PassAndPlay, show_cards
from spades.app.pacing.table_picture import table_picture
from spades.app.pacing.tempo import TEMPOS
from spades.app.play.automatic import automatic_play
from spades.app.play.roster import Player, Roster
from spades.app.play.settings import Settings
from spades.bots import choose

STATELY = TEMPOS["stately"]


def is_forced(game):
    return game.phase == "play" and len(game.hand.view(0).legal_cards) == 1


def forced_early():
    return find_game(lambda game: is_forced(game) and len(game.cards) > 5)


def with_others(game, mover):
    others = (Player(name, "you", mover=mover) for name in ("Ann", "Ben", "Cy"))
    return game._replace(roster=Roster((game.roster.players[0], *others)))


@pytest.mark.parametrize("options", EVERY_GAME, ids=str)
@pytest.mark.parametrize("play_forced", [False, True])
def test_the_player_is_never_asked_for_a_card_that_plays_itself(options, play_forced):
    stage = Stage(new_game(**options), tram=False, play_forced=play_forced)
    stage.play_to_summary()
    asked = [picture.game for picture in stage.drawn if picture.phase == "play"]
    assert min(len(game.cards) for game in asked) >= 2
    assert not (play_forced and any(map(is_forced, asked)))
    waiting = [picture for picture in stage.drawn if picture.plays_itself]
    assert {table_picture(picture).phase for picture in waiting} == {"wait"}


def test_a_forced_card_follows_the_setting_even_as_it_is_about_to_go():
    stage = Stage(game := forced_early())
    assert (stage.presenter.picture.phase, stage.clock.is_pending) == ("play", False)
    stage.session.change_settings(play_forced=True)
    assert stage.presenter.picture.phase == "wait"
    stage.session.change_settings(play_forced=False)
    stage.clock.run()
    assert stage.session.game == game
    stage.session.change_settings(play_forced=True)
    stage.clock.run(STATELY.think)
    assert len(stage.session.game.cards) == len(game.cards) - 1


def test_a_warning_or_a_sheet_keeps_the_card_in_the_hand():
    stage = Stage(game := forced_early(), play_forced=True)
    stage.presenter.hold("warning", True)
    stage.clock.run()
    stage.presenter.pause("sheet", True)
    stage.presenter.hold("warning", False)
    stage.clock.run()
    assert stage.session.game == game


@pytest.mark.parametrize("play_forced", [False, True])
def test_undo_always_goes_back_to_a_question(play_forced):
    stage = Stage(new_game(), tram=False, play_forced=play_forced)
    stage.play_to_summary()
    asked = {len(p.game.hand.moves) for p in stage.heard if p.phase in ("bid", "play")}
    for place in sorted(asked, reverse=True):
        stage.session.undo()
        stage.clock.run()
        assert len(stage.session.game.hand.moves) == place


@pytest.mark.parametrize("mover", ["person", "device"])
def test_among_people_only_the_last_trick_plays_itself(mover):
    last = find_game(lambda game: game.phase == "play" and len(game.cards) == 1)
    assert automatic_play(with_others(last, mover), Settings())
    assert not automatic_play(with_others(forced_early(), mover), Settings(play_forced=True))


def test_a_lesson_asks_for_every_card():
    lesson = lesson_game(next(iter(PLACES.values())))
    last = find_game(lambda game: game.phase == "play" and len(game.cards) == 1)
    assert not automatic_play(last._replace(roster=lesson.roster), Settings(play_forced=True))


def test_nobody_is_handed_the_device_for_the_last_trick_and_everybody_for_the_others():
    game = with_others(new_game(), "person")._replace(mode=PassAndPlay())
    stage, asked = Stage(game, tram=False, play_forced=True), 0
    while stage.presenter.picture.screen != "summary":
        show_cards(stage.session)
        hand = stage.session.game.hand
        asked += hand.ask == "play"
        stage.session.make_move(choose("easy", hand.view(hand.turn)))
        stage.clock.run()
    handed = [picture.game for picture in stage.drawn if picture.screen == "hand-over"]
    assert (asked, min(game.hand.table.tricks_left for game in handed)) == (48, 2)


def test_hurrying_lasts_until_the_players_turn_and_still_shows_the_trick():
    stage = Stage(find_game(lambda game: game.phase == "play" and not game.hand.table.trick))
    stage.presenter.hurry()  # on the player's own turn it does nothing
    stage.play()
    stage.clock.run(STATELY.think)
    stage.presenter.hurry()
    stage.clock.run()
    waits = [later - sooner for (sooner, _), (later, _) in pairwise(stage.times)]
    quick, glimpse = STATELY.think / 4, STATELY.play + STATELY.hold / 4
    assert waits[:5] == [STATELY.think, quick, quick, glimpse, STATELY.collect]

    began = len(stage.times)
    stage.play()
    stage.clock.run()
    assert stage.times[began + 1][0] - stage.times[began][0] >= STATELY.think


def test_a_held_table_cannot_be_hurried():
    stage = Stage(find_game(lambda game: game.phase == "wait"))
    stage.presenter.hold("warning", True)
    stage.presenter.hurry()
    assert not stage.heard
    stage.presenter.hold("warning", False)
    stage.clock.run(STATELY.think - 1)
    assert not stage.heard
