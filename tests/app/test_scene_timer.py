"""How long a scene stays, on a fake clock."""

import pytest
from games import at_phase
from presenting import FakeClock, Stage
from scenarios import next_move, on_the_brink_of

from spades.app.pacing.scene_timer import SceneTimer
from spades.app.pacing.tempo import TEMPOS


class Show(Stage):
    """The SceneTimer has a clock of his own, and only it runs unless a test runs the table's."""

    def __init__(self, kind, **settings):
        super().__init__(on_the_brink_of(kind), tram=False, **settings)
        self.watch, self.clearings = FakeClock(), []
        self.timer = SceneTimer(self.presenter, self.watch)
        self.timer.cleared.connect(lambda: self.clearings.append(self.watch.time))
        self.play()

    def play(self):
        self.session.make_move(next_move(self.session.game))
        self.clock.run_frames()

    def kinds(self):
        return [scene.kind for scene in self.timer.scenes]


@pytest.mark.parametrize(("speed", "stay"), [("stately", 3000), ("brisk", 2000), ("off", 3000)])
def test_a_scene_stays_long_enough_to_read_and_is_then_cleared(speed, stay):
    show = Show("spades drawn", speed=speed)
    assert show.kinds() == ["spades drawn"]
    show.watch.run()
    assert (show.kinds(), show.clearings) == ([], [stay])


def test_the_other_seats_wait_for_a_scene():
    show, plain = Show("spades drawn"), Stage(on_the_brink_of("spades drawn"), tram=False)
    plain.session.make_move(next_move(plain.session.game))
    for stage in show, plain:
        stage.clock.run(5000)
    assert show.times[1][0] - plain.times[1][0] == round(0.55 * TEMPOS["stately"].call)


def test_a_frozen_scene_keeps_the_rest_of_its_time():
    show = Show("spades drawn")
    show.watch.time = 1000
    show.timer.freeze(True)
    assert not show.watch.is_pending
    show.watch.time = 60_000
    show.timer.freeze(False)
    show.watch.run()
    assert show.clearings == [62_000]


def test_a_scene_that_begins_under_the_cover_waits_for_it_to_lift():
    show = Show("spades drawn")
    show.session.replay()
    show.session.match = on_the_brink_of("spades drawn")
    show.timer.freeze(True)
    show.play()
    assert (show.kinds(), show.watch.is_pending) == (["spades drawn"], False)
    show.watch.time = 60_000
    show.timer.freeze(False)
    show.watch.run()
    assert show.clearings[-1] == 63_000


@pytest.mark.parametrize("jump", ["undo", "load", "end_match", "change_settings"])
def test_a_jump_or_a_new_setting_clears_the_stage(jump):
    show = Show("spades drawn")
    getattr(show.session, jump)()
    assert (show.kinds(), show.clearings, show.watch.is_pending) == ([], [0], False)


@pytest.mark.parametrize(("gap", "is_shared"), [(899, True), (900, False)])
def test_a_call_that_was_only_glimpsed_is_repeated_with_the_next(gap, is_shared):
    show = Show("spades drawn", speed="off")
    show.watch.time = gap
    show.session.match = on_the_brink_of("nil broken")
    show.play()
    assert show.kinds() == ["nil broken"] + ["spades drawn"] * is_shared
    assert show.timer.stay == 3000 + 900 * is_shared


def test_news_from_the_middle_of_a_hand_is_gone_by_its_summary():
    show, shortened = Show("spades drawn", speed="off"), []
    show.timer.shortened.connect(shortened.append)
    show.session.match = on_the_brink_of("nil made")
    show.play()
    show.clock.run()
    assert (show.presenter.picture.phase, show.kinds()) == ("summary", ["nil made"])
    assert shortened == [show.session.game.seen()]


def test_the_stage_is_cleared_when_all_of_its_news_is_stale():
    show = Show("spades drawn", speed="off")
    show.session.match = at_phase("summary")
    show.session.mark_helped()
    assert (show.presenter.picture.phase, show.kinds(), show.clearings) == ("summary", [], [0])
