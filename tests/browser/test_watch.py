"""Watch a hand in the page. Its pace is tested on a fake clock, in tests/app/test_watch.py."""

from browser.playing import button, cards_shown, expect_phase, hurried
from games import at_phase
from playwright.sync_api import expect

# Everything stored but the copies of screens that the loader shows.
STORAGE = """() => Object.fromEntries(
    Object.entries(localStorage).filter(([key]) => !/:(still|cover)$/.test(key)))"""
# Press Step until this many cards are left, and return how many there were after each press.
STEP_TO = """(left) => {
    const count = () => document.querySelectorAll("#watch .card").length;
    const counts = [];
    while (count() > left && counts.length < 60) {
        document.getElementById("tool-watch-step").click();
        counts.push(count());
    }
    return counts;
}"""


def test_a_hand_can_be_stepped_to_its_end_and_leaves_no_trace(instant_game, axe):
    page = instant_game(at_phase("play"), tram=False, viewport=(360, 640))
    held, stored = cards_shown(page), page.evaluate(STORAGE)
    button(page, "Menu").click()
    button(page, "Watch a hand").evaluate(
        "entry => { entry.click(); document.getElementById('tool-watch-pause').click(); }"
    )
    cards, reason = page.locator("#watch .card"), page.locator("#watch-reason")
    expect(cards).to_have_count(52)
    boxes = cards.evaluate_all("all => all.map((card) => card.getBoundingClientRect().toJSON())")
    assert all(0 <= box["x"] <= 360 - 20 and box["y"] < 640 - 80 for box in boxes)

    assert page.evaluate(STEP_TO, 48) == [52, 52, 52, 52, 51, 50, 49, 48]
    expect(page.locator("#trick-cards .card")).to_have_count(4)
    expect(reason.locator(".chip")).to_have_count(1)
    axe(page)
    assert page.evaluate(STEP_TO, 0) == list(reversed(range(48)))
    button(page, "Step").click()
    expect_phase(page, "summary")

    button(page, "Leave").click()
    expect_phase(page, "play")
    assert cards_shown(page) == held
    assert page.evaluate(STORAGE) == stored
    expect(button(page, "Step")).to_have_count(0)


def test_it_opens_with_animation_on_and_pause_at_hand(animated_game):
    page = animated_game()
    button(page, "Watch a hand").click()
    expect(button(page, "Pause")).to_be_focused()
    expect(page.locator("#watch .card")).to_have_count(52)


def test_it_says_each_reason_and_can_be_paused_resumed_and_left(instant_game):
    page = instant_game(script=hurried(10))
    button(page, "Watch a hand").evaluate(
        "entry => { entry.click(); document.getElementById('tool-watch-pause').click(); }"
    )
    reason, announcer = page.locator("#watch-reason"), page.locator("#announcer")
    expect(announcer.locator("p").last).to_contain_text("An understudy")
    page.wait_for_timeout(800)
    expect(reason).to_contain_text("The Company plays")
    button(page, "Step").click()
    expect(reason).to_contain_text("bid")
    first = reason.text_content()
    assert announcer.locator("p").last.text_content() in first

    button(page, "Resume").click()
    expect(reason).not_to_have_text(first)
    button(page, "Pause").click()
    button(page, "Leave").click()
    button(page, "Deal").click()
    expect_phase(page, "bid")
