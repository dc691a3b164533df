"""One tab writes, and the others rest."""

from browser.layout import FIND_FAULTS
from browser.loading import wait_for
from browser.playing import (
    PREFIX,
    activate,
    button,
    cards_shown,
    expect_phase,
    open_menu,
    settled,
    stored,
    stored_game,
    take_turn,
)
from challenging import answers, sent_challenge
from games import at_phase, saved
from playwright.sync_api import expect

from spades.app.features.challenges.kept import CHALLENGES
from spades.app.features.challenges.link import challenge_link
from tooling.driver import play_until
from tooling.site import assemble

PLAYING = at_phase("play")
COME_TO_THE_FRONT = "document.dispatchEvent(new Event('visibilitychange'))"


def expect_resting(page, is_resting=True):
    expect(button(page, "Play here")).to_have_count(int(is_resting))


def test_two_windows_take_turns_and_the_press_that_wakes_one_plays_no_card(open_game, axe):
    first = open_game(storage=saved(PLAYING), viewport=(360, 640))
    open_menu(first, "Statistics")
    second = open_game(beside=first)
    expect(first.locator("#sheet")).to_be_hidden()
    assert first.evaluate(FIND_FAULTS) == []
    axe(first, "#notices")
    wakings = (
        lambda: first.locator("#hand .is-legal").last.click(),
        lambda: second.keyboard.press("u"),
        lambda: first.evaluate(COME_TO_THE_FRONT),
        lambda: second.evaluate("dispatchEvent(new Event('focus'))"),
    )
    for wake, (active, resting) in zip(
        wakings, [(second, first), (first, second)] * 2, strict=True
    ):
        expect_resting(resting)
        take_turn(active)
        assert settled(active) == "play"
        game = stored_game(active)
        wake()
        expect_resting(resting, False)
        expect_phase(resting, "play")
        assert (cards_shown(resting), stored_game(resting)) == (cards_shown(active), game)
    assert len(game.cards) == len(PLAYING.cards) - 4


def test_a_tab_loaded_in_the_background_rests_and_a_late_write_is_taken_up(open_game):
    front = open_game(storage=saved(PLAYING))
    behind = open_game(beside=front, script="document.hasFocus = () => false")
    wait_for(behind, "data-resting")
    expect_resting(front, False)
    late = saved(PLAYING.after(PLAYING.hand.view(0).legal_moves()[0]))["match"]
    behind.evaluate("([key, text]) => { localStorage[key] = text }", [PREFIX + "match", late])
    expect(front.locator("#hand button")).to_have_count(len(PLAYING.cards) - 1)
    assert (settled(front), len(cards_shown(behind))) == ("play", len(PLAYING.cards))
    front.close()
    behind.evaluate(COME_TO_THE_FRONT)
    expect_phase(behind, "play")
    assert len(cards_shown(behind)) == len(PLAYING.cards) - 1


def test_a_challenge_keeps_what_another_tab_did_in_it(open_game):
    begun = next(game for game in answers(sent_challenge(hands=2)) if game.phase == "play")
    first = open_game(storage=saved(begun))
    open_menu(first, "Puzzles")
    button(first, "Solve a puzzle").click()
    expect(first.locator("main")).to_have_attribute("data-mode", "puzzle")

    second = open_game(beside=first)
    button(second, "Hint").click()
    take_turn(second)
    settled(second)
    played_on = stored_game(second)
    assert played_on.is_helped and len(played_on.cards) == len(begun.cards) - 1

    first.evaluate(COME_TO_THE_FRONT)
    link = challenge_link("", sent_challenge(hands=1))
    first.evaluate("link => { location.hash = link.split('#')[1] }", link)
    first.locator("#sheet").get_by_role("button", name="Play", exact=True).click()
    expect(first.locator("main")).to_have_attribute("data-mode", "challenge")
    kept = CHALLENGES.read(stored(first, "challenges")).kept
    assert played_on in [each.resumed() for each in kept if each.game]


def test_a_hard_reload_into_a_newer_version_reloads_the_older_tab_first(open_game, own_site):
    old = open_game(site=own_site, with_snapshot=True)
    wait_for(old, "data-offline-ready")
    play_until(old, "summary")
    activate(old, "[data-action=next-hand]")
    new = open_game(site=own_site, beside=old)
    version, own_site.files = assemble("the next version")
    with old.expect_navigation(wait_until="domcontentloaded"):
        new.context.new_cdp_session(new).send("Page.reload", {"ignoreCache": True})
    for tab in new, old:
        wait_for(tab, f'data-version="{version}"', "data-ready")
    new.evaluate(COME_TO_THE_FRONT)
    play_until(new, "summary")
    activate(new, "[data-action=next-hand]")
    assert stored(new, "statistics")["unaided"]["counts"]["hands"] == 2
