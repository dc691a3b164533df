"""Honors, from the hand that earns one to the wall."""

from app.test_honors import about_to_finish, example
from browser.layout import FIND_FAULTS
from browser.playing import activate, button, open_menu, play_hand, stored
from keeping import SAVES
from playwright.sync_api import expect

from spades.app.features.honors.feats import HONORS

SPILLING = """(bills) => bills.filter((bill) => {
    const frame = bill.querySelector(".bill__picture").getBoundingClientRect();
    return [...bill.querySelectorAll("img")].some((art) => art.offsetHeight > frame.height);
}).map((bill) => bill.id)"""


def test_a_new_honor_is_mentioned_and_leads_to_its_place_on_the_wall(instant_game, axe):
    page = instant_game(about_to_finish(example("ten")), viewport=(360, 640))
    play_hand(page)
    button(page, "New honor: Great Expectations Make a contract of ten or more.").click()
    expect(page.locator(".bill")).to_have_count(len(HONORS))
    expect(page.locator(".is-earned h3")).to_have_text("Great Expectations")
    expect(page.locator(".is-earned")).to_be_in_viewport()
    assert page.locator(".bill").evaluate_all(SPILLING) == []
    axe(page, "#sheet")


def test_a_win_has_its_honors_on_the_result_and_an_import_leaves_them(instant_game):
    page = instant_game(about_to_finish(example("master")))
    play_hand(page)
    activate(page, "[data-action=next-hand]")
    expect(page.locator(".playbill--result .honor-news")).to_contain_text("Command Performance")
    for width, height in (320, 568), (568, 320), (390, 720):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(FIND_FAULTS) == []

    earned = stored(page, "honors")
    with page.expect_file_chooser() as chooser:
        open_menu(page, "Import")
    chooser.value.set_files(SAVES / "format-1-backup.json")
    expect(page.locator("#sheet")).to_contain_text("Only your honors stay")
    button(page, "Replace").click()
    expect(page.locator("#notices")).to_contain_text("has been imported")
    assert stored(page, "honors") == earned
