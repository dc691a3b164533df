from browser.loading import HOLD_PYTHON
from browser.playing import activate, button, open_menu, settled, stored
from browser.staging import play_card
from games import saved
from playwright.sync_api import expect
from scenarios import on_the_brink_of

from tooling import driver

REVERSE = """
import js
from spades.ui import main
main.FEATURES = main.FEATURES[::-1]
js.document.documentElement.hasAttribute("data-ready")
"""
# Queues the code for the moment that Python starts, and only then lets it start.
RUN_FIRST = """async (source) => {
    const { starting } = await import(document.querySelector("script[src$='loader.js']").src);
    const result = starting.then((python) => python.runPython(source));
    letPythonStart();
    return result;
}"""


def test_the_page_works_with_its_features_installed_in_reverse(open_game):
    game = on_the_brink_of("nil made")
    storage = saved(game, tram=False, speed="brisk", cover_fullscreen=False)
    page = open_game(query="", storage=storage, script=HOLD_PYTHON, ready=False)
    was_too_late = page.evaluate(RUN_FIRST, REVERSE)
    assert was_too_late is False
    driver.wait_until_started(page)

    button(page, "Sound").click()
    play_card(page, game)
    assert settled(page) == "summary"
    expect(page.get_by_role("log")).to_contain_text("You play the")
    expect(button(page, "Review")).to_be_visible()
    page.wait_for_function("() => Object.values(localStorage).join().includes('ledger')")

    open_menu(page, "Table settings")
    expect(page.get_by_role("switch", name="Go full screen")).to_be_attached()
    page.keyboard.press("`")
    expect(page.locator("#intermission table")).to_be_visible()
    activate(page, "#intermission > button")
    button(page, "Close").click()
    button(page, "Next hand").click()
    assert settled(page) == "bid"
    assert stored(page, "history")
    open_menu(page, "Watch a hand")
    expect(page.locator("#watch .card")).to_have_count(52)
    expect(page.locator("#notices")).to_be_empty()
