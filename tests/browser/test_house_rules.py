"""The first screen, House rules, and a table's link, in the page."""

import re

import pytest
from browser.playing import button, open_menu, pick_from, settled, stored, stored_game
from games import at_phase
from playwright.sync_api import expect

from spades.app.features.deals.link_code import link_to
from spades.app.features.deals.table_link import SharedTable, find_table_link, table_link
from spades.app.play.lineup import LINEUP, Lineup
from spades.app.play.tables.saved import SavedTable
from spades.engine.options import OPTION_TABLE
from spades.engine.ready_made import READY_MADE
from spades.engine.rules import Rules
from spades.engine.variations import VARIATIONS
from spades.ui.browser.dom import markup
from spades.ui.screens.first_screen import start_screen
from tooling.driver import reload, wait_until_started

KITCHEN = READY_MADE["kitchen-table"].rules
NAME = '<img src=x> "Gran’s"'
OUT_OF_VIEW = """(screens) => screens.flatMap((html, index) => {
    document.getElementById("screen").innerHTML = html;
    const body = document.querySelector("main .playbill__body");
    const isWrapped = (row) => row.querySelector("small").getBoundingClientRect().bottom
        <= row.lastChild.getBoundingClientRect().top;
    const isCut = body.scrollHeight > body.clientHeight + 1 || body.scrollWidth > body.clientWidth;
    return isCut || [...body.querySelectorAll(".option")].some(isWrapped) ? [index] : [];
})"""


def chosen(page):
    return LINEUP.read(stored(page, "lineup")).rules


def control(page, role, name):
    return page.locator("#sheet").get_by_role(role, name=name, exact=True)


def follow(page, link):
    page.evaluate("link => { location.hash = link.split('#')[1]; }", link)


def test_the_first_screen_is_all_in_view_whatever_the_table(static_page):
    page = static_page()
    tables = [ready.rules for ready in READY_MADE.values()]
    tables += [Rules(250, pack="joker-deuce", variation=name) for name in VARIATIONS]
    tables += [Rules(1000, blind_six=True, board=True, pack="joker-deuce-deuce", hands=20)]
    screens = [markup(start_screen(Lineup(r), (SavedTable("W" * 40, r),))) for r in tables]
    for width, height in (360, 640), (390, 720), (390, 844), (412, 780), (844, 390), (1280, 800):
        page.set_viewport_size({"width": width, "height": height})
        cut = [tables[index].changed_options() for index in page.evaluate(OUT_OF_VIEW, screens)]
        assert not cut, (width, height)


@pytest.mark.parametrize("action", ["house-rules", "daily"])
def test_a_press_made_before_python_is_ready_is_honored(open_game, action):
    early = f"""addEventListener("DOMContentLoaded", () => {{
        if (!document.querySelector("main") || "ready" in document.documentElement.dataset) return;
        document.querySelector("[name=target][value='300']").click();
        document.querySelector("[data-action={action}]").click();
    }})"""
    page = open_game(ready=False, script=early)
    wait_until_started(page)
    assert chosen(page) == Rules(300)
    if action == "house-rules":
        expect(control(page, "combobox", "Match to")).to_have_text("300")
    else:
        assert stored_game(page).mode.id == "daily"


def test_a_table_is_set_saved_shared_dealt_and_deleted(instant_game, axe):
    page = instant_game(viewport=(360, 640))
    opener = page.get_by_role("button", name="House rules", exact=True)
    opener.click()
    expect(page.locator("#sheet .option")).to_have_count(len(OPTION_TABLE))

    # The reasons that this brings are above the switch, which stays where it was.
    board = control(page, "switch", "Board")
    board.scroll_into_view_if_needed()
    place = board.bounding_box()["y"]
    board.press("Space")
    assert board.bounding_box()["y"] == pytest.approx(place, abs=1)
    expect(board).to_be_focused()
    expect(control(page, "radio", "Whiz")).to_be_disabled()
    cutthroat = control(page, "switch", "Cutthroat")
    expect(cutthroat).to_be_disabled()
    expect(cutthroat).to_have_accessible_description(re.compile("Board needs partners"))
    control(page, "radio", "Safe Harbor").check()
    control(page, "radio", "Jokers").check()
    pick_from(page, "Hand limit", "6")
    ours = Rules(house="safe-harbor", pack="jokers", board=True, hands=6)
    assert chosen(page) == ours

    button(page, "Kitchen table").click()
    assert chosen(page) == KITCHEN
    button(page, "Custom table, not saved").click()
    button(page, "Save this table").click()
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("Give the table a name.")
    page.keyboard.insert_text(NAME)
    page.keyboard.press("Enter")
    expect(button(page, NAME)).to_be_focused()
    expect(button(page, NAME)).to_have_attribute("aria-pressed", "true")
    page.set_viewport_size({"width": 360, "height": 4000})  # axe skips what is scrolled away
    axe(page, "#sheet")
    button(page, "Share").click()
    assert find_table_link(control(page, "textbox", "Link").input_value()) == (ours, NAME)
    button(page, "Close").click()
    expect(opener).to_be_focused()

    reload(page)
    expect(opener).to_have_accessible_description(re.compile(re.escape(NAME)))
    button(page, "Deal").click()
    settled(page)
    game = stored_game(page)
    assert (game.match.rules, game.roster.levels.partner) == (ours, "expert")
    page.locator("#plaque").get_by_text(NAME).click()
    expect(control(page, "heading", NAME)).to_be_visible()
    expect(page.locator(".in-force").first.locator("dt")).to_have_text(
        ["Pack", "House", "Board", "Hand limit"]
    )
    button(page, "Close").click()

    open_menu(page, "New match")
    button(page, "Abandon match").click()
    opener.click()
    button(page, "Quick game").click()
    button(page, "Save this table").click()
    page.keyboard.insert_text(NAME)
    button(page, "Save").click()
    button(page, "Replace").click()
    assert [table["rules"]["hands"] for table in stored(page, "tables")] == [4]
    button(page, f"Delete {NAME}").click()
    button(page, "Delete").click()
    assert stored(page, "tables") is None
    expect(button(page, NAME)).to_have_count(0)


