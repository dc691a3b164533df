"""Pass and play in the page: from the first screen to a hand's summary, with a reload."""

from browser.insides import PREFIX
from browser.playing import (
    button,
    cards_shown,
    controls_for,
    expect_phase,
    stored,
    stored_game,
)
from playwright.sync_api import expect

from spades.bots import choose
from spades.engine.cards import card_code
from tooling.driver import settled

HOSTILE = "<b>Ben</b>"


def test_two_people_play_a_hand_and_see_only_their_own_cards(open_game, reload, axe):
    page = open_game(viewport=(390, 1400))
    button(page, "Play with people").click()
    button(page, "Pass and play").click()
    page.get_by_label("South’s name").fill("Ann")
    button(page, "Start").click()
    expect(page.locator("#seating-problem")).to_contain_text("needs a name")
    page.get_by_role("radiogroup", name="West").get_by_label("Person").check()
    page.get_by_role("radiogroup", name="North").get_by_label("Computer").check()
    page.get_by_label("West’s name").fill(HOSTILE)
    axe(page, "#sheet")
    button(page, "Start").click()

    has_reloaded = False
    while (phase := settled(page)) != "summary":
        game = stored_game(page)
        seat = game.hand.turn
        if phase == "hand-over":
            name = game.roster.players[seat].name
            expect(page.locator("main h1")).to_have_text(f"Pass to {name}")
            assert not page.locator("[data-card]").count()
            page.evaluate("document.querySelector('[data-action=show-cards]').click()")
            continue
        assert sorted(cards_shown(page)) == sorted(map(card_code, game.hand.held[seat]))
        if len(game.hand.table.plays) > 5 and not has_reloaded:
            has_reloaded = True
            reload(page)
            assert "data-card" not in page.evaluate("key => localStorage[key]", PREFIX + "still")
            expect_phase(page, "hand-over")
            axe(page, "main")
            continue
        for selector in controls_for(choose("easy", game.hand.view(seat))):
            page.evaluate("selector => document.querySelector(selector).click()", selector)

    assert has_reloaded
    expect(page.locator(".ledgers")).to_contain_text(f"{HOSTILE} & Frank")
    button(page, "Next hand").click()
    assert [stored(page, name) for name in ("statistics", "history", "rating")] == [None] * 3
