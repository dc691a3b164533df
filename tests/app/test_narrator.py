"""The pace of a hand that plays itself, on a fake clock."""

from itertools import pairwise

import pytest
from games import at_phase, new_game
from presenting import Stage

from spades.app.features.watch.narrator import Narrator
from spades.app.features.watch.watching import exhibition
from spades.engine.rules import Rules


class Watched(Stage):
    def __init__(self, match=None, seed="watched", **settings):
        super().__init__(match, **settings)
        self.narrator, self.said = Narrator(self.presenter), []
        self.presenter.drawn.connect(self._listen)
        self.session.open_side_game(exhibition(Rules(), seed))
        self.clock.run_frames()

    def _listen(self, picture):
        self.said += [(self.clock.time, words) for words in self.narrator.follow(picture)]

    def moves(self):
        return len(self.session.game.hand.moves)


@pytest.mark.parametrize(("speed", "a_letter"), [("stately", 38), ("brisk", 24), ("off", 38)])
def test_every_reason_stays_long_enough_to_read(speed, a_letter):
    show = Watched(speed=speed, tram=False)
    show.clock.run()
    assert show.presenter.picture.screen == "summary"
    assert len(show.said) == 1 + 4 + 52
    for (time, words), (later, _) in pairwise(show.said):
        assert 700 + a_letter * len(words) < later - time < 3000 + 38 * len(words)


def test_the_cards_of_a_claim_pass_quickly_and_unexplained():
    for seed in map(str, range(20)):
        show = Watched(seed=seed, speed="off")
        show.clock.run()
        if show.session.game.tram_from:
            break
    claimed = show.moves() - show.session.game.tram_from
    assert len(show.said) == 1 + 4 + 52 - claimed
    assert [b - a for (a, _), (b, _) in pairwise(show.times[-5:-1])] == [250] * 3


def test_pause_stops_it_and_resume_goes_on_at_once():
    show = Watched(speed="off")
    show.narrator.toggle_pause()
    show.clock.run()
    assert show.moves() == 0
    show.narrator.toggle_pause()
    show.clock.run(0)
    assert show.moves() == 1


def test_each_step_makes_one_move_and_holds_a_full_trick():
    show = Watched(speed="off", tram=False)
    for step in range(1, 4 + 52 + 1):
        show.narrator.step()
        assert (show.moves(), show.clock.is_pending) == (step, False)
        assert (show.presenter.picture.activity == "holding") == (step > 4 and step % 4 == 0)
    show.narrator.step()
    assert show.presenter.picture.screen == "summary"


def test_leaving_while_paused_holds_up_neither_the_match_nor_the_next_hand_watched():
    show = Watched(at_phase("wait"), speed="off")
    show.narrator.toggle_pause()
    show.session.leave_side_game()
    show.clock.run()
    assert show.presenter.picture.phase == "bid"
    show.session.open_side_game(exhibition(Rules(), "another"))
    show.clock.run(60_000)
    assert show.moves() > 4


def test_a_step_makes_no_move_in_a_match():
    stage = Stage(game := new_game())
    Narrator(stage.presenter).step()
    assert (game.phase, stage.session.game) == ("wait", game)
