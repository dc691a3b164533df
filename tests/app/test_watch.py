"""A hand that plays itself: its reasons, and its pace on a fake clock."""

from itertools import pairwise

import pytest
from games import at_phase
from presenting import Stage

from spades.app.features.watch.mode import is_claimed, watched_game
from spades.bots import choose, narrate
from spades.engine.rules import Rules


class Watched(Stage):
    def __init__(self, match=None, seed="watched", options=(), **settings):
        super().__init__(match, **settings)
        self.said = []
        self.presenter.drawn.connect(self._listen)
        self.session.open_side_game(watched_game(Rules.from_options(dict(options)), seed))
        self.clock.run_frames()

    def _listen(self, picture):
        game = picture.game
        is_news = any(change.move or change.is_deal for change in picture.news)
        if game and game.is_watched and is_news and not is_claimed(game):
            self.said.append((self.clock.time, game.mode.reason(game)))

    def pause(self, is_paused=True):
        self.session.change_mode(is_paused=is_paused)

    def step(self):
        self.pause()
        self.presenter.step()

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
    show.pause()
    show.clock.run()
    assert show.moves() == 0
    show.pause(False)
    show.clock.run(0)
    assert show.moves() == 1


def test_each_step_makes_one_move_and_holds_a_full_trick():
    show = Watched(speed="off", tram=False)
    for step in range(1, 4 + 52 + 1):
        show.step()
        show.clock.run(60_000)
        assert (show.moves(), show.clock.is_pending) == (step, False)
        assert (show.presenter.picture.activity == "holding") == (step > 4 and step % 4 == 0)
    show.step()
    assert show.presenter.picture.screen == "summary"


def test_leaving_while_paused_holds_up_neither_the_match_nor_the_next_hand_watched():
    show = Watched(at_phase("wait"), speed="off")
    show.pause()
    show.session.leave_side_game()
    show.clock.run()
    assert show.presenter.picture.phase == "bid"
    show.session.open_side_game(watched_game(Rules(), "another"))
    show.clock.run(60_000)
    assert show.moves() > 4


@pytest.mark.parametrize(
    "options",
    [{}, {"house": "safe-harbor"}, {"variation": "naughty-whiz", "cutthroat": True}],
    ids=str,
)
def test_the_company_plays_a_hand_with_reasons_and_saves_nothing(options):
    show = Watched(match := at_phase("bid"), options=options, speed="off")
    session, stored = show.session, Stage(match, speed="off").session.store.backend
    while (before := session.game).phase == "wait":
        show.step()
        game = session.game
        if is_claimed(game):
            assert game.mode.reason(game).startswith("TRAM")
        else:
            view, move = before.hand.view(before.hand.turn), game.hand.moves[-1]
            assert move == choose("expert", view)
            assert game.mode.reason(game) == narrate(view, move)
    assert (session.game.hand.is_over, session.store.backend) == (True, stored)
    session.leave_side_game()
    assert session.game == match


def test_the_hand_is_bid_even_where_a_first_hand_bids_itself():
    assert watched_game(Rules(first_hand="itself"), "0" * 64).hand.ask == "bid"
