"""Digits typed around the moment at which the player's turn comes."""

from types import SimpleNamespace

import pytest

from spades.app.pacing.picture import Cues
from spades.ui.input import typed_bids
from spades.ui.input.typed_bids import TOO_EARLY, TypedBids


class FakePage:
    game = None

    def __init__(self):
        self.picture, self.presenter = SimpleNamespace(phase="wait", cues=Cues()), self

    def show(self, cues):
        self.picture.cues = cues

    def say(self, message, **cues):
        self.show(self.picture.cues._replace(message=message, **cues))


@pytest.mark.parametrize(
    ("script", "bids", "is_refused"),
    [
        ("1 turn 0", [], True),
        ("1 turn 2", [], True),
        ("1 turn Shift 3", [], True),
        ("turn 1 turn 0", [], True),  # the table was drawn afresh between the digits
        ("1 turn 0 1 0", [10], False),
        ("1 turn 1 Enter", [1], False),
        ("1 turn 1 2", [12], False),
        ("1 turn 4", [4], False),
        ("1 turn n", [0], False),
        ("1 0 turn 3", [3], False),
        ("1 turn pause 0", [0], False),
        ("turn 1 pause 0", [10], False),
        ("turn 1 Backspace 0", [0], False),
        ("turn 1 1 turn 2", [11, 2], False),
    ],
)
def test_half_of_a_number_is_never_bid(monkeypatch, script, bids, is_refused):
    page, made, time = FakePage(), [], 0
    monkeypatch.setattr(typed_bids, "bid", lambda _, tricks: made.append(tricks))
    typing = TypedBids(page)
    for step in script.split():
        time += 5000 if step == "pause" else 200
        if step == "turn":
            page.picture = SimpleNamespace(phase="bid", cues=Cues())
        elif step != "pause":
            typing.hear(step, time)
    assert (made, page.picture.cues.message == TOO_EARLY) == (bids, is_refused)
