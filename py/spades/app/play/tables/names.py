"""What a set of rules is called on screen, and its id in the statistics."""

from contextlib import suppress
from functools import lru_cache

from spades.app.play.tables.saved import SavedTable, SavedTables
from spades.engine.errors import SpadesError
from spades.engine.option import value_text
from spades.engine.options import read_option
from spades.engine.ready_made import READY_MADE, ReadyMade
from spades.engine.rules import Rules
from spades.engine.variations import HOUSES

# The first screen shows these beside the table's name, so changing them leaves the name alone.
QUICK_OPTIONS = ("target", "bag_penalty", "blind_nil")
_IN_THE_TITLE = {"variation", "cutthroat"}
_CUTTHROAT = "cutthroat-"


def _essentials(rules: Rules) -> dict[str, object]:
    return {name: v for name, v in rules.changed_options().items() if name not in QUICK_OPTIONS}


def ready_made_like(rules: Rules) -> ReadyMade | None:
    essentials = _essentials(rules)
    return next((t for t in READY_MADE.values() if _essentials(t.rules) == essentials), None)


def saved_like(rules: Rules, saved_tables: SavedTables) -> SavedTable | None:
    """The saved table whose name these rules are shown under, if any."""
    alike = [table for table in saved_tables if _essentials(table.rules) == _essentials(rules)]
    if same := [table for table in alike if table.rules == rules]:
        return same[-1]
    return alike[-1] if alike and not ready_made_like(rules) else None


@lru_cache(8)  # the plaque asks at every move
def table_name(rules: Rules, saved_tables: SavedTables = ()) -> str:
    """A saved or ready-made table's name, or else one like `Whiz` or `Custom table`."""
    if saved := saved_like(rules, saved_tables):
        return saved.name
    if ready := ready_made_like(rules):
        return ready.title
    essentials = _essentials(rules)
    if essentials.keys() - _IN_THE_TITLE - {"house"}:
        return f"Custom {rules.title if essentials.keys() & _IN_THE_TITLE else 'table'}"
    house = HOUSES[rules.house]
    return f"{rules.title} · {house.title}" if house.changes else rules.title


def table_id(rules: Rules) -> str:
    """The game, then every other change: `cutthroat-whiz`, `standard board=on pack=jokers`."""
    changes = sorted(rules.changed_options().items())
    others = (f"{name}={value_text(v)}" for name, v in changes if name not in _IN_THE_TITLE)
    return " ".join((_CUTTHROAT * rules.cutthroat + rules.variation, *others))


def rules_of_id(table: str) -> Rules | None:
    """None for an id that this version doesn't know."""
    game, *changes = table.split(" ")
    variation = game.removeprefix(_CUTTHROAT)
    options = {"variation": variation, "cutthroat": variation != game, "blind_nil": False}
    with suppress(SpadesError):
        chosen = dict(read_option(*change.partition("=")[::2]) for change in changes)
        return Rules.from_options(options | chosen)
    return None
