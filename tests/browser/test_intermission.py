"""Every way in and out of Intermission."""

import pytest
from browser.covering import CALM_MS, Keys, expect_full_screen, is_covered, resume
from browser.playing import button, open_menu, put_game, settled, stored, take_turn
from games import at_phase, saved
from playwright.sync_api import expect

DESKTOP = (1280, 800)
BY_ESCAPE = 1  # Its place among the `ways`.
PHASES = {
    "blind": {"variation": "double-nil"},
    "suit": {"variation": "naughty-whiz"},
    "bid": {},
    "pass": {"blind_nil": True},
    "play": {},
    "summary": {},
    "over": {},
}
# Chromium grants full screen, so the other answers are stood in for.
FULL_SCREEN = {
    "granted": "ownRequest",
    "refused": "() => Promise.reject(new TypeError('Refused'))",
    "absent": "undefined",
}


def table(page):
    """All that must be the same after Intermission as before it."""
    shown = page.evaluate(
        """() => [document.querySelector("main").outerHTML, document.title,
            document.querySelector("meta[name=theme-color]").content]"""
    )
    return shown, stored(page, "match")


def ways(keys):
    """The three ways in, and the three ways out."""
    page = keys.page
    both = [lambda: keys.press("`"), lambda: keys.twice("Escape")]
    return [*both, lambda: button(page, "Intermission").click()], [*both, lambda: resume(page)]


def test_in_and_out_from_every_phase(instant_game, sample):
    """Each phase meets every way in, way out and answer, in pairings that turn with the phase."""
    page = instant_game(script="window.ownRequest = Element.prototype.requestFullscreen")
    ways_in, ways_out = ways(Keys(page))
    for number, phase in sample(enumerate(["start", *PHASES]), 3):
        game = at_phase(phase, **PHASES[phase]) if phase in PHASES else None
        put_game(page, game)
        assert settled(page) == phase
        before = table(page)
        for way, way_in in enumerate(ways_in):
            answer, request = list(FULL_SCREEN.items())[(way - number) % 3]
            page.evaluate(f"() => {{ Element.prototype.requestFullscreen = {request}; }}")
            way_in()
            assert is_covered(page), (phase, way, answer)
            expect_full_screen(page, answer == "granted" and way != BY_ESCAPE)
            for key in ("Tab", "Enter", "u", "h", "m", "3", "Enter"):
                page.keyboard.press(key)
            page.mouse.click(200, 700)
            ways_out[(number + way) % 3]()
            assert not is_covered(page), (phase, way)
            expect_full_screen(page, False)
            assert table(page) == before, (phase, way)
        expect(page.locator("#sheet")).to_be_hidden()


def test_the_other_seats_freeze_in_the_middle_of_a_trick(animated_game):
    page = animated_game(at_phase("bid"), speed="brisk")
    # In one task, so that no bot can move between the bid and the press.
    page.evaluate(
        """() => {
            document.querySelector("[data-bid='3']").click();
            document.querySelector("#tool-intermission").click();
        }"""
    )
    assert is_covered(page)
    frozen = stored(page, "match")
    assert page.locator("main").get_attribute("data-phase") == "wait"
    page.wait_for_timeout(1500)
    assert stored(page, "match") == frozen
    assert page.evaluate("document.getAnimations().every(a => a.playState !== 'running')")
    resume(page)
    assert settled(page) == "play"
    assert stored(page, "match") != frozen
    take_turn(page)


def test_no_slip_of_the_hand_uncovers(instant_game):
    page = instant_game(None, cover_fullscreen=False)
    keys = Keys(page)
    keys.twice("Escape", gap=520)
    assert not is_covered(page)
    keys.twice("`", gap=380)
    assert is_covered(page)
    keys.press("`", repeat=True)
    keys.press("Escape")
    keys.press("Escape", after=100, repeat=True)
    page.keyboard.press("Shift+Backquote")
    assert is_covered(page)
    page.evaluate("document.getElementById('intermission').close()")
    expect(page.locator("#intermission")).to_have_attribute("open", "")
    keys.press("Dead", code="Backquote")
    assert not is_covered(page)
    keys.twice("Escape")
    for _ in range(4):
        keys.press("Escape", after=150)
    assert is_covered(page)


