"""The second half of a double press does nothing, with animation on."""

import time
from pathlib import Path

import pytest
from browser.covering import Keys
from browser.insides import expose_read_storage
from browser.playing import (
    PREFIX,
    activate,
    button,
    cards_shown,
    controls_for,
    put_game,
    settled,
    stored_game,
)
from games import at_phase, find_game, play_on, saved
from playwright.sync_api import expect

from spades.bots import choose

CRAWLER = Path(__file__).with_name("double_presses.js").read_text(encoding="utf-8")
SETTINGS = {"speed": "brisk", "cover_fullscreen": False}
# Browsers stop following a page that changes its history this often.
NO_HISTORY = "history.pushState = history.go = () => {};"
MID_HAND = find_game(lambda game: game.phase == "play" and len(game.cards) == 9)
LAST_SUMMARY = find_game(lambda game: game.phase == "summary" and game.match.is_over, target=300)


def after_a_trick(game):
    return play_on(play_on(play_on(play_on(game))))


TWO_LEADS = find_game(
    lambda game: (
        game.phase == "play" and not game.hand.table.plays and after_a_trick(game).phase == "play"
    )
)
# Points of the hand at which a finger would touch what a selector names.
SPOTS = """(selector) => {
    const { top, bottom } = document.getElementById("hand").getBoundingClientRect();
    const spots = [];
    for (let y = Math.round(top); y < bottom; y += 15) for (let x = 0; x < innerWidth; x += 5)
        if (document.elementFromPoint(x, y)?.closest(selector)) spots.push({ x, y });
    return spots;
}"""
# Each screen, and the controls that lead to it.
SCREENS = [
    (MID_HAND, []),
    (None, []),
    (None, ["watch"]),
    (at_phase("blind", blind_nil=True), []),
    (at_phase("suit", variation="naughty-whiz"), []),
    (at_phase("bid"), []),
    (at_phase("pass", blind_nil=True), []),
    (LAST_SUMMARY, []),
    (LAST_SUMMARY.continued(), []),
]


def press_twice(page, screens, by_key, sheets=None):
    expose_read_storage(page)
    notes = []
    for game, opening in screens:
        start = {"saves": saved(game, **SETTINGS), "prefix": PREFIX, "opening": opening}
        known = list({note["place"] for note in notes})
        notes += page.evaluate(CRAWLER, start | {"known": known, "sheets": sheets, "byKey": by_key})
    return notes


def check_second_presses(notes, least):
    """None acted on a control other than the first's, and at least so many met one."""
    met_another = [note for note in notes if note["second"] not in ("", note["first"])]
    assert [note for note in met_another if note["acted"]] == []
    assert len(met_another) >= least


def test_the_controls_of_a_few_screens(open_game, sample):
    page = open_game(query="", script=NO_HISTORY)
    screens = [SCREENS[0], *sample(SCREENS[1:], 2)]
    tapped = press_twice(page, screens, by_key=False, sheets=["Menu", "Start a new match?"])
    assert "Menu" in {note["place"] for note in tapped}
    check_second_presses(tapped, 3)
    check_second_presses(press_twice(page, screens[1:], by_key=True), 1)


@pytest.mark.long
def test_every_control_of_every_screen(open_game):
    page = open_game(query="", script=NO_HISTORY)
    tapped = press_twice(page, SCREENS, by_key=False)
    sheets = {note["place"] for note in tapped}
    assert {"Menu", "Table settings", "Start a new match?", "Review", "Glossary (guide)"} <= sheets
    assert {"rule-board", "rule-variation whiz"} <= {note["first"] for note in tapped}
    for notes in tapped, press_twice(page, [*SCREENS, (MID_HAND, ["menu"])], by_key=True):
        check_second_presses(notes, 6)
        repeated = {note["first"] for note in notes if note["acted"]}
        assert repeated >= {"undo", "watch-step"}
        assert not repeated & {"classic", "tram", "watch-pause", "sheet-back", "rule-board"}


class Finger:
    """Real touches that carry chosen times."""

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)
        self._at = time.time()

    def tap(self, point, after=1000):
        self._at += after / 1000
        for kind, points, held in (("touchStart", [point], 0), ("touchEnd", [], 0.04)):
            touch = {"type": kind, "touchPoints": points, "timestamp": self._at + held}
            self._session.send("Input.dispatchTouchEvent", touch)


def spot_on(control):
    """A little off its center, where a finger might land."""
    control.hover()  # waits for it to stand still
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2 + 4, "y": box["y"] + box["height"] / 2 + 4}


def test_real_touches_and_keys(animated_game):
    blind = at_phase("blind", blind_nil=True)
    page = animated_game(blind, **SETTINGS)
    finger = Finger(page)
    spot = spot_on(button(page, "Look at my cards"))
    finger.tap(spot)
    expect(page.locator("main")).to_have_attribute("data-phase", "bid")
    looked = stored_game(page)
    spot_on(page.locator("[data-bid]").first)
    assert page.evaluate("({x, y}) => 'bid' in document.elementFromPoint(x, y).dataset", spot)
    finger.tap(spot, after=120)
    assert stored_game(page) == looked
    finger.tap(spot, after=300)
    page.wait_for_selector("#sheet[open], main:not([data-phase=bid])")

    # With Speed off the next turn has come by the second tap, and a playable card is there.
    activate(page, "[data-action=sheet-close]")
    put_game(page, after_a_trick(TWO_LEADS), speed="off")
    later = page.evaluate(SPOTS, ".is-legal")
    put_game(page, TWO_LEADS, speed="off")
    lead = controls_for(choose("standard", TWO_LEADS.hand.view(0)))[0]
    spots = [spot for spot in page.evaluate(SPOTS, lead) if spot in later]
    spot = spots[len(spots) // 2]
    finger.tap(spot)
    assert (settled(page), len(cards_shown(page))) == ("play", 12)
    finger.tap(spot, after=120)
    assert len(cards_shown(page)) == 12
    finger.tap(spot, after=300)
    assert len(cards_shown(page)) == 11

    keys = Keys(page)
    for key in ("Enter", " "):
        put_game(page, LAST_SUMMARY, **SETTINGS)
        page.focus("[data-action=next-hand]")
        keys.press(key)
        expect(button(page, "Play again")).to_be_focused()
        keys.press(key, after=120)
        assert settled(page) == "over"
    keys.press(" ", after=300)
    assert settled(page) == "bid"
