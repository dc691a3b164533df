from browser.playing import button, cards_shown, expect_phase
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
        document.getElementById("watch-step").click();
        counts.push(count());
    }
    return counts;
}"""


def test_a_hand_can_be_stepped_to_its_end_and_leaves_no_trace(instant_game, axe):
    page = instant_game(at_phase("play"), tram=False, viewport=(360, 640))
    held, stored = cards_shown(page), page.evaluate(STORAGE)
    button(page, "Menu").click()
    button(page, "Watch a hand").evaluate(
        "entry => { entry.click(); document.getElementById('watch-pause').click(); }"
    )
    cards, reason = page.locator("#watch .card"), page.locator("#watch-reason")
    expect(cards).to_have_count(52)
    boxes = cards.evaluate_all("all => all.map((card) => card.getBoundingClientRect().toJSON())")
    assert all(0 <= box["x"] <= 360 - 20 and box["y"] < 640 - 80 for box in boxes)

    assert page.evaluate(STEP_TO, 48) == [52, 52, 52, 52, 51, 50, 49, 48]
    expect(page.locator("#trick-cards .card")).to_have_count(4)
    expect(reason).to_contain_text("play")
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


def test_it_plays_itself_slowly_enough_to_read_even_with_speed_off(open_game):
    page = open_game(fresh=True, with_snapshot=True)
    page.clock.install(time=0)
    page.clock.pause_at(60)
    button(page, "Watch a hand").click()
    reason = page.locator("#watch-reason")
    expect(reason).to_contain_text("The Company plays")
    said = [reason.text_content()]
    for _ in range(24):
        page.clock.run_for(500)
        said.append(reason.text_content())
    readings = [said.count(text) for text in dict.fromkeys(said)][:-1]
    assert len(readings) >= 2
    assert min(readings) >= 3

    button(page, "Pause").click()
    page.clock.run_for(60_000)
    assert reason.text_content() == said[-1]
    button(page, "Resume").click()
    page.clock.run_for(1000)
    assert reason.text_content() != said[-1]

    # Leaving while it is paused must not hold up the match that follows.
    button(page, "Pause").click()
    button(page, "Leave").click()
    page.clock.resume()
    button(page, "Deal").click()
    expect_phase(page, "bid")
