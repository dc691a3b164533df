"""The screens in the page: choosing one, and how it stands up to being looked at and touched."""

import pytest
from browser.covering import Keys, is_covered, resume
from browser.playing import TALL, button, open_menu, pick_from, put_game, stored
from playwright.sync_api import expect

from spades.ui.features.intermission.screens import NAMES, draw

DESKTOP = (1280, 800)
FIT = """(color) => {
    const app = document.querySelector("#intermission .office-app");
    const bar = app.querySelector(".office-title") ?? app.parentElement;
    const theme = document.createElement("i").style;
    theme.color = color ?? document.querySelector("meta[name=theme-color]").content;
    return {
        fills: app.offsetWidth === innerWidth && app.offsetHeight === innerHeight,
        fits: app.scrollWidth <= innerWidth && app.scrollHeight <= innerHeight,
        themed: getComputedStyle(bar).backgroundColor === theme.color,
    };
}"""
# axe is slow over 1,800 cells, and the first department has every kind of row.
TRIM = "document.querySelectorAll('[data-cells] tr:nth-child(n + 13)').forEach(r => r.remove())"


def show(page, key):
    """Change the screen under a raised cover."""
    put_game(page, None, cover_screen=key, cover_fullscreen=False)
    kind = {"dashboard": "board"}.get(key, key)
    expect(page.locator(f"#intermission .office--{kind}")).to_be_visible()
    assert is_covered(page)
    return page.locator("#intermission")


@pytest.fixture
def covered(instant_game):
    page = instant_game(viewport=DESKTOP, cover_fullscreen=False)
    page.keyboard.press("`")
    return page


def test_settings_choose_the_screen_and_the_key(instant_game, axe):
    page = instant_game(viewport=TALL)
    keys = Keys(page)
    # The default is ready before any press.
    expect(page.locator("#intermission table")).to_be_attached()
    open_menu(page, "Table settings")
    screen = page.get_by_role("combobox", name="Screen", exact=True)
    screen.click()
    expect(page.get_by_role("option")).to_have_text(list(NAMES.values()))
    axe(page, "#sheet")
    keys.press("`")
    assert is_covered(page), "an open list doesn't swallow the panic key"
    keys.press("`")
    keys.press("Escape")
    expect(screen).to_have_attribute("aria-expanded", "false")
    expect(page.get_by_role("img", name="Preview of Spreadsheet")).to_contain_text("Variance")
    pick_from(page, "Screen", "Inbox")
    preview = page.get_by_role("img", name="Preview of Inbox")
    expect(preview).to_contain_text("Drafts")
    page.get_by_role("switch", name="Go full screen").uncheck()
    expect(preview).to_contain_text("Drafts")
    page.get_by_role("radiogroup", name="Panic key").get_by_text("\\").click()
    assert stored(page, "settings")["panic_key"] == "\\"
    axe(page, "#sheet")

    button(page, "About Intermission").click()
    expect(page.locator("#sheet")).to_contain_text("iPhone")
    axe(page, "#sheet")
    keys.press("`")
    assert not is_covered(page)
    keys.press("\\")
    assert is_covered(page)
    assert page.title().startswith("Inbox")
    assert not page.evaluate("document.fullscreenElement")
    resume(page)
    button(page, "Back").click()
    expect(preview).to_contain_text("Drafts")


def test_every_screen_fits_large_and_small_windows_in_both_schemes(static_page, axe, today, sample):
    for key in NAMES:
        screen = draw(key, today)
        for size, scheme in sample([((2560, 1440), "dark"), ((320, 568), "light")], 1):
            media = {"color_scheme": scheme}
            page = static_page(cover=screen.markup(), viewport=size, media=media)
            page.evaluate(TRIM)
            fit = page.evaluate(FIT, getattr(screen, scheme))
            assert all(fit.values()), (key, size, fit)
            axe(page)


