"""Every stored key that is the player's own, with its reader."""

from collections.abc import Callable
from typing import Any, NamedTuple

from spades.app.features.challenges.kept import read_challenges
from spades.app.features.daily.diary import read_daily_game, read_diary
from spades.app.features.fair_deals.seeds import read_seeds
from spades.app.features.honors.earned import merged_awards, read_awards
from spades.app.features.lessons.progress import read_lessons
from spades.app.features.puzzles.mistakes import read_mistakes
from spades.app.features.puzzles.progress import read_progress
from spades.app.features.rating.rating import read_rating
from spades.app.features.statistics.history import read_history
from spades.app.features.statistics.totals import read_statistics
from spades.app.play.lineup import read_lineup
from spades.app.play.session import read_asides, read_main_game
from spades.app.play.settings import read_settings
from spades.app.play.tables.saved import read_tables
from spades.app.storage.store import Store


class StoredPart(NamedTuple):
    title: str
    read: Callable[[Any], Any]
    merge: Callable[[Any, Any], Any] | None = None  # for a part that an import only adds to


# The caches of drawn HTML are not among them, since those must never come from a file.
PARTS = {
    "match": StoredPart("match", read_main_game),
    "asides": StoredPart("extra deal", read_asides),
    "settings": StoredPart("settings", read_settings),
    "lineup": StoredPart("choice of game", read_lineup),
    "tables": StoredPart("list of tables", read_tables),
    "statistics": StoredPart("statistics", read_statistics),
    "history": StoredPart("list of recent hands", read_history),
    "rating": StoredPart("rating", read_rating),
    "daily": StoredPart("daily results", read_diary),
    "daily-game": StoredPart("daily deal", read_daily_game),
    "seeds": StoredPart("list of seeds", read_seeds),
    "lessons": StoredPart("progress in lessons", read_lessons),
    "challenges": StoredPart("list of challenges", read_challenges),
    "honors": StoredPart("honors", read_awards, merged_awards),
    "puzzles": StoredPart("progress in puzzles", read_progress),
    "mistakes": StoredPart("list of your mistakes", read_mistakes),
}


def stored_data(store: Store, name: str) -> Any:
    """A part as plain data, once its reader has accepted it, or else None."""

    def checked(data: Any) -> Any:
        PARTS[name].read(data)
        return data

    return store.read(name, checked)
