"""Thousands of seeded taps, keys, resizes and reloads, checked against the engine."""

from pathlib import Path
from random import Random

import pytest
from browser.playing import UNPAINTED
from games import new_game, saved

from spades.app.game import read_game
from spades.app.store import unwrap
from spades.engine.cards import card_code
from spades.ui.core.words import number

ROUNDS, ACTIONS_A_ROUND = 25, 40
SIZES = [(320, 568), (390, 844), (844, 390), (1280, 800)]
KEYS = [*"0123456789nuhlsm?x", "Enter", "Escape", "ArrowLeft", "ArrowRight", "Home", "Backspace"]
NO_PAUSES = "{ const wait = setTimeout; setTimeout = (call, ms) => wait(call, ms / 100); }"

MONKEY = Path(__file__).with_name("monkey.js").read_text(encoding="utf-8")


def codes(cards):
    return sorted(map(card_code, cards))


def check(note, games):
    match, asides = note["saves"]
    text = asides or match
    if text is None:
        assert note["phase"] == "start"
        return
    if text not in games:
        games[text] = read_game(unwrap(text)[-1] if asides else unwrap(text))
    game = games[text]
    table = game.hand.table
    # With animation on, the last trick stays a moment before the summary.
    assert note["phase"] in {game.phase, "wait" if game.phase == "summary" else game.phase}
    if note["phase"] not in ("summary", "over"):
        legal = {"play": game.hand.view(0).legal_cards, "pass": game.cards}.get(game.phase, ())
        on_cloth = [
            [card_code(card) for _, card in t]
            for t in (table.trick, table.trick or table.last_trick)
        ]
        assert (note["hand"], note["legal"]) == (codes(game.cards), codes(legal))
        assert note["trick"] in on_cloth
        assert note["scores"] == [number(score) for score in table.scores]


@pytest.mark.parametrize(
    ("options", "speed"),
    [
        ({"blind_nil": True, "target": 300}, "brisk"),
        ({"house": "safe-harbor", "variation": "naughty-whiz", "cutthroat": True}, "off"),
    ],
    ids=["partners, animated", "cutthroat"],
)
def test_the_screen_always_agrees_with_the_engine(open_game, reload, site, options, speed):
    rng, games = Random(str(options)), {}
    page = open_game(
        query="", script=NO_PAUSES + UNPAINTED, storage=saved(new_game(**options), speed=speed)
    )
    for turn in range(1, ROUNDS + 1):
        kinds = rng.choices(["onward", "any", "key"], [6, 2, 2], k=ACTIONS_A_ROUND)
        actions = [(kind, rng.random(), rng.choice(KEYS)) for kind in kinds]
        for note in page.evaluate(MONKEY, [actions, site.key("")]):
            check(note, games)
        width, height = rng.choice(SIZES)
        page.set_viewport_size({"width": width, "height": height})
        if turn % 8 == 0:
            reload(page)
    assert len(games) > 100, "the monkey hardly played"
