import json

from browser.loading import HOLD_PYTHON
from browser.playing import cards_shown
from playwright.sync_api import expect

from tooling.driver import play_until, wait_for


def reopen_without_python(open_game, page, **options):
    page.goto("about:blank")
    return open_game(beside=page, script=HOLD_PYTHON, ready=False, **options)


def start_python(page):
    page.evaluate("letPythonStart()")
    wait_for(page, "data-ready")


def boxes(page):
    return [card.bounding_box() for card in page.locator("#hand [data-card]").all()]


def test_the_saved_table_shows_before_python_and_takes_no_input(open_game, site, axe):
    page = open_game()
    page.get_by_role("button", name="Deal", exact=True).click()
    page.get_by_role("button", name="Classic").click()
    play_until(page, "play")
    cards, places = cards_shown(page), boxes(page)

    page = reopen_without_python(open_game, page)
    assert (cards_shown(page), boxes(page)) == (cards, places)
    expect(page.locator("html")).to_have_attribute("data-look", "classic")
    assert page.locator("#hand").evaluate("hand => hand.closest('[inert]') !== null")
    page.get_by_role("button", name="Intermission").click(trial=True)
    axe(page)
    start_python(page)
    assert cards_shown(page) == cards
    expect(page.locator("[inert], [data-still]")).to_have_count(0)

    # Another version's copy is not shown, and neither is Deal.
    page.goto(site.origin + "/blank.html")
    still = json.loads(page.evaluate("key => localStorage[key]", site.key("still")))
    page = reopen_without_python(open_game, page, storage={"still": still | {"version": "old"}})
    expect(page.locator("main")).to_be_empty()
    start_python(page)
    assert cards_shown(page) == cards


def test_no_cache_stops_a_launch(open_game, site):
    page = open_game(storage={"still": "[" * 50_000, "cover": "[" * 50_000 + "]" * 50_000})
    version = page.get_attribute("html", "data-version")
    for text, is_read in (
        (json.dumps({"html": "<p>a</p><br><svg/>" * 9000}), True),
        (json.dumps({"html": "<div>" * 9000}), False),
        (json.dumps("a" * 2**20), False),
        ("[" * 17 + "]" * 17, False),
    ):
        page.evaluate("([key, text]) => localStorage[key] = text", [site.key("trial"), text])
        assert page.evaluate("spadesCache.read('trial') !== null") == is_read

    markup = '<main data-phase="start"><div id="loading"></div></main>'
    still = {"version": version, "switches": {"version": "none"}, "markup": markup}
    page.goto("about:blank")
    page = open_game(storage={"still": still})
    page.get_by_role("button", name="Deal", exact=True).click()
    play_until(page, "bid")


def test_the_stored_first_screen_is_live_and_remembers_choices(open_game):
    page = open_game(storage={"still": '{"markup": [damaged'})
    page.get_by_role("radio", name="300").check()
    wait_for(page, "data-offline-ready")

    page = reopen_without_python(open_game, page)
    expect(page.get_by_role("radio", name="300")).to_be_checked()
    expect(page.locator("#loading")).to_have_text("Setting the stage…")
    page.get_by_role("button", name="Deal", exact=True).click()
    start_python(page)
    play_until(page, "summary")
    expect(page.locator("main")).to_contain_text("in the race to 300")