def test_sheets_and_text_fields(instant_game):
    page = instant_game(at_phase("play"), cover_screen="report")
    keys = Keys(page)
    sheet = page.locator("#sheet")
    open_menu(page, "Table settings")
    button(page, "Intermission").click()
    expect_full_screen(page, True)
    assert is_covered(page)
    assert "Table settings" not in page.locator("body").aria_snapshot()
    page.evaluate("new Promise((done) => { onpopstate = () => done(); history.back(); })")
    assert is_covered(page), "a phone's Back leaves the cover up, and the sheet beneath it"
    page.emulate_media(media="print")
    shown = "[...document.body.children].filter(e => e.getClientRects().length).map(e => e.id)"
    assert page.evaluate(shown) == ["intermission"]
    page.emulate_media(media="screen")
    report = page.locator("#intermission").get_by_role("textbox")
    report.click()
    keys.press("`")
    assert not is_covered(page)
    assert "`" not in page.locator("#intermission").text_content()
    expect(sheet).to_be_visible()
    expect(button(page, "Intermission")).to_be_focused()
    expect_full_screen(page, False)

    page.locator("#sheet-body").evaluate("body => body.append(document.createElement('textarea'))")
    field = sheet.locator("textarea")
    field.fill("a deal")
    keys.press("`")
    assert is_covered(page)
    report.click()
    keys.twice("Escape")
    assert not is_covered(page)
    expect(field).to_have_value("a deal")
    expect(field).to_be_focused()
    expect_full_screen(page, False)

    scrolled = "document.getElementById('sheet-body').scrollTop"
    scrolled_before = page.evaluate(scrolled)
    keys.press("Escape")
    expect(sheet).to_be_hidden()
    assert not is_covered(page)
    keys.press("Escape", after=300)
    assert is_covered(page)
    expect_full_screen(page, False)
    keys.press("`")
    expect(field).to_have_value("a deal")
    expect(field).to_be_focused()
    assert page.evaluate(scrolled) == scrolled_before > 0
    expect(button(page, "Back")).to_be_visible()

    keys.press("Escape")
    keys.twice("Escape")
    assert is_covered(page)
    keys.press("`")
    expect(sheet).to_be_hidden()


def test_escape_twice_keeps_a_review_at_its_step(instant_game):
    page = instant_game(at_phase("summary"))
    keys, move = Keys(page), page.locator("#review-move")
    page.click("[data-action=review]")
    for _ in range(6):
        page.keyboard.press("ArrowRight")
    sixth = move.text_content()
    keys.twice("Escape")
    assert is_covered(page)
    keys.twice("Escape")
    expect(move).to_be_visible()
    expect(move).to_have_text(sixth)
    page.keyboard.press("ArrowRight")
    expect(move).not_to_have_text(sixth)


def test_full_screen_granted(instant_game):
    record = """const changed = (window.changed = []);
        addEventListener("fullscreenchange", (event) => changed.push(event.timeStamp));"""
    page = instant_game(viewport=DESKTOP, script=record)
    keys = Keys(page)

    def await_change(count):
        """Wait for that change of full screen, and time the next press from it."""
        page.wait_for_function("count => changed.length === count", arg=count)
        keys.at = page.evaluate("(performance.timeOrigin + changed.at(-1)) / 1000")

    keys.press("`")
    await_change(1)
    assert is_covered(page)
    page.wait_for_timeout(CALM_MS)
    page.evaluate("document.exitFullscreen()")  # As the browser does on Escape.
    await_change(2)
    assert is_covered(page)
    keys.press("Escape", after=200)
    assert not is_covered(page)

    button(page, "Intermission").click()
    await_change(3)
    resume(page)
    await_change(4)
    keys.press("Escape", after=200)
    assert not is_covered(page)


def test_a_reload_is_covered_from_its_first_frame(open_game, reload):
    watch = """window.exposed = 0;
        const look = () => {
            const main = document.querySelector("main");
            if (main && !document.querySelector("#intermission[open] table")) exposed++;
            if (!document.documentElement.hasAttribute("data-ready")) requestAnimationFrame(look);
        };
        requestAnimationFrame(look);
        window.titles = new Set();
        new MutationObserver(() => titles.add(document.title))
            .observe(document, { childList: true, subtree: true });"""
    page = open_game(storage=saved(at_phase("play"), panic_key="F2"), script=watch)
    keys = Keys(page)
    keys.press("F2")
    assert page.evaluate("exposed") > 0
    reload(page)
    assert page.evaluate("exposed") == 0
    assert page.evaluate("[...titles].filter(Boolean)") == [page.title()] != ["Spades"]
    assert is_covered(page)
    assert page.locator("html").get_attribute("data-paused") == ""
    keys.press("F2")
    assert (is_covered(page), page.title()) == (False, "Spades")
    reload(page)
    assert not is_covered(page)
    assert settled(page) == "play"


def test_presses_while_python_is_loading(open_game, own_site):
    loaded = own_site.hold("python_stdlib.zip")
    page = open_game(site=own_site, with_snapshot=True, ready=False)
    keys = Keys(page)
    for way_in, way_out in zip(*ways(keys), strict=True):
        way_in()
        assert is_covered(page)
        way_out()
        assert not is_covered(page)
    keys.twice("`")
    keys.press("`", repeat=True)
    assert is_covered(page)
    assert page.locator("html").get_attribute("data-ready") is None
    loaded.set()
    expect(page.locator("#intermission table")).to_be_visible(timeout=90_000)
    assert is_covered(page)
    resume(page)
    assert not is_covered(page)


@pytest.mark.parametrize("copy", ["{", '{"version": 1, "screen": {}, "panic": {}}'])
def test_a_damaged_copy_is_drawn_again(open_game, copy):
    page = open_game(storage={"cover": copy})
    page.keyboard.press("`")
    assert is_covered(page)
    assert page.title().startswith("Operating budget")


def test_the_cover_needs_no_storage(open_game):
    deny = """for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, { get() { throw new DOMException("Denied"); } });
    """
    page = open_game(script=deny)
    page.keyboard.press("`")
    assert is_covered(page)
    expect(page.locator("#intermission table")).to_be_visible()
    resume(page)
