"""Bidding, blind nil, taps on cards, and the toolbar."""

import pytest
from browser.playing import (
    activate,
    button,
    cards_shown,
    controls_for,
    expect_phase,
    open_menu,
    pick_from,
    play_hand,
    put_game,
    settled,
    stored_game,
    take_turn,
    wait_until_still,
)
from games import at_exchange, at_phase, find_game
from playwright.sync_api import expect

from spades.app.words import number
from spades.bots import LEVELS, advise
from spades.engine.cards import card_code, card_name, parse_card
from spades.engine.moves import BLIND

FIRST_TO_BID = find_game(lambda game: game.phase == "bid" and not game.hand.moves)


def must_follow(game):
    view = game.hand.view(0)
    is_last = game.phase == "play" and len(view.table.trick) == 3 and view.table.last_trick
    return is_last and 1 < len(view.legal_cards) < len(view.hand)


FOLLOWING = find_game(must_follow)


def my_bid(page):
    return stored_game(page).hand.table.bids[0]


def test_typed_bids(instant_game):
    page = instant_game(FIRST_TO_BID)
    for keys, bid in [
        ("n", 0),
        ("0", 0),
        ("7", 7),
        ("1 0", 10),
        ("1 3", 13),
        ("1 Enter", 1),
        ("1 Backspace 2", 2),
        ("1 5", None),
        ("Control+4 Alt+4 Meta+4", None),
        ("1", None),
    ]:
        put_game(page, FIRST_TO_BID)
        for key in keys.split():
            page.keyboard.press(key)
        assert my_bid(page) == bid, keys
        settled(page)
    expect(page.locator('.is-pending[data-bid="1"]')).to_be_visible()


def test_a_contract_over_thirteen_is_asked_about_first(instant_game):
    page = instant_game(find_game(lambda g: g.phase == "bid" and g.hand.table.bids[2]))
    page.click('[data-bid="13"]')
    button(page, "Cancel").click()
    assert my_bid(page) is None
    page.click('[data-bid="13"]')
    button(page, "Bid 13 anyway").click()
    assert my_bid(page) == 13


def test_blind_nil_keeps_the_cards_out_of_the_page_and_then_exchanges(instant_game, reload):
    game = at_phase("blind", blind_nil=True)
    page = instant_game(game)
    button(page, "Hint").click()
    expect(page.locator("#prompt .is-hinted")).to_have_count(1)
    assert page.locator("[data-card], #hand .card__index").count() == 0
    open_menu(page, "More")
    expect(button(page, "Copy deal details")).to_have_count(0)
    button(page, "Close").click()

    button(page, "Bid blind nil").click()
    assert (settled(page), my_bid(page)) == ("pass", BLIND)
    first, second, third = cards_shown(page)[:3]
    for code in (first, second, third):
        page.click(f'[data-card="{code}"]')
    expect(page.locator('#hand [aria-pressed="true"]')).to_have_count(2)
    for name in ("Pass these cards", "Menu"):
        page.keyboard.press("Tab")
        expect(button(page, name)).to_be_focused()
    button(page, "Pass these cards").click()
    assert settled(page) == "play"
    assert set(map(card_code, stored_game(page).hand.view(0).passed)) == {second, third}
    expect(page.locator("#prompt")).to_contain_text("Dottie passed you")

    open_menu(page, "Replay this deal")
    button(page, "Replay").click()
    assert (settled(page), my_bid(page)) == ("pass", BLIND)

    put_game(page, at_exchange(2))
    reload(page)
    assert (settled(page), len(cards_shown(page))) == ("pass", 15)
    activate(page, "[data-action=pass]")
    expect(page.locator("#prompt")).to_contain_text("Choose 2 cards")
    take_turn(page)
    assert (settled(page), len(cards_shown(page))) == ("play", 13)


def test_taps_on_cards(instant_game):
    page = instant_game(FOLLOWING)
    legal = list(map(card_code, FOLLOWING.hand.view(0).legal_cards))
    expect(page.locator("#hand button:not([aria-disabled])")).to_have_count(len(legal))
    page.locator('#hand [aria-disabled="true"]').first.click(force=True)
    expect(page.locator("#prompt")).to_contain_text("You must follow suit")
    assert stored_game(page) == FOLLOWING

    put_game(page, FOLLOWING)
    page.focus(f'[data-card="{legal[0]}"]')
    for _ in range(4):
        page.keyboard.down("Enter")
        settled(page)
    page.keyboard.up("Enter")
    assert len(cards_shown(page)) == len(FOLLOWING.cards) - 1

    put_game(page, FOLLOWING, tap_twice=True)
    for code in legal[:2]:
        page.click(f'[data-card="{code}"]')
    assert stored_game(page) == FOLLOWING
    page.click(f'[data-card="{legal[1]}"]')
    assert legal[1] not in cards_shown(page)


