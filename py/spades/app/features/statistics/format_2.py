"""Migrates the statistics as formats 1 and 2 stored them."""

from typing import Any

from spades.app.features.statistics.tally import Wins, regrouped
from spades.engine.records import Record

_TITLES = ("Standard", "Whiz", "Suicide", "Crawl", "Frizz", "Frill", "Double Nil", "Naughty Whiz")
_IDS = {title: title.lower().replace(" ", "-") for title in (*_TITLES, "Vanity")}
# Format 1 counted wins under a game's title, where later ones use the table's id.
FORMAT_1_GAMES = {
    **_IDS,
    **{f"Cutthroat {title}": f"cutthroat-{name}" for title, name in _IDS.items()},
    "Cutthroat": "cutthroat-standard",
}


def migrated_statistics(old: Any) -> Record:
    luck = old["luck"]
    spades = {"13": luck["spades"], **luck.get("longer_spades", {})}
    return {
        "unaided": _tally(old["unaided"]),
        "helped": _tally(old["helped"]),
        "dealt": {"spades": spades, "aces": {"4": luck["aces"]}},
        "counted": old["counted"],
    }


def _tally(old: Any) -> Record:
    new = {name: old[name] for name in ("counts", "misses", "streak", "best_streak")}
    for name in ("by_level", "by_game"):
        wins = {key: Wins(won, played) for key, (won, played) in old[name].items()}
        wins = regrouped(wins, lambda key: FORMAT_1_GAMES.get(key, key))
        new[name] = {key: each._asdict() for key, each in wins.items()}
    return new | {"above_par": old["par_gaps"]}
