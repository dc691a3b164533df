"""The table's pacing, on a clock that only the test moves."""

from itertools import pairwise

import pytest
from games import EVERY_GAME, at_phase, find_game, new_game, saved
from presenting import Stage

from spades.app.pacing import other_seats
from spades.app.pacing.picture import Cues
from spades.app.pacing.tempo import TEMPOS
from spades.app.play.session import Session
from spades.app.storage.store import Store
from spades.bots import choose
from spades.engine.moves import Bid
from spades.engine.tram import is_tram

STATELY = TEMPOS["stately"]


def about_to_play(place, **options):
    """The player's turn, with so many cards already in the trick."""
    return find_game(lambda g: g.phase == "play" and len(g.hand.table.trick) == place, **options)


def test_a_card_flies_in_parts_and_features_hear_only_of_the_whole():
    stage = Stage(about_to_play(1))
    stage.play()
    assert stage.parts() == ["lift"] and not stage.heard
    stage.clock.run_frames()
    assert stage.parts() == ["lift", "landing", "half the hand", None]
    assert [picture.activity for picture in stage.drawn] == ["flying"] * 3 + ["waiting"]
    assert [[change.cause for change in picture.news] for picture in stage.heard] == [["move"]]


def test_a_trick_is_held_then_collected_and_no_timer_runs_on_the_players_turn():
    game = find_game(
        lambda g: (
            g.phase == "play"
            and len(g.hand.table.trick) == 3
            and g.after(choose("standard", g.hand.view(0))).phase == "play"
        )
    )
    stage = Stage(game)
    stage.play()
    stage.clock.run()
    held = STATELY.play + STATELY.hold
    assert stage.times == [
        (0, "holding"),
        (held, "collecting"),
        (held + STATELY.collect, "waiting"),
    ]
    assert not stage.clock.is_pending


def test_the_other_seats_each_take_their_time_after_a_deal():
    stage = Stage(find_game(lambda g: g.hand.turn == 1 and not g.hand.moves))
    stage.session.replay()
    stage.clock.run_frames()
    assert stage.parts() == ["nothing", "scoreboard", "surroundings", 3, 6, 9, 12, 13, None]
    stage.clock.run()
    waits = [later - sooner for (sooner, _), (later, _) in pairwise(stage.times)]
    assert waits == [STATELY.think + 13 * STATELY.deal_gap, STATELY.think, STATELY.think]
    assert stage.presenter.picture.phase == "bid"


@pytest.mark.parametrize("frames", range(4))
def test_undo_in_mid_flight_puts_the_card_back_and_stops_the_others(frames):
    stage = Stage(game := about_to_play(1))
    layout = stage.presenter.picture.layout
    stage.play()
    stage.clock.run_frames(frames)
    stage.session.undo()
    picture = stage.drawn[-1]
    assert (picture.game.hand, picture.part, picture.layout) == (game.seen().hand, None, layout + 1)
    assert [change.cause for heard in stage.heard for change in heard.news] == ["move", "undo"]
    assert not stage.clock.is_pending


def test_a_message_overtakes_the_parts_and_the_next_move_clears_it():
    stage = Stage(about_to_play(1))
    stage.play()
    stage.presenter.show(Cues(message="Wait."))
    assert stage.parts() == ["lift", None]
    stage.clock.run(STATELY.think)
    assert (stage.heard[0].cues.message, stage.heard[-1].cues.message) == ("Wait.", "")


def test_nothing_moves_until_every_reason_to_pause_is_gone():
    stage = Stage(about_to_play(1))
    stage.play()
    for reason in ("sheet", "cover"):
        stage.presenter.pause(reason, True)
    game = stage.session.game
    stage.clock.run()
    assert stage.parts()[-1] is None, "a flight that has begun is drawn to its end"
    stage.presenter.pause("sheet", False)
    assert (stage.presenter.activity, stage.clock.is_pending) == ("paused", False)
    assert stage.session.game is game
    stage.presenter.pause("cover", False)
    stage.clock.run(STATELY.think)
    assert len(stage.session.game.hand.moves) == len(game.hand.moves) + 1


def test_the_longest_lingering_counts_and_only_once():
    stage = Stage(about_to_play(1))
    stage.play()
    stage.clock.run_frames()
    for milliseconds in (700, 300):
        stage.presenter.linger(milliseconds)
    stage.clock.run()
    assert [time for time, _ in stage.times[1:3]] == [STATELY.think + 700, 2 * STATELY.think + 700]


@pytest.mark.parametrize("override", [None, "off"])
def test_with_speed_off_every_picture_is_whole_and_no_time_passes(override):
    stage = Stage(new_game(), override, speed="stately" if override else "off")
    stage.play_to_summary()
    assert set(stage.parts()) == {None} and set(stage.times) == {(0, "waiting")}


@pytest.mark.parametrize("options", EVERY_GAME, ids=str)
def test_a_hand_of_each_game_reopens_in_the_middle_and_plays_to_its_summary(options):
    stage = Stage(new_game(**options), speed="brisk")
    stage.clock.run()
    while stage.session.game.phase != "play" or len(stage.session.game.cards) > 8:
        stage.play()
        stage.clock.run()
    reopened = Session(Store(stage.session.store.backend))
    reopened.load()
    assert reopened.game == stage.session.game
    stage.play_to_summary()
    assert sum(stage.session.game.hand.table.won) == 13


