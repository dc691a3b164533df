"""Every screen at every size, and for every reader."""

from itertools import product

import pytest
from browser.layout import SIZES, layout_faults
from browser.playing import TALL, activate, button, open_menu, put_game, settled
from games import at_exchange, at_phase, find_game, saved
from playwright.sync_api import expect

from spades.app.pacing.picture import Picture
from spades.app.pacing.table_picture import table_picture
from spades.ui.browser.dom import markup
from spades.ui.core.briefing import bids_so_far
from spades.ui.core.coach import Speech, speech_content
from spades.ui.core.widgets import plain_button
from spades.ui.screens.table.hand import rows_of
from spades.ui.screens.table.rows import LONGEST_ROW

FULL_HAND = find_game(lambda game: game.phase == "play" and len(game.hand.table.plays) == 3)
SCREENS = {
    "start": None,
    "bid": at_phase("bid"),
    "blind": at_phase("blind", house="safe-harbor"),
    "suit": at_phase("suit", variation="naughty-whiz"),
    "pass": at_exchange(2),
    "play": FULL_HAND,
    "cutthroat": find_game(lambda g: g.phase == "play" and g.hand.table.last_trick, cutthroat=True),
    "blind nils": find_game(
        lambda game: game.phase == "play" and min(game.hand.table.scores) < -99,
        variation="double-nil",
    ),
    "summary": find_game(
        lambda game: (
            game.phase == "summary" and sum(len(side.lines) for side in game.hand.score().sides) > 5
        )
    ),
    "summary of four": at_phase("summary", cutthroat=True),
    "over": at_phase("over", target=300),
}
WORD = Speech(
    "Cover me: lead high, and if my card is winning, beat it. One trick breaks it.", "Nil"
)
WARNING = Speech(
    "That costs about 75 points. With the 2 of clubs, your side’s contract is made in 79% of "
    "deals, against 10%.",
    "Warning",
    buttons=[plain_button("Take it back", "none"), plain_button("Play on", "none")],
)
SHOW_COACH = "html => Object.assign(window.coach, {hidden: false, innerHTML: html})"
COACHED = [("bid", WORD), ("pass", WORD), ("play", WORD), ("play", WARNING)]


def faults_on(page, screens, sizes, **settings):
    """`sizes()` gives the sizes for each screen."""
    found = []
    for name in screens:
        put_game(page, SCREENS[name], **settings)
        found += layout_faults(page, f"{name} {settings}", sizes())
    return found


def test_every_screen_fits_with_nothing_covered(instant_game, sample):
    page = instant_game()
    narrowest, *others = SIZES
    faults = faults_on(page, SCREENS, lambda: [narrowest, *sample(others, 3)])
    faults += faults_on(page, ["bid", "play"], lambda: sample(SIZES, 4), card_size="large")
    assert not faults, "\n".join(faults)


def test_the_table_makes_room_for_the_coach(instant_game):
    page, faults = instant_game(), []
    for name, speech in COACHED:
        put_game(page, SCREENS[name])
        page.evaluate(SHOW_COACH, markup(speech_content(speech)))
        sizes = [(320, 568), (360, 640), (375, 553), (568, 320), (844, 390), (1280, 800)]
        faults += layout_faults(page, f"{speech.title} over {name}", sizes)
    assert not faults, "\n".join(faults)


def test_the_longest_reason_leaves_the_trick_in_sight(instant_game):
    page = instant_game(FULL_HAND)
    speech = WARNING._replace(text=WARNING.text * 4)
    page.evaluate(SHOW_COACH, markup(speech_content(speech)))
    assert not layout_faults(page, "reason", [(320, 568), (375, 553)])


def test_a_hint_a_notice_and_watching_cover_nothing(open_game, sample):
    as_ios = "for (const [name, value] of [['standalone', false], ['maxTouchPoints', 5]])"
    page = open_game(script=f"{as_ios} Object.defineProperty(navigator, name, {{ value }})")
    expect(page.locator("#loading")).to_contain_text("Home Screen copy needs one launch online")
    faults = []

    def check(name):
        faults.extend(layout_faults(page, name, sample(SIZES, 4)))

    game = find_game(lambda game: game.phase == "bid" and game.hand.table.bids[3])
    put_game(page, game)
    activate(page, "#tool-hint")
    expect(page.locator(".note--hint")).to_contain_text(bids_so_far(game.hand.view(0)))
    check("hint")
    activate(page, "[data-action=dismiss]")  # the notice of what a first hint costs

    page.evaluate("location.hash = '#deal-1-cut'")
    expect(page.locator(".notice")).to_be_visible()
    for name in ("bid", "play", "summary"):
        put_game(page, SCREENS[name])
        check(f"notice over {name}")
    activate(page, "[data-action=dismiss]")

    put_game(page, None)
    page.evaluate("for (const id of ['tool-watch', 'tool-watch-pause']) window[id].click()")
    expect(button(page, "Resume")).to_be_visible()
    check("watch")
    assert not faults, "\n".join(faults)


