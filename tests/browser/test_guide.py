from browser.playing import button, open_menu
from playwright.sync_api import expect

TITLES = (
    "How to play",
    "House rules",
    "Variations",
    "Playing it well",
    "Playing together",
    "Getting better",
    "Questions",
    "Glossary",
    "The Company",
    "Credits",
)
FITS = """() => [...document.querySelectorAll("#sheet-body, .guide__table")]
    .every((box) => box.scrollWidth <= box.clientWidth)"""
# The first screen leaves unloaded whatever art a small phone has no room for.
PICTURES_LOADED = """() => [...document.images]
    .every((image) => image.naturalWidth || (image.loading === "lazy" && !image.offsetParent))"""


def test_the_whole_guide_reads_offline_on_a_small_phone(instant_game, axe):
    page = instant_game(viewport=(360, 640))
    page.context.set_offline(True)
    open_menu(page, "Guide")
    expect(page.locator(".contents button")).to_have_count(len(TITLES))
    axe(page, "#sheet")
    for place, title in enumerate(TITLES):
        button(page, f"Next: {title}" if place else title).click()
        expect(page.locator("#sheet-title")).to_have_text(title)
        assert page.evaluate(FITS), title
        page.wait_for_function(PICTURES_LOADED)
        if title in ("Variations", "The Company", "Credits"):
            axe(page, "#sheet")
    button(page, "License texts").click()
    expect(page.locator(".licenses")).to_contain_text("Mozilla Public License")

    button(page, "Back").click()
    button(page, "Back").click()
    button(page, "Variations").click()
    button(page, "How to play").click()
    expect(page.locator(".guide figure").get_by_role("img", name="Ace of spades")).to_have_count(2)

    title = page.locator("#sheet-title")
    page.go_back()
    expect(title).to_have_text("Guide")
    page.evaluate("document.getElementById('sheet').close()")  # As Android's Back does.
    expect(title).to_have_text("Menu")
    page.wait_for_function("() => history.state.sheet === 1")
    page.go_back()
    expect(page.locator("#sheet")).to_be_hidden()


def test_a_guide_that_cannot_be_fetched_says_so_and_tries_again(open_game):
    page = open_game()
    page.evaluate("window.real = fetch; window.fetch = () => Promise.reject(new TypeError()); 0")
    open_menu(page, "Guide")
    expect(page.locator("#sheet-body")).to_contain_text("isn’t on your device yet")
    page.evaluate("window.fetch = real; 0")
    button(page, "Back").click()
    button(page, "Guide").click()
    expect(button(page, "Glossary")).to_be_visible()
