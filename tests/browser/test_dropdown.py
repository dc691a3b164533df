"""The dropdown's keys, against the ARIA Authoring Practices' select-only combobox."""

from browser.playing import button
from playwright.sync_api import expect

# In one go, so that a busy machine puts no pause between the keys.
TYPE = """(box, text) => [...text]
    .map((key) => new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }))
    .forEach((event) => box.dispatchEvent(event))"""


def test_it_answers_to_the_keys_of_a_select_only_combobox(instant_game):
    page = instant_game()
    button(page, "House rules").click()
    box = page.get_by_role("combobox", name="Hand limit", exact=True)
    options = page.locator("#rule-hands-list [role=option]").all_text_contents()

    def state():
        """The value, and the active option if the list is open."""
        active = box.get_attribute("aria-activedescendant")
        return box.text_content(), active and page.locator(f"#{active}").text_content()

    box.focus()
    for keys, value, active in [
        ("End", 0, 20),
        ("PageUp", 0, 10),
        ("Alt+ArrowDown", 0, 10),
        ("Alt+ArrowUp", 10, None),
        ("Alt+ArrowDown", 10, 10),
        ("ArrowDown Escape", 10, None),  # only once, since two would call Intermission
        ("ArrowUp", 10, 0),
        ("ArrowDown Enter ArrowDown", 1, 1),
        ("Enter Home", 1, 0),
        ("Enter 7", 0, 7),
        ("Enter", 7, None),
    ]:
        for key in keys.split():
            page.keyboard.press(key)
        assert state() == (options[value], None if active is None else options[active]), keys
        expect(box).to_be_focused()

    for text, active in (("15", "15"), ("22", "2"), ("12", "12"), ("4x", "4")):
        box.evaluate(TYPE, text)
        assert state()[1] == active, text
        box.press("Enter")

    box.press("5")
    page.keyboard.press("Tab")
    assert state() == ("5", None)
    expect(box).not_to_be_focused()
    page.keyboard.press("Shift+Tab")
    expect(box).to_be_focused()