def test_tables_keep_the_target_and_their_names_and_rare_games_unfold(instant_game):
    page = instant_game(viewport=(360, 640))
    follow(page, table_link("", SharedTable(Rules(300, board=True), "Cutthroat")))
    button(page, "Use these rules").click()
    expect(page.locator("#table-words b")).to_have_text("Cutthroat")
    button(page, "House rules").click()
    expect(page.locator("#sheet .house > h3")).to_contain_text(["Ready-made", "Cards", "Game"])
    button(page, "Joker-joker-deuce").click()
    assert chosen(page) == Rules(300, pack="joker-deuce")
    expect(page.get_by_text("With your changes: Match to 300")).to_be_visible()
    button(page, "Standard").click()

    words = page.locator("#rule-cutthroat-title")
    words.scroll_into_view_if_needed()
    place = words.bounding_box()
    page.mouse.click(place["x"] + 5, place["y"] + 5)
    expect(control(page, "switch", "Cutthroat")).to_be_checked()
    expect(button(page, "Cutthroat")).to_have_attribute("aria-pressed", "false")

    expect(control(page, "radio", "Crawl")).to_have_count(0)
    button(page, "More games").press("Enter")
    expect(button(page, "More games")).to_be_focused()
    control(page, "radio", "Crawl").check()
    button(page, "More games").click()
    expect(control(page, "radio", "Crawl")).to_be_checked()
    expect(control(page, "radio", "Frizz")).to_have_count(0)


def test_accents_in_a_name_are_set_in_the_games_own_type(instant_game):
    page, name = instant_game(), "Zoë Muñoz’s Œuvre, été"
    follow(page, table_link("", SharedTable(KITCHEN, name)))
    expect(control(page, "heading", name)).to_be_visible()
    page.evaluate("document.fonts.ready.then(() => {})")
    devtools = page.context.new_cdp_session(page)
    root = devtools.send("DOM.getDocument")["root"]["nodeId"]
    devtools.send("CSS.enable")
    heading = devtools.send("DOM.querySelector", {"nodeId": root, "selector": ".nameplate h3"})
    fonts = devtools.send("CSS.getPlatformFontsForNode", heading)["fonts"]
    devtools.detach()
    assert {font["isCustomFont"] for font in fonts} == {True}


def test_a_link_offers_its_rules_and_leaves_the_match_alone(instant_game, axe):
    game = at_phase("play")
    page, link = instant_game(game), table_link("", SharedTable(KITCHEN, NAME))
    follow(page, link)
    expect(control(page, "heading", NAME)).to_be_visible()
    axe(page, "#sheet")
    assert (stored(page, "lineup"), stored(page, "tables"), "#" in page.url) == (None, None, False)
    button(page, "Save this table").click()
    button(page, "Save").click()
    expect(page.get_by_text("One of your saved tables")).to_be_visible()
    button(page, "Use these rules").click()
    assert (chosen(page), stored_game(page)) == (KITCHEN, game)

    open_menu(page, "Open a deal")
    for text, shown in (link[:-9], "The link is cut short"), (link, "A shared table"):
        page.get_by_role("textbox").fill(text)
        button(page, "Open").click()
        expect(page.locator("#sheet")).to_contain_text(shown)
    button(page, "Close").click()
    page.wait_for_function("() => !history.state?.sheet")

    for bad, cause in (link_to("", "table", 2, b"\0\0"), "newer version"), (link[:-9], "cut short"):
        follow(page, bad)
        expect(page.locator("#notices")).to_contain_text(cause)
    button(page, "Dismiss").click()
