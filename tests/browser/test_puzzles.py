from browser.playing import (
    activate,
    button,
    cards_shown,
    controls_for,
    expect_phase,
    open_menu,
    stored,
)
from games import at_phase
from playwright.sync_api import expect
from puzzles import LIBRARY


def test_a_puzzle_is_solved_offline_and_the_match_waits(instant_game, axe):
    page = instant_game(at_phase("play"), viewport=(360, 640))
    held, match = cards_shown(page), stored(page, "match")
    first, second, *_ = (entry for entry in LIBRARY if entry.theme == "covering")
    page.context.set_offline(True)
    open_menu(page, "Puzzles")
    covering = page.locator("[data-theme=covering]")
    expect(covering).to_contain_text("0 of")
    axe(page)
    covering.click()
    button(page, "Solve a puzzle").click()
    expect(button(page, "Hint")).to_have_count(0)

    activate(page, *controls_for(first.mined().puzzle().best))
    expect(page.locator("#coach")).to_contain_text("Right!")
    expect(button(page, "Next puzzle")).to_be_focused()
    page.keyboard.press("Enter")
    activate(page, *controls_for(second.mined().puzzle().tempting))
    expect(page.locator("#coach")).to_contain_text("Not quite.")
    button(page, "Played").click()
    expect(page.get_by_role("dialog")).to_contain_text("Still in the other hands")
    button(page, "Close").click()

    button(page, "Leave").click()
    expect_phase(page, "play")
    assert (cards_shown(page), stored(page, "match")) == (held, match)
    progress = stored(page, "puzzles")
    assert (progress["solved"], [*progress["missed"]]) == ([first.id], [second.id])
