import pytest

from spades.app.pacing.presses import Control, Gate, Press

HERE, NEAR, FAR = (100, 100), (110, 115), (100, 125)
LOOK, BID, UNDO = Control("look"), Control("bid 12"), Control("undo")


def admitted(*presses, is_scripted=False, now_here=BID):
    gate = Gate(lambda _: now_here, is_scripted)
    return [gate.admits(Press(*press)) for press in presses]


@pytest.mark.parametrize(
    ("second", "by_player", "by_script"),
    [
        ((120, HERE, BID), False, False),
        ((349, NEAR, BID), False, False),
        ((350, HERE, BID), True, True),
        ((120, FAR, BID), True, True),
        ((120, HERE, LOOK), True, True),
        ((120, HERE, Control("look", "pressed")), False, False),
        ((120, "Enter", BID), True, True),
        ((5, NEAR, BID, True), True, True),
        ((120, (101, 102), BID, True), False, True),
    ],
)
def test_the_press_after_a_tap(second, by_player, by_script):
    assert admitted((0, HERE, LOOK), second) == [True, by_player]
    assert admitted((0, HERE, LOOK), second, is_scripted=True) == [True, by_script]


@pytest.mark.parametrize(
    ("second", "by_player"),
    [
        ((120, "Enter", BID), False),
        ((350, "Enter", BID), True),
        ((120, "Enter", LOOK), True),
        ((120, " ", BID), True),
        ((120, HERE, BID), True),
    ],
)
def test_the_press_after_enter(second, by_player):
    assert admitted((0, "Enter", LOOK), second) == [True, by_player]
    assert all(admitted((0, "Enter", LOOK), second, is_scripted=True))


def test_a_neighbor_that_was_there_all_along_takes_a_quick_tap():
    chosen = Control("look", "pressed")
    assert all(admitted((0, HERE, LOOK), (120, NEAR, BID), now_here=chosen))


def test_a_control_that_stays_takes_every_press_and_one_that_replaces_it_does_not():
    undos = [(100 * count, HERE, UNDO) for count in range(8)]
    assert admitted(*undos, (800, HERE, BID)) == [True] * 8 + [False]


def test_steady_tapping_gets_through():
    taps = [(150, HERE, BID), (300, HERE, BID), (450, HERE, BID)]
    assert admitted((0, HERE, LOOK), *taps) == [True, False, False, True]


def test_another_key_between_two_enters_shows_that_both_were_meant():
    gate = Gate(lambda _: BID)
    gate.admits(Press(0, "Enter", LOOK))
    gate.forget()
    assert gate.admits(Press(120, "Enter", BID))