WATCH_ANIMATIONS = """() => {
    window.seen = [];
    onanimationstart = ({ animationName, target }) =>
        seen.push([animationName, target.style.getPropertyValue("--from-y")]);
}"""


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_finished_trick_is_held_and_undo_works_meanwhile(animated_game, motion):
    media = {"reduced_motion": motion}
    page = animated_game(FOLLOWING, media=media)
    page.evaluate(WATCH_ANIMATIONS)
    play = controls_for(FOLLOWING.hand.view(0).legal_moves()[0])[0]
    on_cloth = page.evaluate(
        """async (selector) => {
            document.querySelector(selector).click();
            while (document.querySelector("[data-drawing]"))
                await new Promise(requestAnimationFrame);
            const held = document.querySelectorAll("#trick-cards:not(.is-collected) .card").length;
            document.querySelector("[data-action=undo]").click();
            return [held, document.querySelectorAll("#trick-cards .card").length];
        }""",
        play,
    )
    assert (on_cloth, stored_game(page).hand) == ([4, 3], FOLLOWING.hand)

    code = card_code(FOLLOWING.hand.view(0).legal_cards[0])
    activate(page, play)
    expect(page.locator(f'#stage [data-key="{code}"]')).to_have_count(0)
    flights = [float(y[:-2]) for name, y in page.evaluate("seen") if name == "play"]
    if motion == "reduce":
        assert page.evaluate("seen") == []
    else:
        assert flights[0] > 100, "the player's card flies up from the hand"


# Frames come only when the test calls `nextFrame()`.
HOLD_FRAMES = """() => {
    const waiting = new Map();
    const originals = { requestAnimationFrame, cancelAnimationFrame };
    window.releaseFrames = () => Object.assign(window, originals) && nextFrame();
    let count = 0;
    requestAnimationFrame = (call) => waiting.set(++count, call) && count;
    cancelAnimationFrame = (id) => waiting.delete(id);
    window.nextFrame = async () => {
        for (const [id, call] of [...waiting]) waiting.delete(id) && call(0);
        await new Promise((resume) => setTimeout(resume, 30));
    };
}"""


def touch(page, start, end):
    devtools = page.context.new_cdp_session(page)
    for kind, points in ("touchStart", [start]), ("touchMove", [end]), ("touchEnd", []):
        points = [{"x": x, "y": y} for x, y in points]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_a_touched_card_sets_off_at_once_and_is_played_ahead_of_any_other_input(animated_game):
    page = animated_game(FOLLOWING)
    wait_until_still(page)
    first, second = FOLLOWING.hand.view(0).legal_moves()[:2]
    card = page.locator(controls_for(first)[0])
    box, other = card.bounding_box(), page.locator(controls_for(second)[0]).bounding_box()
    point = box["x"] + 20, box["y"] + 20
    touch(page, point, (point[0] + 120, point[1]))
    assert stored_game(page) == FOLLOWING, "a finger that slides off plays nothing"
    wait_until_still(page)

    page.evaluate(HOLD_FRAMES)
    page.touchscreen.tap(*point)
    assert stored_game(page) == FOLLOWING
    expect_phase(page, "wait")
    page.touchscreen.tap(other["x"] + 20, other["y"] + 20)
    assert stored_game(page) == FOLLOWING.after(first)
    assert card.locator(".held__face").bounding_box()["y"] < box["y"] - 10
    expect_phase(page, "wait")

    page.keyboard.press("u")
    assert (settled(page), stored_game(page).hand) == ("play", FOLLOWING.hand)
    expect(page.locator(".is-playing")).to_have_count(0)
    expect(card).to_be_enabled()


def test_a_deal_is_drawn_a_few_cards_at_a_time_while_everyone_waits(animated_game):
    summary = find_game(lambda game: game.phase == "summary" and game.continued().phase == "wait")
    page = animated_game(summary, speed="brisk")
    wait_until_still(page)
    page.evaluate(HOLD_FRAMES)
    for _ in range(2):
        activate(page, "[data-action=next-hand]")
    counts = []
    while page.locator("[data-drawing]").count():
        assert stored_game(page) == summary.continued()
        counts.append(len(cards_shown(page)))
        page.evaluate("nextFrame()")
    assert sorted(set(counts)) == [0, 3, 6, 9, 12, 13]
    page.evaluate("releaseFrames()")  # the others' bids need frames
    assert settled(page) == "bid"