def test_cards_lie_the_same_without_registered_properties(open_game):
    """Firefox has no @property before version 128."""
    page = open_game(storage=saved(FULL_HAND))
    boxes = """() => [...document.querySelectorAll("#stage .card, .held")].flatMap((card) => {
        const { x, y, width, height } = card.getBoundingClientRect();
        return [x, y, width, height];
    })"""

    def at_each_size():
        found = []
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            found += page.evaluate(boxes)
        return found

    registered = at_each_size()
    removed = page.evaluate("""() => {
        const [sheet] = document.styleSheets, rules = [...sheet.cssRules];
        const places = [...rules.keys()].filter((at) => rules[at] instanceof CSSPropertyRule);
        return places.reverse().map((at) => sheet.deleteRule(at)).length;
    }""")
    assert removed
    assert at_each_size() == pytest.approx(registered, abs=0.1)


def test_every_screen_fits_with_text_at_twice_the_size(instant_game, sample):
    page = instant_game()
    size = "() => parseFloat(getComputedStyle(document.querySelector('.rules')).fontSize)"
    usual = page.evaluate(size)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.evaluate(size) == pytest.approx(2 * usual)
    faults = faults_on(page, SCREENS, lambda: sample([(390, 844), (844, 390), (1280, 800)], 1))
    assert not faults, "\n".join(faults)


def with_rows(is_wanted):
    return find_game(
        lambda game: (
            game.phase == "play"
            and len(game.cards) == 13
            and is_wanted(rows_of(table_picture(Picture(game))))
        )
    )


def test_cards_have_44_pixels_on_a_small_phone_or_40_in_a_row_of_eight(instant_game):
    page = instant_game(viewport=(360, 640))
    hands = [
        (with_rows(lambda rows: len(rows.upper) == 8), 40),
        (with_rows(lambda rows: len(rows.lower) == 8), 40),
        # A suit of the upper row follows the lower row in the page, and must still lie beneath it.
        (with_rows(lambda rows: len(rows.lower) == 7 and rows.cards[-1] in rows.upper), 44),
    ]
    for (game, least), card_size in product(hands, ("small", "medium", "large")):
        put_game(page, game, card_size=card_size)
        widths = page.locator("#hand button").evaluate_all(
            """(cards) => cards.map((card) => {
                const y = card.getBoundingClientRect().top + 10;
                const xs = Array.from({ length: innerWidth }, (_, x) => x + 0.5);
                return xs.filter((x) => card.contains(document.elementFromPoint(x, y))).length;
            })"""
        )
        assert len(widths) == 13
        assert min(widths) >= least, card_size


def test_no_card_changes_row_until_one_will_do_and_a_screen_reader_hears_the_hand(instant_game):
    page = instant_game(at_phase("bid"))
    rows = "all => all.map(card => card.dataset.card + card.style.getPropertyValue('--row'))"
    dealt = set(page.locator("#hand button").evaluate_all(rows))
    log = page.get_by_role("log")
    page.keyboard.press("4")
    expect(log).to_contain_text("You bid 4.")
    for left in range(12, 6, -1):
        settled(page)
        card = page.locator("#hand button:not([aria-disabled])").first
        name = card.get_attribute("aria-label").lower()
        card.dispatch_event("click")
        expect(log).to_contain_text(f"You play the {name}.")
        held = set(page.locator("#hand button").evaluate_all(rows))
        assert held < dealt if left > LONGEST_ROW else {card[-1] for card in held} == {"1"}
    expect(log).to_contain_text("the trick.")


def test_a_long_press_or_a_double_tap_selects_nothing(instant_game):
    page = instant_game(FULL_HAND)
    for selector in ("#seat-1 .seat__name", '#hand [aria-disabled="true"]', ".plaque"):
        page.locator(selector).first.dblclick(force=True)
        assert page.evaluate("getSelection().toString()") == "", selector
    assert page.evaluate("getComputedStyle(document.documentElement).touchAction") == "manipulation"
    long_press = (
        "card => card.dispatchEvent(new Event('contextmenu', {bubbles: true, cancelable: true}))"
    )
    assert page.eval_on_selector("#hand button", long_press) is False


def test_forced_colors_keep_the_suits_and_the_turn_apart(instant_game):
    page = instant_game(FULL_HAND, media={"forced_colors": "active"})
    color = "card => getComputedStyle(card).color"
    assert len({page.eval_on_selector(f"#hand .card.{s}", color) for s in ("hearts", "clubs")}) == 2
    expect(page.locator(".is-turn .seat__name")).to_have_css("outline-style", "solid")
    expect(page.locator("#seat-1 .seat__name")).to_have_css("outline-style", "none")


def test_axe_finds_nothing_on_any_screen_or_sheet(instant_game, axe, sample):
    page = instant_game()
    for game in sample(SCREENS.values(), 6):
        put_game(page, game)
        axe(page)
    page = instant_game(viewport=TALL)
    put_game(page, SCREENS["summary"])
    for open_sheet in (
        lambda: button(page, "Show all hands").click(),
        lambda: open_menu(page, "Table settings"),
        lambda: open_menu(page, "New match"),
        *(lambda key=key: page.keyboard.press(key) for key in "mls?"),
    ):
        open_sheet()
        expect(page.locator("#sheet")).to_be_visible()
        axe(page)
        button(page, "Close").click()
