"""Challenge a friend, from one result to the reply."""

from browser.layout import FIND_FAULTS
from browser.playing import PREFIX, activate, button, open_menu, put_game, stored, stored_game
from challenging import answers, sent_challenge
from games import at_phase
from keeping import SAVES
from playwright.sync_api import expect

from spades.app.features.challenges.link import challenge_link, find_challenge
from tooling.driver import play_until

CHALLENGE, REPLY, *_ = (SAVES / "challenge-links.txt").read_text().split()
MARKUP = "<img src=x onerror=f()>"
SIZES = (320, 568), (360, 640), (844, 390), (1280, 800)


def follow(page, link):
    page.evaluate("link => { location.hash = new URL(link).hash }", link)


def link_from(page, name):
    page.get_by_label("Your name").fill(name)
    return page.get_by_label("Link").input_value()


def test_a_challenge_goes_out_and_its_reply_comes_back(instant_game, axe):
    ended = at_phase("over", hands=1, pack="jokers")
    page = instant_game(ended)
    sheet = page.locator("#sheet")
    page.evaluate("() => { navigator.share = async ({ url }) => { window.shared = url } }")
    button(page, "Challenge a friend").click()
    assert link_from(page, "x" * 25) == ""
    expect(button(page, "Share")).to_be_disabled()
    link = link_from(page, MARKUP)
    button(page, "Share").click()
    assert page.evaluate("delete navigator.share, shared") == link
    button(page, "Close").click()

    put_game(page, at_phase("play"))
    match = stored(page, "match")
    follow(page, link)
    expect(sheet.locator("h3")).to_have_text(MARKUP)
    axe(page, "#sheet")
    button(page, "Play").click()
    assert stored_game(page).hand.deal == ended.hand.deal
    expect(page.locator("[data-action=challenge-steps]")).to_have_count(0)
    play_until(page, "summary")
    table = ended.hand.table
    cells = page.locator(".duel tbody tr").last.locator("th, td")
    expect(cells).to_contain_text([MARKUP, str(table.bids[0]), str(table.won[0])])
    activate(page, "[data-action=challenge-steps]")
    expect(page.locator("#sheet-title")).to_have_text(f"{MARKUP}’s play")
    page.keyboard.press("End")
    expect(page.locator("#review-move")).to_contain_text("the trick")
    assert page.locator("img[src=x]").count() == 0
    button(page, "Close").click()
    activate(page, "[data-action=next-hand]")
    verdict = page.locator("main h1").inner_text()
    button(page, "Send a reply").click()
    reply = link_from(page, "Bea")
    button(page, "Close").click()
    button(page, "Back to the match").click()
    assert (stored(page, "match"), stored(page, "asides")) == (match, None)

    page.evaluate("key => localStorage.removeItem(key)", PREFIX + "challenges")
    put_game(page, ended)
    follow(page, reply)
    sheet.locator(".duel-sheet button").last.click()
    expect(page.locator("#sheet-title")).to_have_text("Bea’s play")
    page.go_back()
    expect(sheet.locator("thead th")).to_have_text(["Hand", "You", "Bea"])
    swapped = verdict.replace("You win", "Bea wins").replace(f"{MARKUP} wins", "You win")
    expect(sheet.locator("h3")).to_have_text(swapped)
    axe(page, "#sheet")


def test_a_reply_keeps_its_cards_from_someone_who_could_still_play_them(instant_game):
    page = instant_game()
    open_menu(page, "Open a deal")
    page.locator("#pasted-text").fill(f"Ha!\r\n> {REPLY[:90]}\r\n> {REPLY[90:].upper()}.")
    button(page, "Open").click()
    button(page, "Play first").click()
    button(page, "Play").click()
    assert not stored_game(page).is_helped
    follow(page, REPLY)
    expect(page.locator("#sheet-buttons button")).to_have_text(["Play on"])
    expect(page.locator(".duel-sheet")).to_have_count(0)


def test_a_bad_link_says_what_is_wrong_and_changes_nothing(instant_game):
    game = at_phase("play")
    page, challenge = instant_game(game), find_challenge(CHALLENGE)
    forged = challenge._replace(sent=challenge.sent._replace(moves=(b"\xff" * 40,)))
    for link, fault in [
        (CHALLENGE[:-30], "cut short"),
        (challenge_link("https://example.org/", forged), "hand 1 break the rules"),
        (CHALLENGE.replace("challenge-1", "challenge-2"), "newer version"),
    ]:
        follow(page, link)
        expect(page.locator(".notice")).to_contain_text(fault)
    assert (stored_game(page), stored(page, "challenges")) == (game, None)


def test_the_comparisons_fit_with_the_widest_name(instant_game, axe):
    page, faults = instant_game(), []
    *_, summary, result = answers(sent_challenge("W" * 24, hands=1, cutthroat=True))
    for game, part in (summary, ".duel"), (result, ".duel-sheet"):
        put_game(page, game)
        axe(page, part)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            faults += [f"{part} {width}x{height}: {fault}" for fault in page.evaluate(FIND_FAULTS)]
    assert not faults
