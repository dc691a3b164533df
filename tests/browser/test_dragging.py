"""Dragging and flicking cards with real touches and a real mouse, and hurrying the table."""

import pytest
from browser.playing import activate, button, controls_for, put_game, stored_game, wait_until_still
from games import at_exchange, find_game
from playwright.sync_api import expect

from spades.engine.moves import Play
from tooling.driver import drawn, settled

FOLLOWING = find_game(
    lambda game: (
        game.phase == "play"
        and len(game.hand.table.trick) == 3
        and game.hand.table.last_trick
        and 1 < len(game.hand.view(0).legal_cards) < len(game.cards)
    )
)
LEGAL = FOLLOWING.hand.view(0).legal_moves()[0]
BARRED = Play(next(c for c in FOLLOWING.cards if c not in FOLLOWING.hand.view(0).legal_cards))
NOTE_FLIGHTS = """() => {
    window.flights = [];
    new MutationObserver(() => flights.push(...document.querySelectorAll("#trick .is-playing")))
        .observe(document.getElementById("trick"), { childList: true, subtree: true });
}"""


class Pointer:
    """Its events carry their own times, so a busy machine can't turn a flick into a drag."""

    def __init__(self, page, kind):
        self.page, self.kind, self.devtools = page, kind, page.context.new_cdp_session(page)

    def press(self, move):
        wait_until_still(self.page)
        self.face = self.page.locator(f"{controls_for(move)[0]} .held__face")
        self.home = self.place()
        self.x, self.y = self.home[0] + 20, self.home[1] + 25
        self.time = self.page.evaluate("performance.timeOrigin + performance.now()")
        self._send("touchStart", "mousePressed", 0)

    def move(self, right, up, milliseconds=400):
        self.x, self.y = self.x + right, self.y - up
        self._send("touchMove", "mouseMoved", milliseconds)
        drawn(self.page)

    def release(self, milliseconds=400):
        self._send("touchEnd", "mouseReleased", milliseconds)
        drawn(self.page)

    def place(self):
        box = self.face.bounding_box()
        return box["x"], box["y"]

    def _send(self, touch, mouse, milliseconds):
        self.time += milliseconds
        point, event = {"x": self.x, "y": self.y}, {"timestamp": self.time / 1000}
        if self.kind == "finger":
            event |= {"type": touch, "touchPoints": [point] * (touch != "touchEnd")}
            self.devtools.send("Input.dispatchTouchEvent", event)
        else:
            event |= {"type": mouse, "button": "left", "clickCount": 1, **point}
            event["buttons"] = int(mouse != "mouseReleased")
            self.devtools.send("Input.dispatchMouseEvent", event)


def has_played(page, move):
    return move in stored_game(page).hand.moves


@pytest.mark.parametrize("kind", ["finger", "mouse"])
def test_a_card_follows_springs_back_and_flies_on(animated_game, kind):
    page = animated_game(FOLLOWING, tap_twice=True, speed="brisk")
    pointer, slot = Pointer(page, kind), page.locator("#slot")
    pointer.press(LEGAL)
    pointer.move(30, 20)
    assert pointer.place() == pytest.approx((pointer.home[0] + 30, pointer.home[1] - 20), abs=1)
    expect(slot).to_have_attribute("data-drag", "near")
    pointer.move(0, 180)
    expect(slot).to_have_attribute("data-drag", "over")
    pointer.move(-30, -200)
    pointer.release()
    wait_until_still(page)
    assert (pointer.place(), stored_game(page)) == (pointer.home, FOLLOWING)
    expect(page.locator("[data-drag], [data-dragged], .is-chosen")).to_have_count(0)

    pointer.press(BARRED)
    pointer.move(0, 200)
    expect(page.locator("[data-drag]")).to_have_count(0)
    pointer.release()
    expect(page.locator("#prompt")).to_contain_text("You must follow suit")
    wait_until_still(page)
    assert pointer.place() == pointer.home

    pointer.press(LEGAL)
    pointer.move(0, 220)
    box, middle = pointer.face.bounding_box(), page.locator("#trick").bounding_box()
    page.evaluate(NOTE_FLIGHTS)
    pointer.release()
    assert has_played(page, LEGAL)
    began = page.evaluate("parseFloat(flights[0].style.getPropertyValue('--from-y'))")
    assert began == pytest.approx(box["y"] + box["height"] / 2 - middle["y"], abs=1)

    put_game(page, FOLLOWING, speed="off")
    pointer.press(LEGAL)
    pointer.move(0, 25, milliseconds=20)
    pointer.move(0, 25, milliseconds=20)
    pointer.release(milliseconds=5)
    settled(page)
    assert has_played(page, LEGAL)
    assert len(stored_game(page).cards) == len(FOLLOWING.cards) - 1

    put_game(page, passing := at_exchange(2))
    for _ in range(2):
        pointer.press(Play(passing.cards[0]))
        pointer.move(0, 200)
        pointer.release()
        expect(page.locator(".is-chosen")).to_have_count(1)


# Only a wait that has been cut short ever ends.
SHORT_WAITS_ONLY = """
    const start = setTimeout;
    window.setTimeout = (run, wait) => (wait > 610 ? 0 : start(run, wait));
"""


def test_the_cloth_and_a_key_hurry_the_trick_which_then_lies_face_up(animated_game):
    page = animated_game(FOLLOWING, script=SHORT_WAITS_ONLY)
    for hurry in (lambda: page.touchscreen.tap(330, 130), lambda: page.keyboard.press("f")):
        put_game(page, FOLLOWING)
        earlier = page.locator("#pile").text_content()
        activate(page, controls_for(LEGAL)[0])
        drawn(page)
        assert page.locator("#pile").text_content() == earlier
        hurry()
        expect(page.locator("#pile")).not_to_have_text(earlier)
        expect(page.locator("#pile .chip")).to_have_count(4)


def test_played_is_help_in_a_match(instant_game):
    page = instant_game(FOLLOWING)
    button(page, "Played").click()
    expect(page.locator(".played__tricks .chip")).to_have_count(len(FOLLOWING.hand.table.plays))
    assert stored_game(page) == FOLLOWING.helped()
