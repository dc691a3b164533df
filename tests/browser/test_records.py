"""Statistics, Today's deal and Fair deals."""

import re

from browser.playing import (
    activate,
    button,
    expect_phase,
    open_menu,
    play_hand,
    put_game,
    settled,
    stored,
    stored_game,
    take_turn,
)
from cli.outside_checker import is_fair
from games import at_phase, find_game, new_game, play_on, saved, text_of
from keeping import TODAY
from playwright.sync_api import expect

from spades.app.features.daily.deal import DAILY_GAME, daily_game
from spades.app.features.daily.diary import DIARY, Diary, Result
from spades.app.features.review.par import our_points, par
from spades.app.play.session import MATCH
from spades.app.words import counted, signed
from spades.engine.shuffle import fingerprint

# Late in the local evening of TODAY, whatever the machine's clock says.
FIXED_DATE = """Date = class extends Date {
    constructor(...given) { super(...(given.length ? given : [2026, 2, self.day ?? 14, 23, 30])); }
};"""


def figure(page, name):
    return page.locator(f'dt:text-is("{name}") + dd')


def assert_fits_at_double_size(page):
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.locator("#sheet-body").evaluate("body => body.scrollWidth <= body.clientWidth")
    page.evaluate("document.documentElement.style.fontSize = ''")


def test_statistics(instant_game, axe):
    levels = ("expert", "expert")
    last = find_game(lambda game: game.match.winner == 0, levels=levels, target=300)
    helped = at_phase("summary", levels=levels, variation="whiz").helped()
    page = instant_game(helped, viewport=(360, 640))
    open_menu(page, "Statistics")
    expect(figure(page, "Hands")).to_have_text("0")
    button(page, "Close").click()
    activate(page, "[data-action=next-hand]")
    put_game(page, last)
    activate(page, "[data-action=next-hand]")

    open_menu(page, "Statistics")
    expect(figure(page, "Matches won")).to_have_text("1 of 1")
    expect(figure(page, "Streak")).to_have_text("1")
    rows = page.locator(".recent li")
    for row, game in enumerate((last, helped)):
        expect(rows.nth(row)).to_contain_text(f"par {signed(par(game.hand, game.roster))}")
    expect(rows.nth(1)).to_contain_text("Whiz · Helped")
    expect(page.get_by_role("img", name="against par, hand by hand. Over 1 hand")).to_be_visible()
    axe(page, "#sheet")
    assert_fits_at_double_size(page)
    page.get_by_role("radio", name="Helped").check()
    expect(figure(page, "Matches won")).to_have_text("–")
    expect(figure(page, "Hands")).to_have_text("1")

    button(page, "Reset").click()
    button(page, "Cancel").click()
    expect(rows).to_have_count(2)
    button(page, "Review").first.click()
    expect(page.locator("#sheet-title")).to_contain_text("Review")
    activate(page, "#sheet-back")
    button(page, "Reset").click()
    button(page, "Reset statistics").click()
    expect(figure(page, "Hands")).to_have_text("0")
    assert [stored(page, name) for name in ("statistics", "history", "rating")] == [None] * 3
    assert stored_game(page).is_closed