def test_the_summary_waits_for_the_last_trick_to_be_gathered():
    stage = Stage(find_game(lambda g: len(g.hand.table.plays) == 48), tram=False)
    stage.play_to_summary()
    last = [(picture.activity, picture.screen) for picture in stage.heard[-3:]]
    assert last == [("holding", "table"), ("collecting", "table"), ("waiting", "summary")]


def test_turning_tram_on_plays_the_rest_out_quickly():
    stage = Stage(find_game(lambda g: is_tram(g.hand) and g.phase == "play"), tram=False)
    assert not stage.clock.is_pending
    stage.session.change_settings(tram=True)
    stage.clock.run()
    first, second, third = (time for time, _ in stage.times[2:5])
    assert second - first == third - second == pytest.approx(0.3 * STATELY.think)
    assert stage.presenter.picture.screen == "summary"


@pytest.fixture
def slow_thinker(monkeypatch):
    """Every seat thinks for 300 slices, of 5 ms once a stage is given to the list."""
    stages, slices = [], []

    def think(level, view):
        for number in range(300):
            stages[0].clock.time += 5
            slices.append(number)
            yield
        return choose(level, view)

    monkeypatch.setattr(other_seats, "think", think)
    return stages, slices


def test_thought_runs_during_the_wait_and_a_pause_or_undo_stops_it(slow_thinker):
    stages, slices = slow_thinker
    stages.append(stage := Stage(about_to_play(1)))
    stage.play()
    stage.clock.run(100)
    stage.presenter.pause("sheet", True)
    stage.clock.run()
    assert 0 < len(slices) < 25
    stage.presenter.pause("sheet", False)
    stage.clock.run(1500)
    assert slices[:300] == list(range(300)) and stage.times[1][0] == 1500
    stage.session.undo()
    assert not stage.clock.is_pending


def test_a_long_thought_does_not_keep_a_finished_trick_on_the_cloth(slow_thinker):
    game = find_game(
        lambda g: (
            g.phase == "play"
            and len(g.hand.table.trick) == 3
            and g.after(choose("standard", g.hand.view(0))).phase == "wait"
        )
    )
    slow_thinker[0].append(stage := Stage(game))
    stage.play()
    stage.clock.run(1800)
    assert stage.times[1] == (STATELY.play + STATELY.hold, "collecting")


def test_a_hint_is_thought_out_in_slices_and_dropped_by_a_move():
    stage, slices = Stage(at_phase("bid")), []

    def hint():
        for number in range(5):
            slices.append(number)
            yield
        stage.presenter.show(Cues(message="Bid 3."))

    stage.presenter.think(hint())
    stage.clock.run()
    assert (stage.heard[-1].cues.message, stage.clock.is_pending) == ("Bid 3.", False)
    stage.presenter.think(hint())
    stage.session.make_move(Bid(3))
    stage.clock.run()
    assert slices == [0, 1, 2, 3, 4, 0]


@pytest.mark.parametrize("bot", [lambda *_: 1 / 0, lambda *_: Bid(99)])
def test_the_match_outlives_a_broken_bot(monkeypatch, bot):
    monkeypatch.setattr("spades.bots.thinking.choose", bot)
    stage, errors = Stage(at_phase("bid")), []
    stage.presenter.bot_failed.connect(errors.append)
    stage.play_to_summary()
    assert errors


def test_another_tabs_move_replaces_the_one_that_was_due():
    stage = Stage(find_game(lambda g: g.hand.turn == 1 and not g.hand.moves))
    theirs = stage.session.game.after(Bid(7))
    stage.session.store.backend.update(saved(theirs))
    stage.session.load()
    stage.clock.run(STATELY.think)
    assert stage.session.game.hand.moves[0] == Bid(7)
    assert [change.cause for change in stage.heard[0].news] == ["load"]


def test_features_hear_pictures_in_one_order_even_when_one_of_them_changes_the_game():
    stage, later = Stage(at_phase("bid"), "off"), []
    stage.presenter.drawn.connect(lambda new: new.game.can_undo and stage.session.undo())
    stage.presenter.drawn.connect(later.append)
    stage.play()
    assert [picture.news[0].cause for picture in later] == ["move", "undo"]
    assert later == stage.heard


def test_a_held_table_thinks_but_makes_no_move_until_it_is_let_go():
    stage = Stage(about_to_play(1))
    stage.play()
    stage.presenter.hold("test", True)
    moves, slices = stage.session.game.hand.moves, []
    stage.clock.run()
    assert stage.session.game.hand.moves == moves and not stage.clock.is_pending
    stage.presenter.hold("test", False)
    stage.clock.run()
    assert len(stage.session.game.hand.moves) > len(moves)

    stage.presenter.hold("test", True)
    stage.presenter.think(slices.append(number) for number in range(3))
    stage.clock.run()
    assert slices == [0, 1, 2]
