"""A device whose kernel is slow to load, is refused or computes wrongly, and thoughts that fail."""

from functools import cache

import pytest
from games import MemoryBackend, find_game
from keeping import TODAY
from presenting import Stage
from reviews import before_a_hopeless_nil, nil_with_the_ace_of_spades, par_of

from spades.app.features.rating.rater import Rater
from spades.app.features.review.slices import finish
from spades.app.features.review.study import Study
from spades.app.features.review.warner import Warner
from spades.app.features.statistics.history import HISTORY, PastHand
from spades.app.pacing.picture import Cues
from spades.app.play.lineup import Levels
from spades.app.play.mode import SoloMatch
from spades.app.play.roster import Roster
from spades.app.storage.store import Store
from spades.bots import choose, master
from spades.bots.kernel_check import KernelCheck, kernel_check
from spades.bots.thinking import think, think_advice
from spades.engine.moves import NIL, Bid
from spades.engine.rules import Rules
from spades.kernel.layout import offset_of
from spades.kernel.machine import Machine
from spades.kernel.network import Networks


@pytest.fixture
def refused(monkeypatch):
    """The list of attempts to load the kernel, which all fail."""
    attempts = []

    def refuse():
        attempts.append(1)
        raise RuntimeError("No vector instructions.")

    monkeypatch.setattr(master, "machine", refuse)
    for name, value in vars(KernelCheck()).items():
        monkeypatch.setattr(kernel_check, name, value)
    return attempts


def test_the_check_waits_for_the_kernel_and_then_passes(monkeypatch):
    check = KernelCheck()
    waiting = check.passes()
    with monkeypatch.context() as slow:
        slow.setattr(Machine, "is_loading", True)
        assert [next(waiting, "ended") for _ in range(5)] == [None] * 5
    assert finish(waiting) and check.fault is None
    assert list(check.passes()) == []


def test_a_kernel_that_multiplies_wrongly_fails_the_check(monkeypatch):
    wrong = Machine(master.stored_weights())
    with wrong.workspace():
        host, weights = wrong._host, wrong._networks + offset_of(Networks, "weights")
    data = bytearray(host.read(weights, offset_of(Networks, "layers") // 2))
    data[::32] = bytes(low ^ 1 for low in data[::32])  # the lowest bit of one lane in sixteen
    host.write(weights, bytes(data))
    monkeypatch.setattr(master, "machine", cache(lambda: wrong))
    check = KernelCheck()
    assert not finish(check.passes())
    assert isinstance(check.fault, ArithmeticError)


def test_expert_stands_in_for_master_and_for_hint(refused):
    view = before_a_hopeless_nil().hand.view(0)
    advice = finish(think_advice("master", view))
    assert finish(think("master", view)) == advice.move == choose("expert", view)
    assert len(refused) == 1


def test_a_table_of_masters_with_warn_me_plays_to_its_summary(refused):
    game = before_a_hopeless_nil()._replace(roster=Roster.solo(Rules(), Levels("master", "master")))
    stage, errors = Stage(game, "off", warn_me=True), []
    stage.presenter.bot_failed.connect(errors.append)
    stage.presenter.thought_failed.connect(errors.append)
    warner = Warner(stage.session, stage.presenter)
    stage.session.make_move(Bid(NIL))
    stage.play_to_summary()
    assert (errors, warner.blunder) == ([], None)


def test_the_review_still_finds_par_and_hands_wait_to_be_rated(refused):
    game = nil_with_the_ace_of_spades()
    study = Study(game.hand, game.roster)
    list(study.work)
    assert (study.can_price, study.pricings, study.par) == (
        False,
        {},
        par_of(game.hand, game.roster),
    )
    store = Store(MemoryBackend())
    store.set(HISTORY, (PastHand.of(game, TODAY),))
    list(Rater(store).work())
    assert len(Rater(store).unrated()) == 1


def failing():
    yield
    raise ZeroDivisionError


@pytest.mark.parametrize("kind", ["think", "think_first", "script"])
def test_the_table_goes_on_after_a_thought_fails(kind, monkeypatch):
    stage, errors = Stage(find_game(lambda game: game.phase == "bid")), []
    stage.presenter.thought_failed.connect(errors.append)
    if kind == "think":
        stage.presenter.show(Cues(message="Thinking…"))
        stage.presenter.think(failing())
        stage.clock.run()
        assert stage.presenter.picture.cues.message == ""
    elif kind == "script":
        stage.presenter.bot_failed.connect(errors.append)
        monkeypatch.setattr(SoloMatch, "supplied_move", lambda *_: 1 / 0)
    stage.play()
    if kind == "think_first":
        stage.presenter.think_first(failing())
    stage.clock.run(60_000)
    assert stage.presenter.picture.phase == "play"
    assert {type(error) for error in errors} == {ZeroDivisionError}
