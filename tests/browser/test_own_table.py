"""The cloth and the card back, a regular's first screen, the word about help, and Keys."""

from browser.layout import layout_faults
from browser.loading import HOLD_PYTHON
from browser.playing import TALL, button, open_menu, put_game, stored
from games import at_phase, text_of
from playwright.sync_api import expect

from spades.app.features.statistics.totals import STATISTICS, Statistics
from tooling.driver import wait_for

LOOK = """() => ({
    weave: getComputedStyle(stage).backgroundImage.match(/[\\w-]+\\.svg/)[0],
    back: document.documentElement.dataset.back,
    rules: document.querySelector(".rules").checkVisibility(),
    top: document.querySelector(".table-row").getBoundingClientRect().top,
})"""
FITS = """() => {
    const body = document.querySelector("main .playbill__body");
    return body.scrollHeight <= body.clientHeight + 1;
}"""


def test_a_regulars_first_screen_is_the_same_before_python_starts(open_game, axe):
    totals = text_of(STATISTICS, Statistics().with_hand(at_phase("over")))
    page = open_game(storage={STATISTICS.key: totals}, viewport=TALL)
    open_menu(page, "Table settings")
    page.get_by_role("radio", name="Walnut").check()
    page.get_by_role("radio", name="Peacock").check()
    axe(page, "#sheet")
    button(page, "Close").click()
    look = page.evaluate(LOOK)
    assert look == {
        "weave": "cloth-walnut.svg",
        "back": "peacock",
        "rules": False,
        "top": look["top"],
    }
    axe(page)

    page.goto("about:blank")
    page = open_game(beside=page, script=HOLD_PYTHON, ready=False, viewport=TALL)
    page.evaluate("document.fonts.ready")
    assert page.evaluate(LOOK) == look
    page.evaluate("letPythonStart()")
    wait_for(page, "data-ready")
    assert page.evaluate(LOOK) == look

    assert not layout_faults(page, "a regular's", [(568, 320), (375, 553)])
    assert page.evaluate(FITS)
    page.get_by_text("Rules", exact=True).click()
    expect(page.locator(".rules")).to_be_visible()
    page.get_by_role("button", name="No rank yet").click()
    expect(page.get_by_role("dialog", name="Rating")).to_be_visible()


def test_only_the_first_help_is_explained(instant_game):
    page = instant_game(at_phase("play"))
    notice = page.get_by_text("A helped hand earns no rating or honor.")
    button(page, "Undo").click()
    expect(notice).to_be_visible()
    assert stored(page, "help-explained") is True

    put_game(page, at_phase("play"))
    button(page, "Hint").click()
    expect(page.locator("#hand .is-hinted")).to_have_count(1)
    expect(notice).to_have_count(0)


def test_a_touch_screen_lists_keys_once_one_has_been_pressed(animated_game):
    page = animated_game()
    open_menu(page, "More")
    expect(button(page, "Export")).to_be_visible()
    expect(button(page, "Keys")).to_have_count(0)
    page.keyboard.press("Escape")
    page.keyboard.press("m")
    button(page, "More").press("Space", delay=400)
    expect(button(page, "Keys")).to_be_visible()
