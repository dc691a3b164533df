"""Import: choosing a backup, seeing what it would replace, and replacing it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, cast

from htpy import Node, input, p

from spades.app.storage.backup import Backup, check_size, read_backup, restore, take_backup
from spades.app.storage.stored import STORED
from spades.engine.errors import SpadesError
from spades.ui.browser.dom import by_id, find_id, guarded
from spades.ui.browser.element import Element, FileInput
from spades.ui.core.actions import Action
from spades.ui.core.controls import Control, offer
from spades.ui.core.dates import day_name, local_date
from spades.ui.core.page import Page
from spades.ui.core.panels import problem_line, show_problem
from spades.ui.core.sheets import Answer
from spades.ui.features.backup.contents import replacement, title_of
from spades.ui.features.backup.set_aside import report_too_new

_IMPORT, _FILE = Action("import"), Action("import-file")

offer(Control("More", 50, _IMPORT, "Import"))


def _show_problem(text: str) -> None:
    if find_id("import-file"):
        show_problem("import-file", f"{text} Nothing has been changed.")


@contextmanager
def _showing_problems() -> Iterator[None]:
    try:
        yield
    except SpadesError as error:
        _show_problem(str(error))


def _consequences(here: Backup, backup: Backup) -> Node:
    made = day_name(backup.date, with_year=True)
    staying = " and ".join(title_of(key) for key in here.values if STORED[key].merge)
    too_new = " and ".join(map(title_of, backup.too_new))
    return [
        p(".prose")[
            f"This backup, made on {made}, takes the place of everything here.",
            staying and f" Only your {staying} stay, and its own are added.",
        ],
        too_new
        and p(".record__note")[
            f"Opening its {too_new} needs a newer version of the game. "
            "Until you update, that is set aside whole."
        ],
        replacement(here, backup),
    ]


def install(page: Page, on_import: Callable[[], object]) -> None:
    def open_sheet(_: object) -> None:
        body = [
            p(".prose")["Choose a file that Export made. Nothing is replaced until you say so."],
            input("#import-file", type="file", data_change=_FILE, hidden=True),
            problem_line("import-file"),
        ]
        choose = Answer("Choose a file", lambda: by_id("import-file").click(), strong=True)
        page.sheets.ask("Import", body, choose)
        choose.then()

    @_showing_problems()
    def load(control: Element) -> None:
        # Ask for the length, since to Python a JavaScript object whose size is 0 is false.
        if (files := cast(FileInput, control).files).length:
            file = files.item(0)
            control.value = ""  # or choosing the same file again would fire no change
            check_size(file.size)
            failed = guarded(lambda _: _show_problem("That file couldn’t be opened."))
            file.arrayBuffer().then(guarded(ask), failed)

    @_showing_problems()
    def ask(buffer: Any) -> None:
        if find_id("import-file"):  # unless the sheet was closed while the file was loading
            backup = read_backup(buffer.to_bytes())
            body = _consequences(take_backup(page.session.store, local_date()), backup)
            page.sheets.confirm("Replace your data?", body, "Replace", lambda: replace(backup))

    @_showing_problems()
    def replace(backup: Backup) -> None:
        restore(page.session.store, backup)
        page.session.load()
        page.sheets.close()
        page.notices.mention("import", "The backup has been imported.")
        for name in backup.too_new:
            report_too_new(page, name)
        on_import()

    page.handle({_IMPORT: open_sheet, _FILE: load})
