"""The tables that the player has saved under a name."""

from itertools import count
from typing import Annotated, NamedTuple

from spades.app.play.typed_names import plain_name
from spades.app.storage.codec import require
from spades.app.storage.stored import Stored
from spades.app.words import counted
from spades.engine.errors import SpadesError
from spades.engine.ready_made import READY_MADE
from spades.engine.rules import Rules

MOST_TABLES = 20
LONGEST_NAME = 40


def clean_name(text: str) -> str:
    """A table's name as typed, tidied. Raises `SpadesError` if it is empty or too long."""
    if name := plain_name(text, LONGEST_NAME):
        return name
    raise SpadesError("Give the table a name.")


class SavedTable(NamedTuple):
    name: Annotated[str, clean_name]
    rules: Rules


SavedTables = tuple[SavedTable, ...]  # the one last saved or chosen comes last


def find_table(tables: SavedTables, name: str) -> SavedTable | None:
    return next((table for table in tables if table.name.casefold() == name.casefold()), None)


def without_table(tables: SavedTables, name: str) -> SavedTables:
    unwanted = find_table(tables, name)
    return tuple(table for table in tables if table is not unwanted)


def with_table(tables: SavedTables, name: str, rules: Rules) -> SavedTables:
    """Add a table, replacing any of that name. Raises `SpadesError` if it can't be saved."""
    name = clean_name(name)
    others = without_table(tables, name)
    if len(others) == len(tables):
        if _is_ready_made(name):
            raise SpadesError(f"A ready-made table is called {name}. Choose another name.")
        if len(tables) >= MOST_TABLES:
            raise SpadesError(
                f"You have {MOST_TABLES} saved tables, which is the most. "
                "Delete one in House rules, or use its name to replace it."
            )
    return (*others, SavedTable(name, rules))


def name_to_keep(tables: SavedTables, name: str, rules: Rules) -> str | None:
    """What to save a shared table as, so that it keeps its name and replaces no other.

    None if it has no name, its rules are saved already, or there is no room.
    """
    if not name or len(tables) >= MOST_TABLES or any(table.rules == rules for table in tables):
        return None
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    names = (name[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(free for free in names if not (find_table(tables, free) or _is_ready_made(free)))


def _is_ready_made(name: str) -> bool:
    return any(name.casefold() == ready.title.casefold() for ready in READY_MADE.values())


def _checked(tables: SavedTables) -> SavedTables:
    require(len(tables) <= MOST_TABLES, f"It holds more than {MOST_TABLES} tables.")
    names = {table.name.casefold() for table in tables}
    require(len(names) == len(tables), "Two of its tables have the same name.")
    return tables


TABLES: Stored[SavedTables] = Stored(
    "tables",
    Annotated[SavedTables, _checked],
    (),
    "list of tables",
    lambda tables: counted(len(tables), "table"),
    {2: lambda old: old["saved"]},
)
