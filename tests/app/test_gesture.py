"""Telling a tap, a drag and a flick apart."""

import pytest

from spades.app.pacing.gesture import Gesture

# Each step is the time, and the distance right and up. The cloth begins 120 px above the start.
PATHS = {
    "a thumb that rolls": ([(40, 6, 9), (90, 8, 12)], "tap"),
    "a slow drag to the cloth": ([(500, 0, 60), (1000, 30, 130), (1500, 30, 130)], "play"),
    "a flick": ([(20, 0, 10), (40, 4, 30), (60, 8, 60)], "play"),
    "a flick after a long look": ([(900, 0, 5), (920, 0, 25), (940, 0, 50)], "play"),
    "a flick that stops short": ([(20, 0, 30), (40, 0, 60), (400, 0, 60)], "back"),
    "a slow drag that stops short": ([(300, 0, 50), (350, 0, 55), (380, 0, 58)], "back"),
    "out and back again": ([(200, 0, 200), (400, 0, 0)], "back"),
    "a swipe along the hand": ([(20, 60, 15), (40, 140, 35)], "back"),
    "a flick downward": ([(20, 0, -30), (40, 0, -60)], "back"),
    "a twitch": ([(10, 0, 20)], "back"),
}


@pytest.mark.parametrize("name", PATHS)
def test_what_a_path_means(name):
    steps, meaning = PATHS[name]
    gesture = Gesture(0, (100, 500), cloth_edge=380)
    for time, right, up in steps:
        gesture.go_to(time, (100 + right, 500 - up))
    assert ("tap" if gesture.is_tap else "play" if gesture.plays else "back") == meaning


def test_a_card_at_the_cloths_edge_must_still_be_carried_some_way():
    gesture = Gesture(0, (100, 385), cloth_edge=380)
    gesture.go_to(500, (100, 365))
    assert not gesture.plays
