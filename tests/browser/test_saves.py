"""Killed pages, bad storage and our own errors: the match survives them all."""

import pytest
from browser.playing import (
    PREFIX,
    activate,
    button,
    cards_shown,
    controls_for,
    expect_phase,
    play_hand,
    put_stored,
    settled,
    stored_game,
    take_turn,
)
from games import at_exchange, at_phase, saved
from playwright.sync_api import expect

from spades.app.storage.store import wrap
from spades.engine.cards import card_code
from tooling.driver import play_until, run_python

PLAYING = at_phase("play")


def storage(page):
    return page.evaluate("({ ...localStorage })")


@pytest.mark.parametrize("game", [PLAYING, at_exchange(0)], ids=["animation", "exchange"])
def test_a_page_killed_just_after_a_move_reopens_with_that_move(open_game, game):
    page = open_game(storage=saved(game), query="")
    move = game.hand.view(0).legal_moves()[0]
    # What storage holds in the very task of the tap is all that a killed page would leave.
    left_behind = page.evaluate(
        """(selectors) => {
            for (const selector of selectors) document.querySelector(selector).click();
            return { ...localStorage };
        }""",
        controls_for(move),
    )
    page.goto("about:blank")
    page = open_game(storage=left_behind)
    assert settled(page) == "play"
    reopened = stored_game(page)
    assert reopened.hand.rewound(len(game.hand.moves) + 1) == game.hand.after(move)
    assert sorted(cards_shown(page)) == sorted(map(card_code, reopened.cards))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (saved(PLAYING)["match"][:-9], "It is damaged"),
        ('{"todo": ["<b>milk</b>"]}', "is missing"),
        (saved(PLAYING)["match"].replace('"format":3', '"format":99'), "a newer version"),
        ("[" * 50_000, "nested too deeply"),
    ],
    ids=["damaged", "foreign", "newer", "deep"],
)
def test_an_unreadable_match_is_set_aside_and_the_settings_survive(instant_game, text, cause):
    page = instant_game(classic=True)
    put_stored(page, {"match": text})
    expect(page.locator("#notices")).to_contain_text(cause)
    expect(page.locator("html")).to_have_attribute("data-look", "classic")
    button(page, "Deal").click()
    assert settled(page) == "bid"
    assert storage(page)[PREFIX + "set-aside:match:1"] == text


def test_what_is_unreadable_at_launch_leaves_the_match_alone(open_game):
    page = open_game(storage=saved(PLAYING) | {"settings": wrap([7]), "asides": "[" * 50_000})
    expect(page.locator("#notices")).to_contain_text("nested too deeply")
    expect(page.locator("#notices")).to_contain_text("settings couldn’t be read")
    assert (settled(page), stored_game(page)) == ("play", PLAYING)


def test_what_was_set_aside_comes_back_or_is_offered(open_game, reload, axe):
    earlier = at_phase("bid")
    aside = {"settings": saved(classic=True)["settings"], "match": saved(earlier)["match"]}
    keys = {f"{PREFIX}set-aside:{name}:1": text for name, text in aside.items()}
    page = open_game(storage={"match": saved(PLAYING)["match"]} | keys)
    expect(page.locator("html")).to_have_attribute("data-look", "classic")
    assert stored_game(page) == PLAYING
    button(page, "See").click()
    axe(page, "#sheet")
    button(page, "Swap").click()
    expect_phase(page, "bid")
    assert stored_game(page) == earlier
    assert saved(PLAYING)["match"] in storage(page).values()

    reload(page)
    button(page, "See").click()
    button(page, "Erase it").click()
    assert not [key for key in storage(page) if "set-aside" in key]


def test_without_storage_the_game_says_so_and_plays_on(open_game):
    deny = """Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("Access is denied", "SecurityError"); } })"""
    page = open_game(script=deny)
    expect(page.locator("#notices")).to_contain_text("blocked, so nothing is being saved")
    button(page, "Deal").click()
    play_until(page, "summary")
    expect(page.locator(".ledger")).to_have_count(2)


def test_full_storage_is_reported_and_saving_resumes_when_there_is_room(instant_game):
    page = instant_game(PLAYING)
    page.evaluate(
        """() => {
            localStorage.removeItem("spades:/spades/:still");
            for (let size = 2 ** 23, n = 0; size >= 1; n++)
                try { localStorage.setItem(`x${n}`, "x".repeat(size)); } catch { size /= 2; }
            for (;;) try { localStorage.x = (localStorage.x ?? "") + "x"; } catch { break; }
        }"""
    )
    take_turn(page)
    expect(page.locator("#notices")).to_contain_text("full, so nothing is being saved")
    settled(page)
    page.evaluate(
        "Object.keys(localStorage).forEach(k => k[0] === 'x' && localStorage.removeItem(k))"
    )
    activate(page, "#hand .is-legal")
    expect(page.locator("#notices")).to_be_empty()
    settled(page)
    assert len(stored_game(page).cards) == len(PLAYING.cards) - 2


def test_an_error_in_the_interface_leaves_the_match_and_details_to_copy(open_game, page_errors):
    page = open_game(storage=saved(PLAYING), script="delete Navigator.prototype.clipboard")
    page.evaluate("() => { document.getElementById('trick-cards').id = 'gone'; }")
    take_turn(page)
    expect(page.locator("#notices")).to_contain_text("Your match is safe")
    page.evaluate("() => { document.getElementById('gone').id = 'trick-cards'; }")

    button(page, "Details").click()
    button(page, "Copy").click()
    box = page.get_by_role("textbox", name="Error details")
    details = box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)")
    assert "AttributeError" in details
    assert PLAYING.match.seed not in details
    button(page, "Close").click()

    play_hand(page)
    assert page_errors
    page_errors.clear()


def test_a_bot_that_raises_is_stood_in_for_with_details_to_copy(instant_game, page_errors):
    page = instant_game(PLAYING)
    run_python(page, "from spades.bots import thinking; thinking.choose = lambda *_: 1 / 0")
    play_hand(page)
    expect(page.locator("#notices")).to_contain_text("made a plain move instead")
    assert stored_game(page).hand.rewound(len(PLAYING.hand.moves)) == PLAYING.hand

    button(page, "Details").click()
    details = page.get_by_role("textbox", name="Error details").input_value()
    assert "ZeroDivisionError" in details
    assert PLAYING.match.seed not in details
    assert page_errors
    page_errors.clear()