def test_the_screens_survive_being_touched(covered):
    page = covered
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        page.wait_for_function(f"() => ({FIT})().themed")
    cover = show(page, "spreadsheet")
    name, formula = cover.locator("[data-cell-name]"), cover.locator("[data-cell-formula]")
    cover.locator("tbody tr").nth(11).locator("td").nth(2).click()
    expect(name).to_have_text("C12")
    expect(formula).to_have_text("=SUM(C4:C11)")
    page.keyboard.press("ArrowUp")
    page.keyboard.type("<b>4200")
    expect(formula).to_have_text("<b>4200")
    page.keyboard.press("Enter")
    expect(name).to_have_text("C12")
    expect(cover.locator("tbody tr").nth(10).locator("td").nth(2)).to_have_text("<b>4200")
    page.mouse.wheel(0, 400)
    expect(cover.get_by_text("Total Operations")).not_to_be_in_viewport()

    for key in ("report", "editor", "inbox"):
        cover = show(page, key)
        page.keyboard.type("zq7")
        expect(cover.get_by_role("textbox").first).to_contain_text("zq7")
    cover.get_by_text("Legal", exact=True).first.click()
    expect(cover.get_by_role("heading")).to_have_text("RE: Carrier agreement, revised terms")
    page.keyboard.press("ArrowDown")
    expect(cover.get_by_role("heading")).to_have_text("Escalation summary for the week")

    for key, row in (("plan", "Data mapping"), ("dashboard", "Lighting")):
        cover = show(page, key)
        cover.get_by_text(row).click()
        expect(cover.locator("[data-scrolls] [data-picked]")).to_contain_text(row)

    cover = show(page, "editor")
    cover.locator(".office-files").get_by_text("models.py").click()
    expect(cover.get_by_role("textbox")).to_contain_text("class Invoice")
    assert is_covered(page)


def test_keys_stay_in_the_screen_and_each_cover_starts_clean(covered):
    page, keys = covered, Keys(covered)

    def press(*names):
        for name in names:
            page.keyboard.press(name)

    for key in NAMES:
        cover = show(page, key)
        clean = cover.inner_html()
        press("Tab", "Space", "Tab", "Enter", "Shift+Tab", "Enter", "Shift+Tab", "Space", "u")
        for name in ("Enter", "Space"):
            cover.get_by_role("button", name="Resume", exact=True).press(name)
        assert is_covered(page), key
        assert (cover.inner_html() != clean) == (key != "curtain")
        keys.press("`", after=1000)
        assert not is_covered(page)
        keys.press("`", after=1000)
        assert cover.inner_html() == clean

    cover = show(page, "spreadsheet")
    name, picked = cover.locator("[data-cell-name]"), cover.locator("td[data-picked]")
    press("Tab", "Tab", "Enter", "Shift+Tab")
    expect(name).to_have_text("C5")
    before = picked.text_content()
    press("7")
    expect(picked).to_have_text("7")
    keys.press("Escape", after=1000)
    expect(picked).to_have_text(before)

    cover = show(page, "editor")
    press("Enter", "Tab", "z", "q")
    assert "    zq" in cover.locator(".office-code > div").all_text_contents()

    cover = show(page, "report")
    cover.locator(".office-list").get_by_text("6. Risks").click()
    expect(cover.get_by_role("heading", name="6. Risks")).to_be_in_viewport()
    press("Tab", "z")
    assert "6. Risks\tz" in cover.get_by_role("textbox").text_content()

    cover = show(page, "inbox")
    cover.locator(".office-list").get_by_text("Sent").click()
    expect(cover.locator(".office-messages > div:visible")).to_have_count(3)
    press("ArrowDown")
    expect(cover.get_by_role("heading")).to_have_text("RE: Later pickup trial")
    press("Enter")
    expect(cover.get_by_role("textbox")).to_be_focused()
    keys.press("Escape", after=1000)
    expect(cover.get_by_role("group", name="Messages")).to_be_focused()
