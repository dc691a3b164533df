"""Copy deal details, Open a deal, and links."""

from browser.playing import (
    PREFIX,
    button,
    open_menu,
    put_game,
    settled,
    stored,
    stored_game,
    take_turn,
)
from games import at_phase, saved
from mangling import PASTINGS
from playwright.sync_api import expect

from spades.app.features.deals.details import deal_details
from spades.app.features.deals.link import deal_link
from spades.app.features.deals.shared import SharedDeal
from spades.app.storage.store import wrap

CLIPBOARD = """if (navigator.clipboard) navigator.clipboard.writeText = async (text) => {
    if (window.isRefused) throw new DOMException("Refused", "NotAllowedError");
    window.copied = text;
};"""


def test_copying_and_opening(instant_game, site, axe):
    game = at_phase("play")
    page = instant_game(at_phase("blind", house="safe-harbor"), script=CLIPBOARD)
    open_menu(page, "More")
    expect(button(page, "Copy deal details")).to_have_count(0)
    put_game(page, at_phase("summary"))
    button(page, "Copy deal details").click()
    expect(page.locator("#copy-status")).to_have_text("Copied.")
    assert page.evaluate("copied") == deal_details(at_phase("summary"), site.url)
    assert not stored_game(page).is_helped
    button(page, "Close").click()

    put_game(page, game)
    page.evaluate("window.isRefused = true")
    open_menu(page, "Copy deal details")
    expect(page.locator("#sheet")).to_contain_text("will count as helped")
    assert stored_game(page) == game
    button(page, "Copy anyway").click()
    expect(page.locator("#copy-status")).to_contain_text("refused")
    text = page.evaluate(
        "(box => box.value.slice(box.selectionStart, box.selectionEnd))(document.activeElement)"
    )
    assert text == deal_details(game, site.url)
    assert stored_game(page) == game.helped()
    button(page, "Close").click()

    match = stored(page, "match")
    open_menu(page, "Open a deal")
    box = page.get_by_role("textbox", name="Paste a deal")
    box.fill(text.replace("Standard game", "<img src=x game"))
    button(page, "Open").click()
    expect(page.get_by_role("alert")).to_have_text("'<img src=x game' is not a rule of this game.")
    axe(page, "#sheet")
    box.fill(PASTINGS["refilled, then quoted"](text.upper()))
    button(page, "Open").click()
    assert settled(page) == "bid"
    assert (stored_game(page).mode.id, stored_game(page).hand.deal) == ("opened", game.hand.deal)
    assert stored(page, "match") == match


def test_a_link_in_the_address_bar(open_game, site):
    first, second = (SharedDeal.of(at_phase("bid", variation=name)) for name in ("whiz", "frill"))
    match = at_phase("play")
    page = open_game(storage=saved(match), query="speed=off" + deal_link("", first).upper())
    assert settled(page) == "bid"
    assert SharedDeal.of(stored_game(page)) == first
    assert page.url == site.url + "?speed=off"

    page.evaluate("hash => location.hash = hash", deal_link("", second)[:-4])
    expect(page.locator("#notices")).to_contain_text("The link is cut short.")
    button(page, "Menu").click()
    page.evaluate("hash => location.hash = hash", deal_link("", second))
    expect(page.locator("#notices")).not_to_contain_text("cut short")
    expect(page.locator("#sheet")).to_be_hidden()
    assert SharedDeal.of(stored_game(page)) == second

    settled(page)
    take_turn(page)
    settled(page)
    begun = stored_game(page)
    page.evaluate("hash => location.hash = hash", deal_link("", second))
    expect(page.locator("#announcer")).to_contain_text("as you left it")
    page.evaluate("hash => location.hash = hash", deal_link("", first))
    button(page, "Cancel").wait_for()
    button(page, "Cancel").click()
    assert stored_game(page) == begun

    open_menu(page, "Today’s deal")
    open_menu(page, "Back to the opened deal")
    expect(page.locator("#notices")).to_contain_text("You are back in the opened deal.")
    open_menu(page, "Back to the match")
    assert stored_game(page) == begun
    button(page, "Leave").click()
    assert stored_game(page) == match

    open_menu(page, "Replay this deal")
    assert stored_game(page) == match
    button(page, "Replay").click()
    assert stored_game(page).is_helped


def test_a_newer_link_is_kept_and_opens_once_it_can_be_read(open_game, reload):
    shared = SharedDeal.of(at_phase("bid"))
    link = deal_link("", shared)
    newer = link.replace("#deal-2-", "#deal-99-")
    page = open_game(query="speed=off" + newer)
    expect(page.locator("#notices")).to_contain_text("needs a newer version")
    button(page, "Update").click()
    expect(page.locator("#notices")).to_contain_text("No newer version could be fetched")
    assert (page.evaluate("location.hash"), stored(page, "waiting-deal")) == (newer, newer)

    # As a version that reads it would find things, launched from the Home Screen.
    page.evaluate(
        "([key, text]) => localStorage[key] = text", [PREFIX + "waiting-deal", wrap(link)]
    )
    page.evaluate("history.replaceState(null, '', location.search)")
    reload(page)
    assert (SharedDeal.of(stored_game(page)), stored(page, "waiting-deal")) == (shared, None)
