"""Honors, from the hand that earns one to the wall."""

from app.test_honors import about_to_finish, example
from browser.playing import button, play_hand
from playwright.sync_api import expect

from spades.app.honors.feats import HONORS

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
