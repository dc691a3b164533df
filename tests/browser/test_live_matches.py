"""Whole live matches in separate profiles, with animation on, over two real relays on loopback."""

from contextlib import ExitStack
from dataclasses import replace

import pytest
from browser.playing import button, cards_shown, expect_phase, open_menu, stored
from games import text_of
from playwright.sync_api import expect

from spades.app.play.lineup import LINEUP, Levels, Lineup
from spades.app.play.profile import PROFILE, Profile
from spades.app.play.settings import SETTINGS, Settings
from spades.engine.ready_made import READY_MADE
from spades.engine.rules import Rules
from tooling import driver
from tooling.loopback_relay import loopback_relay
from tooling.site import assemble

pytestmark = pytest.mark.long

# Presses whatever the screen asks for. It stops on its turn once it holds only so many cards.
PLAY = """(left) => {
    clearInterval(window.player);
    const controls = {
        six: "[data-action=look]",
        bid: "[data-bid='3'], [data-contract='6']",
        play: "#hand [data-card]:not([aria-disabled=true])",
        summary: "[data-action=next-hand]",
    };
    window.player = setInterval(() => {
        const { phase } = document.querySelector("main").dataset;
        const isDone = document.querySelectorAll("#hand [data-card]").length <= left;
        const find = (selector) => document.querySelector(selector);
        if (phase in controls && !(phase === "play" && isDone))
            (find(controls[phase]) ?? find("[data-bid]"))?.click();
    }, 100);
}"""


class Table:
    def __init__(self, open_game, site, relays):
        self._open_game, self._site, self.relays = open_game, site, relays
        self.pages, self._link = [], ""

    def seat(self, rules, opener, *guests):
        page = self._launch(opener, {LINEUP: Lineup(rules, Levels("standard", "standard"))})
        for name in ("Play with people", "Open a table", "QR code"):
            button(page, name).click()
        self._link = page.get_by_label("The table’s link").input_value()
        button(page, "Close").click()
        for guest in guests:
            expect(self.knock(guest).locator("main")).to_contain_text("You have a seat.")
        button(page, "Start").click()
        return list(self.pages)

    def knock(self, name):
        page = self._launch(name, {})
        button(page, "Join").click()
        return page

    def _launch(self, name, values):
        values |= {PROFILE: Profile(name), SETTINGS: Settings(speed="brisk")}
        storage = {each.key: text_of(each, value) for each, value in values.items()}
        options = {"site": self._site, "fresh": True, "with_snapshot": True, "real_date": True}
        query = self._link.removeprefix(self._site.url)
        self.pages.append(self._open_game(storage=storage, query=query, **options))
        return self.pages[-1]


@pytest.fixture
def table(open_game, own_host, page_errors):
    with ExitStack() as first, ExitStack() as second:
        urls = tuple(relay.enter_context(loopback_relay()) for relay in (first, second))
        table = Table(open_game, own_host.publish(assemble(relays=urls)[1]), (first, second))
        yield table
        for page in table.pages:
            page.close()
    # The browser logs each attempt to reach a relay that has been killed.
    page_errors[:] = [error for error in page_errors if not error.startswith("WebSocket conn")]


def wait_for_turn(page, cards):
    is_there = """(cards) => document.querySelector("main").dataset.phase === "play"
        && document.querySelectorAll("#hand [data-card]").length === cards"""
    page.wait_for_function(is_there, arg=cards, polling=200)


def finish(pages):
    """Play the match out, and return its score sheet, which must be the same on every device."""
    for page in pages:
        page.evaluate(PLAY, 0)
    for page in pages:
        page.wait_for_selector("main[data-phase=over]", timeout=4 * driver.PATIENCE_MS)
        # The result can be reached while the last hand is still being checked.
        expect(page.locator("#live-waiting")).to_contain_text("A new match starts")
    sheet, *others = (
        stored(page, "live-table")["table"]["sitting"]["score_sheet"] for page in pages
    )
    assert all(other == sheet for other in others)
    return [(line["verdict"], *(one["name"] for one in line["blamed"])) for line in sheet["lines"]]


def test_two_partners_play_the_computer_and_play_again(table):
    ann, ben = pages = table.seat(Rules(hands=2, lose_at="never"), "Ann", "Ben")
    assert set(finish(pages)) == {("checked",)}
    open_menu(ben, "Statistics")
    expect(ben.locator(".live-record").get_by_role("row", name="Ann")).to_contain_text("of 1")
    button(ben, "Close").click()
    for page in pages:
        page.evaluate("clearInterval(player)")
        button(page, "Play again").click()
    expect(ann.locator("#cloth")).to_contain_text("Hand 1 of 2")


def test_three_people_play_at_the_kitchen_table(table):
    rules = replace(READY_MADE["kitchen-table"].rules, hands=2)
    assert set(finish(table.seat(rules, "Ann", "Ben", "Cy"))) == {("checked",)}


def test_four_people_outlast_reloads_a_dead_relay_a_leaver_and_a_latecomer(table):
    ann, ben, cy, dee = table.seat(Rules(hands=2, lose_at="never"), "Ann", "Ben", "Cy", "Dee")
    for page, left in ((ann, 10), (ben, 12), (cy, 7), (dee, 0)):
        page.evaluate(PLAY, left)
    for page, left in ((ben, 12), (ann, 10)):
        wait_for_turn(page, left)
        cards = cards_shown(page)
        driver.reload(page)
        expect_phase(page, "play")
        assert cards_shown(page) == cards
        table.relays[0].close()
        page.evaluate(PLAY, 0)
    wait_for_turn(cy, 7)
    ann.evaluate(PLAY, 12)
    button(cy, "Leave").click()
    button(cy, "Leave for good").click()
    wait_for_turn(ann, 12)

    eve = table.knock("Eve")
    button(ann, "Answer").click()
    button(ann, "Let in, to Earl’s seat").click()
    expect(eve.locator("main")).to_contain_text("You’re in")
    assert finish([ann, ben, dee, eve])[:3] == [("abandoned", "Cy"), ("checked",), ("checked",)]
    expect(eve.locator(".live-notes")).to_contain_text("Cy left before the last card.")
