"""Pressing Intermission's keys with exact timing, and telling whether the game is hidden."""

import time

from playwright.sync_api import expect

CODES = {"`": "Backquote", "\\": "Backslash", " ": "Space"}
KEY_CODES = {"Escape": 27, "Enter": 13, " ": 32}
CALM_MS = 550  # Longer than a nervous press or a double Escape.

SEEN = """() => {
    const cover = document.getElementById("intermission");
    const [right, bottom] = [innerWidth - 2, innerHeight - 2];
    const points = [[1, 1], [right, 1], [right / 2, bottom / 2], [1, bottom], [right, bottom]];
    return {
        onTop: points.every((point) => cover.contains(document.elementFromPoint(...point))),
        gameHidden: getComputedStyle(document.querySelector("main")).visibility === "hidden",
        retitled: !document.title.includes("Spades"),
        dullIcon: document.querySelector("link[rel=icon]").href.startsWith("data:"),
    };
}"""


def is_covered(page):
    """No waiting: the cover must be up by the time that the press has been handled."""
    seen = page.evaluate(SEEN)
    assert len(set(seen.values())) == 1, seen
    return seen["onTop"]


def expect_full_screen(page, is_on):
    page.wait_for_function("on => Boolean(document.fullscreenElement) === on", arg=is_on)


def resume(page):
    page.wait_for_timeout(CALM_MS)
    page.locator("#intermission > button", has_text="Resume").click()
    expect(page.locator("#intermission")).to_be_hidden()


class Keys:
    """Real key events that carry chosen times, so a busy machine can't stretch a double press."""

    def __init__(self, page):
        self.page = page
        self.at = time.time()
        self._session = page.context.new_cdp_session(page)

    def press(self, key, *, after=None, code=None, repeat=False):
        """Press `after` milliseconds after the last press, or else calmly."""
        if after is None:
            self.page.wait_for_timeout(CALM_MS)
        self.at = time.time() if after is None else self.at + after / 1000
        # A time that is ahead of the clock would shorten the calm before the next press.
        self.page.wait_for_timeout(max(self.at - time.time(), 0) * 1000)
        event = {"key": key, "code": code or CODES.get(key, key), "timestamp": self.at}
        if key in KEY_CODES:
            event["windowsVirtualKeyCode"] = KEY_CODES[key]
        text = "\r" if key == "Enter" else key if len(key) == 1 else ""
        down = {"type": "keyDown", "autoRepeat": repeat, "text": text}
        for half in (down, {"type": "keyUp"}):
            self._session.send("Input.dispatchKeyEvent", event | half)

    def twice(self, key, gap=150):
        self.press(key)
        self.press(key, after=gap)
