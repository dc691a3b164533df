"""One more scoring option takes a row in the table and a line in the scorer, and nothing else."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import spades
from spades.app.features.deals.reading import find_deal
from spades.engine.errors import NewerVersionError

ROW = '    exact_bonus: bool = switch("Scoring", "On the nose", "No spare book earns 20.")\n\n'
LINE = '    if rules.exact_bonus and contract and not over:\n        yield Line("made", 20, 0)\n'
SHARE = """
from spades.app.features.deals.details import deal_details
from spades.app.features.deals.reading import find_deal
from spades.app.play.game import Game
from spades.app.play.lineup import Levels
from spades.app.play.roster import Roster
from spades.app.play.session import MATCH
from spades.engine.match import Match
from spades.engine.rules import Rules

rules = Rules(exact_bonus=True)
game = Game(Match.start(rules, "seed"), Roster.solo(rules, Levels()))
text, link = deal_details(game, "").split("Link:")
assert find_deal(text).rules == find_deal(link).rules == game.hand.rules
assert MATCH.read(MATCH.write(game)) == game
print(text + "Link:" + link)
"""


def test_a_new_option_reaches_the_protocol_the_arena_saves_links_and_deal_text(tmp_path):
    engine = shutil.copytree(Path(spades.__file__).parent, tmp_path / "spades") / "engine"
    for name, before, added in (
        ("options.py", "    def __post_init__", ROW),
        ("scoring.py", "    if over > 0:", LINE),
    ):
        source = (engine / name).read_text(encoding="utf-8")
        (engine / name).write_text(source.replace(before, added + before), encoding="utf-8")

    def run(*words, given=""):
        env = os.environ | {"PYTHONPATH": str(tmp_path)}
        return subprocess.check_output([sys.executable, *words], input=given, env=env, text=True)

    hand = {"ask": "score", "bids": [3] * 4, "tricks": [4, 3, 3, 3], "rules": {"exact_bonus": True}}
    assert json.loads(run("-m", "spades", "engine", given=json.dumps(hand)))["points"] == [61, 80]
    arena = ("arena", "standard", "easy", "--hands", "2", "-q", "--rule", "exact_bonus=on")
    assert "exact bonus on" in run("-m", "spades", *arena)
    for form in run("-c", SHARE).split("Link:"):
        with pytest.raises(NewerVersionError):
            find_deal(form)
