"""Teach me in the page. Every line of every lesson is walked in tests/app/test_lessons.py."""

from browser.playing import activate, button, cards_shown, open_menu, settled, stored
from games import at_phase, find_game
from playwright.sync_api import expect

from spades.app.features.lessons.course import COURSE
from spades.app.features.lessons.first_match import hand_count
from spades.app.features.lessons.script import Task
from spades.engine.moves import NIL
from spades.engine.pack import Pack

DOTTIE = 2
AFTER_DOTTIES_NIL = find_game(lambda g: g.phase == "bid" and g.hand.table.bids[DOTTIE] == NIL)


def test_a_lesson_is_taken_by_keys_alone_over_a_match_that_waits(instant_game, axe):
    page = instant_game(at_phase("play"), viewport=(360, 640))
    held, match, words = cards_shown(page), stored(page, "match"), page.locator(".coach__text")
    open_menu(page, "Teach me")
    button(page, "3 Bidding").press("Enter")
    axe(page, "#coach")
    for step in (step for exercise in COURSE[2].exercises for step in exercise.steps):
        expect(words).to_have_text(step.text)
        if isinstance(step, Task):
            page.keyboard.type("13")
            expect(words).to_have_text(step.otherwise)
        page.keyboard.press(step.right if isinstance(step, Task) else "Enter")

    expect(page.locator(".coach__title")).to_contain_text("Lesson 4")
    button(page, "Lessons").click()
    expect(button(page, "3 Bidding Done")).to_be_visible()
    button(page, "Skip this lesson").click()
    expect(page.locator(".coach__title")).to_contain_text("Lesson 5")
    button(page, "Lessons").click()
    button(page, "Back to the match").click()
    assert (settled(page), cards_shown(page), stored(page, "match")) == ("play", held, match)
    expect(page.locator("#coach")).to_be_hidden()


def test_a_lesson_raises_the_cards_that_it_speaks_of_and_gives_its_own_hint(instant_game):
    page = instant_game()
    button(page, "Teach me").click()
    button(page, "3 Bidding").click()
    for step in COURSE[2].exercises[0].steps:
        if isinstance(step, Task):
            break
        expect(page.locator("#hand .is-chosen")).to_have_count(len(step.raised.split()))
        button(page, "Next").click()
    button(page, "Hint").click()
    expect(page.locator(".coach__text")).to_have_text(f"Bid {step.right}.")
    expect(page.locator("#coach")).not_to_contain_class("coach--correction")


def test_the_word_on_covering_gives_way_to_a_warning(instant_game):
    page = instant_game(AFTER_DOTTIES_NIL, warn_me=True)
    activate(page, '[data-bid="13"]')
    expect(button(page, "Take it back")).to_be_visible()
    activate(page, "#tool-classic")  # which draws the table again
    button(page, "Take it back").click()
    expect(page.locator("#coach")).to_contain_text("Cover me")


def test_a_first_match_counts_the_hand_and_has_a_word_on_covering(instant_game):
    page = instant_game(AFTER_DOTTIES_NIL)
    count = hand_count(Pack.STANDARD, AFTER_DOTTIES_NIL.cards)
    expect(page.locator("#prompt .note")).to_contain_text(f"Your hand counts to {count}.")
    activate(page, f'[data-bid="{count}"]')
    assert settled(page) == "play"
    expect(page.locator("#coach")).to_contain_text("Cover me")
    activate(page, "#hand .is-legal")
    expect(page.locator("#coach")).to_be_hidden()