def test_todays_deal(open_game, axe):
    daily, match = daily_game(TODAY), at_phase("play")
    while len(daily.hand.table.plays) < 48:
        daily = play_on(daily)
    yesterday = Diary().with_result(Result(TODAY.replace(day=13), 50, False, 50))
    storage = {"daily-game": text_of(DAILY_GAME, daily), "daily": text_of(DIARY, yesterday)}
    page = open_game(storage=saved(match) | storage, script=FIXED_DATE)
    open_menu(page, "Today’s deal")
    play_hand(page)
    while not daily.hand.is_over:
        daily = play_on(daily)
    points, expert = our_points(daily.hand), par(daily.hand, daily.roster)
    expect(figure(page, "Expert")).to_have_text(signed(expert))
    expect(figure(page, "You")).to_have_text(signed(points))
    expect(figure(page, "Streak")).to_have_text("2 days")
    axe(page, ".daily")

    button(page, "Undo").click()
    play_hand(page)
    expect(page.locator(".daily")).to_contain_text("Only your first finish counts.")
    button(page, "Share").click()
    line = page.get_by_role("textbox", name="Line to share").input_value()
    assert "2026-03-14" in line and "Expert. 2-day streak." in line
    button(page, "Close").click()
    page.evaluate("window.day = 17; document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#daily-title")).to_have_text("Daily deal · Mar 14")
    expect(figure(page, "Streak")).to_have_text("0 days")
    button(page, "Back to the match").click()
    expect_phase(page, "play")
    assert stored(page, "match") == MATCH.write(match)
    first = {"date": "2026-03-14", "points": points, "helped": False, "par": expert}
    assert stored(page, "daily")["results"][-1] == first | {"run_before": 0}

    open_menu(page, "Today’s deal")
    settled(page)
    take_turn(page)
    open_menu(page, "Back to the match")
    expect(page.locator("#notices")).to_contain_text("Your place in the daily deal is kept.")
    page.evaluate("window.day = 18")
    open_menu(page, "Today’s deal")
    button(page, "Finish it").click()
    assert (stored_game(page).mode.day.day, stored_game(page).is_partway) == (17, True)
    open_menu(page, "Today’s deal")
    button(page, "Start today’s").click()
    assert stored_game(page).mode.day.day == 18


def test_fair_deals(instant_game, axe):
    last = find_game(lambda game: game.match.is_over, target=300)
    fresh = new_game(0xABCDEF)
    page = instant_game(last, viewport=(360, 640))
    sheet = page.locator("#sheet")
    open_menu(page, "Fair deals")
    expect(sheet).to_contain_text(fingerprint(last.match.seed))
    # It may be opened over a live table or Pass and play, so it says whose fingerprint this is.
    expect(sheet.get_by_role("heading", name="Your solo match")).to_be_visible()
    assert last.match.seed not in page.content()
    button(page, "Close").click()

    activate(page, "[data-action=next-hand]")
    expect(page.locator("main")).to_contain_text("Every deal was sealed before the first card.")
    assert last.match.seed not in page.content()
    open_menu(page, "Fair deals")
    expect(sheet).to_contain_text(last.match.seed)
    button(page, "Copy the proof").click()
    proof = page.get_by_role("textbox", name="Proof").input_value()
    assert is_fair(proof) and f"Hands dealt: {len(last.match.hands)}" in proof
    button(page, "Close").click()
    button(page, "Check").click()
    verdict = page.locator("#verdict")
    expect(verdict).to_contain_text(re.compile("Your match of .* checks out"))
    for text, words in (
        (proof.replace(last.match.seed, "f" * 64), "This text fails the check"),
        ("<b>hello</b>", "There is no seed"),
        (proof.upper(), "This text checks out"),
    ):
        page.get_by_role("textbox", name="Paste").fill(text)
        activate(page, "#sheet-buttons [value=Check]")
        expect(verdict).to_contain_text(words)
    axe(page, "#sheet")
    button(page, "Close").click()
    activate(page, "[data-action=new-match]")

    put_game(page, fresh)
    open_menu(page, "Fair deals")
    expect(figure(page, "Fingerprint").first).to_have_text(fingerprint(fresh.match.seed))
    expect(figure(page, "Seed")).to_have_text(["Sealed until the match ends", last.match.seed])
    spades = sum(card < 13 for card in last.hand.deal.hands[0])
    expect(sheet).to_contain_text(f"{counted(spades, 'spade')} in 1 hand, where chance")
    axe(page, "#sheet")
    assert_fits_at_double_size(page)

    activate(page, "[data-action=sheet-close]")
    open_menu(page, "New match")
    button(page, "Abandon match").click()
    open_menu(page, "Fair deals")
    expect(figure(page, "Seed")).to_have_text(fresh.match.seed)
    page.get_by_role("combobox", name="Match").click()
    page.get_by_role("option").nth(1).click()
    expect(figure(page, "Seed")).to_have_text(last.match.seed)
