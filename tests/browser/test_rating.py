"""The rating: worked out in the player's pauses when Speed is off, and shown in its sheet."""

import json
import re
from itertools import pairwise
from pathlib import Path

from browser.playing import PREFIX, activate, button, open_menu, put_game
from games import find_game, play_on
from playwright.sync_api import expect

from spades.engine.moves import Bid
from tooling.driver import PATIENCE_MS, settled

THREE_HANDS = json.loads(
    (Path(__file__).parents[1] / "saves/format-2-rating.json").read_text(encoding="utf-8")
)["rating"]


def overbid(tricks):
    game = find_game(lambda game: game.phase == "bid").after(Bid(tricks))
    while game.phase != "summary":
        game = play_on(game)
    return game


def test_a_hand_is_rated_and_its_weakest_part_leads_to_puzzles(instant_game, axe):
    page = instant_game(viewport=(360, 640))
    four_hands = THREE_HANDS.replace('"hands":3', '"hands":4')
    page.evaluate("([key, text]) => localStorage[key] = text", [PREFIX + "rating", four_hands])
    put_game(page, overbid(9))
    activate(page, "[data-action=next-hand]")
    settled(page)
    waited = 0
    is_rated = """key => localStorage[key].includes('"hands":5')"""
    while not page.evaluate(is_rated, PREFIX + "rating"):
        page.wait_for_timeout(100)
        assert (waited := waited + 100) < PATIENCE_MS

    open_menu(page, "Rating")
    sheet = page.locator("#sheet")
    expect(sheet).to_contain_text("Your weakest part is bidding")
    expect(sheet).to_contain_text(re.compile(r"Rank \d of 6"))
    axe(page)
    expect(button(page, "Try its puzzles")).to_have_attribute("data-theme", "bidding")

    page.set_viewport_size({"width": 320, "height": 568})
    names = sheet.locator(".chart--scale .chart__figure")
    boxes = names.evaluate_all("all => all.map((name) => name.getBoundingClientRect().toJSON())")
    assert len(boxes) == 4
    assert all(one["right"] + 2 < other["left"] for one, other in pairwise(boxes))
