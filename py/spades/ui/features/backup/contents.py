"""What a backup holds, in a few lines, alone or beside what it would replace."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from htpy import Node, table, tbody, td, th, thead, tr

from spades.app.features.statistics.parts import PARTS
from spades.app.play.game import Game
from spades.app.play.tables.names import table_name
from spades.app.storage.backup import Backup
from spades.app.words import counted


class _Row(NamedTuple):
    title: str
    describe: Callable[[Any], str]


def _stage(game: Game) -> str:
    return "Finished" if game.match.is_over else f"At hand {len(game.match.hands)}"


def _progress(game: Game) -> str:
    return "Finished" if game.hand.is_over else "Half played" if game.is_partway else "Not begun"


_ROWS = {
    "match": _Row("Match", _stage),
    "daily-game": _Row("Daily deal", _progress),
    "asides": _Row("Extra deals open", lambda games: counted(len(games), "deal")),
    "statistics": _Row("Statistics", lambda totals: counted(totals.hands, "hand")),
    "history": _Row("Recent hands", lambda hands: f"{len(hands)} kept"),
    "rating": _Row("Rating", lambda rating: counted(rating.hands, "hand")),
    "daily": _Row("Daily results", lambda diary: counted(diary.played, "day")),
    "seeds": _Row("Ended matches", lambda matches: f"{len(matches)} kept"),
    "lineup": _Row("Rules chosen", lambda lineup: table_name(lineup.rules)),
    "tables": _Row("Saved tables", lambda tables: counted(len(tables), "table")),
    "lessons": _Row("Lessons", lambda progress: f"{len(progress.finished)} done"),
    "puzzles": _Row("Puzzles", lambda progress: f"{len(progress.solved)} solved"),
    "mistakes": _Row("Your mistakes", lambda mistakes: f"{len(mistakes.waiting)} to solve"),
    "challenges": _Row("Challenges", lambda listed: f"{len(listed.kept)} kept"),
    "honors": _Row("Honors", lambda awards: f"{len(awards)} earned"),
    "settings": _Row("Settings", lambda _: "Saved"),
}


def description(name: str, value: Any) -> str:
    return "None" if value is None else _ROWS[name].describe(value)


def contents(backup: Backup) -> dict[str, str]:
    parts = {name: backup.part(name) for name in PARTS}
    # While the daily deal is open, it is stored among the extra deals.
    asides = parts["asides"] or ()
    parts["daily-game"] = next((game for game in asides if game.kind.is_dated), parts["daily-game"])
    parts["asides"] = [game for game in asides if not game.kind.is_dated] or None
    found = {
        row.title: "Too new" if name in backup.too_new else description(name, parts[name])
        for name, row in _ROWS.items()
    }
    if backup.set_aside:
        found["Set aside"] = counted(len(backup.set_aside), "item")
    return found


def side_by_side(headings: tuple[str, str], rows: Mapping[str, tuple[str, str]]) -> Node:
    return table(".side-by-side")[
        thead[tr[td, (th(scope="col")[heading] for heading in headings)]],
        tbody[(tr[th(scope="row")[title], td[old], td[new]] for title, (old, new) in rows.items())],
    ]


def replacement(here: Backup, offered: Backup) -> Node:
    """What is set aside is left out, since an import only adds to it."""
    old, new = contents(here), contents(offered)
    rows = {
        row.title: ("None" if PARTS[name].merge else old[row.title], new[row.title])
        for name, row in _ROWS.items()
    }
    return side_by_side(("You lose", "You get"), rows)
