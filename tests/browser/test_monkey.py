"""Seeded taps, keys, resizes and reloads at random tables, judged by the engine."""

from pathlib import Path
from random import Random

import pytest
from browser.insides import GAME_NAMES, game_in
from browser.playing import hurried, put_game
from games import at_phase
from tables import random_rules

from spades.app.play.automatic import automatic_play
from spades.app.play.settings import Settings
from spades.app.words import number
from spades.engine.cards import card_code
from spades.engine.pack import Pack

ACTIONS_A_ROUND = 40
# Where the monkey joins each table, and the options that lead there. Chance sets all the others.
OPENINGS = [
    ("six", {"blind_six": True, "hands": 0, "target": 500}),
    ("pass", {"nil_pass": 1, "variation": "suicide"}),
    ("blind", {"blind_nil": True, "house": "safe-harbor", "variation": "standard"}),
    ("suit", {"variation": "naughty-whiz", "cutthroat": True}),
    ("play", {"first_hand": "itself", "bidding": "sides", "target": 100}),
]
SIZES = [(320, 568), (390, 844), (844, 390), (1280, 800)]
KEYS = [*"0123456789nuhlsm?x", "Enter", "Escape", "ArrowLeft", "ArrowRight", "Home", "Backspace"]

MONKEY = Path(__file__).with_name("monkey.js").read_text(encoding="utf-8")


def codes(cards):
    return sorted(map(card_code, cards))


def check(note, games):
    saves = tuple(note["saves"])
    if not any(saves):
        assert note["phase"] == "start"
        return
    if saves not in games:
        games[saves] = game_in(saves)
    game = games[saves]
    table = game.hand.table
    # The last trick plays itself, and with animation on it stays a moment before the summary.
    phase = "wait" if automatic_play(game, Settings()) else game.phase
    assert note["phase"] in {phase, "wait" if phase == "summary" else phase}
    if note["phase"] not in ("summary", "over"):
        legal = {"play": game.hand.view(0).legal_cards, "pass": game.cards}.get(phase, ())
        on_cloth = [
            [card_code(card) for _, card in t]
            for t in (table.trick, table.trick or table.last_trick)
        ]
        assert (note["hand"], note["legal"]) == (codes(game.cards), codes(legal))
        assert note["trick"] in on_cloth
        assert note["scores"] == [number(score) for score in table.scores]


def games_to_join(rng):
    for (phase, options), pack in zip(OPENINGS, rng.sample(list(Pack), len(Pack)), strict=True):
        yield at_phase(phase, **random_rules(rng, pack=pack, **options).options())


@pytest.mark.parametrize("speed", ["brisk", "off"])
def test_the_screen_always_agrees_with_the_engine(open_game, reload, site, sample, long, speed):
    rng, games = Random(speed), {}
    page = open_game(query="", script=hurried(100))
    tables, rounds = sample(games_to_join(Random(speed)), 2), 5 if long else 2
    for count, game in enumerate(tables):
        page.evaluate("sheet.close()")
        put_game(page, game, speed=speed)
        for turn in range(rounds):
            kinds = rng.choices(["onward", "any", "key"], [6, 2, 2], k=ACTIONS_A_ROUND)
            actions = [(kind, rng.random(), rng.choice(KEYS)) for kind in kinds]
            for note in page.evaluate(MONKEY, [actions, list(map(site.key, GAME_NAMES))]):
                check(note, games)
            width, height = rng.choice(SIZES)
            page.set_viewport_size({"width": width, "height": height})
            if turn == 1 and count % 2 == 0:
                reload(page)
    assert len(games) > 4 * rounds * len(tables), "the monkey hardly played"
