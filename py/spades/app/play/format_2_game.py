"""Migrates a game as formats 1 and 2 stored it: with levels, a kind and a label."""

from typing import Any

from spades.app.play.lineup import Levels
from spades.app.play.roster import Roster
from spades.app.storage.codec import codec_for
from spades.engine.records import Record
from spades.engine.rules import Rules

_LABELS = {"daily": "day", "challenge": "link"}  # the mode's field that the label became


def migrated_game(old: Any) -> Record:
    match = {name: old[name] for name in ("rules", "seed", "deal", "moves") if name in old}
    roster = Roster.solo(Rules.from_record(old["rules"]), codec_for(Levels).read(old["levels"]))
    mode = {"id": old["kind"]}
    if old["kind"] in _LABELS:
        mode[_LABELS[old["kind"]]] = old["label"]
    if "first_try" in old:
        mode["first_try"] = {**match, "moves": [old["first_try"]]}
    return {
        "match": match,
        "roster": codec_for(Roster).write(roster),
        "mode": mode,
        "first_move": old["first_move"],
        "marks": [dict.fromkeys(words.split(), True) for words in old["marks"]],
        "tram_from": old.get("tram_from"),
        "is_closed": old["closed"],
    }
