"""Giving a name and choosing a face, and the room that a long name takes."""

from browser.layout import SIZES, layout_faults
from browser.playing import button, open_menu, stored
from games import at_phase
from playwright.sync_api import expect

LONGEST = "<b>Wilhelmina-Maude Wood"


def test_a_name_and_face_reach_the_table_and_fit_every_screen(instant_game, axe, sample):
    page = instant_game(at_phase("play"))
    cards = page.locator("#trick .card").count()
    open_menu(page, "Table settings")
    button(page, "Name and face").click()
    box = page.get_by_role("textbox", name="Your name")
    box.fill(LONGEST + "s")
    button(page, "Done").click()
    expect(page.get_by_role("alert")).to_have_text(
        "A name can have 24 characters, and this has 25."
    )
    box.fill(LONGEST)
    page.get_by_role("radio", name="Man in a turban").check()
    axe(page, "#sheet")
    button(page, "Close").click()

    assert stored(page, "profile") == {"name": LONGEST, "face": "turban"}
    expect(page.locator("#name-0")).to_have_text(LONGEST)
    expect(page.locator("#seat-0 .portrait")).to_have_attribute("src", "art/turban.svg")
    expect(page.locator("#trick .card")).to_have_count(cards)
    sizes = [SIZES[0], *sample(SIZES[1:], 2)]
    faults = layout_faults(page, "play", sizes)
    for phase in "summary", "over":
        instant_game(at_phase(phase))
        expect(page.locator(".us .names").first).to_have_text(f"{LONGEST} & Dottie")
        faults += layout_faults(page, phase, sizes)
    assert not faults