def test_undo_hint_and_looking_back(instant_game):
    page = instant_game(FOLLOWING)
    page.keyboard.press("h")
    advice = advise(LEVELS[-1], FOLLOWING.hand.view(0))
    expect(page.locator(controls_for(advice.move)[0])).to_contain_class("is-hinted")
    expect(page.locator("#prompt")).to_have_text(advice.reason)
    assert stored_game(page).is_helped

    last_trick = [card_name(card) for _, card in FOLLOWING.hand.table.last_trick]
    expect(page.locator("#pile .chip")).to_have_count(4)
    winning = dict(FOLLOWING.hand.table.last_trick)[FOLLOWING.hand.table.leader]
    winner = page.locator("#pile .is-winner .chip")
    assert winner.get_attribute("aria-label").lower() == card_name(winning)
    button(page, "Last trick").click()
    names = page.locator("#sheet .card").evaluate_all("all => all.map(card => card.ariaLabel)")
    assert [name.lower() for name in names] == last_trick
    page.keyboard.press("Escape")

    play_hand(page)
    button(page, "Undo").click()
    while settled(page) == "play":
        page.keyboard.press("u")
    assert (settled(page), my_bid(page)) == ("bid", None)
    expect(button(page, "Undo")).to_be_disabled()

    later = find_game(lambda game: len(game.match.hands) == 3 and game.phase == "bid")
    put_game(page, later)
    page.locator(".scoreboard").click()
    totals = [number(score) for hand in later.match.hands[:2] for score in hand.score().scores]
    expect(page.locator("#sheet td b")).to_have_text(totals)


def test_the_hint_for_every_kind_of_decision_is_the_best_levels(instant_game):
    page = instant_game()
    for game in (FIRST_TO_BID, at_phase("suit", variation="naughty-whiz"), at_exchange(0)):
        put_game(page, game)
        button(page, "Hint").click()
        marked = controls_for(advise(LEVELS[-1], game.hand.view(0)).move)[:2]
        expect(page.locator("button.is-hinted")).to_have_count(len(marked))
        for selector in marked:
            expect(page.locator(selector)).to_contain_class("is-hinted")


def test_a_card_wears_the_face_of_the_pack_on_the_table(instant_game):
    page, deuce = instant_game(), parse_card("2D")
    for pack, name in (("standard", "2 of diamonds"), ("deuces", "2 of diamonds, a spade")):
        put_game(page, find_game(lambda g: g.phase == "bid" and deuce in g.cards, pack=pack))
        expect(page.locator('[data-card="2D"]')).to_have_accessible_name(name)


def test_new_match_asks_first_and_back_closes_a_sheet(instant_game):
    page = instant_game(FOLLOWING)
    open_menu(page, "New match")
    button(page, "Cancel").click()
    expect(page.get_by_role("dialog", name="Menu")).to_be_visible()
    page.go_back()
    expect(page.locator("#sheet")).to_be_hidden()
    assert stored_game(page) == FOLLOWING

    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_be_visible()
    page.keyboard.press("Escape")
    page.wait_for_function("() => !history.state")

    open_menu(page, "New match")
    button(page, "Abandon match").click()
    expect_phase(page, "start")


def test_table_settings_apply_at_once_and_are_remembered(animated_game, reload):
    page = animated_game(FIRST_TO_BID)

    def looks():
        card = page.locator("#hand .card.diamonds").first
        return (
            cards_shown(page),
            card.evaluate("card => card.offsetWidth"),
            card.evaluate("card => getComputedStyle(card).color"),
            page.get_attribute("html", "data-speed"),
        )

    order, width, color, _ = looks()
    open_menu(page, "Table settings")
    page.get_by_role("switch", name="Four-color suits").check()
    pick_from(page, "Suit order", "Hearts, clubs, diamonds")
    for name in ("Large", "Brisk", "Low first", "Right"):
        page.get_by_role("radio", name=name).check()
    changed = looks()
    assert (changed[0], changed[3]) == (order[::-1], "brisk")
    assert changed[1] > width
    assert changed[2] != color
    reload(page)
    assert looks() == changed
