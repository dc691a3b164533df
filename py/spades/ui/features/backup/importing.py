"""Import: choosing a backup, seeing what it would replace, and replacing it."""

from collections.abc import Callable
from typing import Any, cast

from htpy import input, p

from spades.app.storage.backup import Backup, check_size, read_backup, restore, take_backup
from spades.app.storage.stored import STORED
from spades.engine.errors import SpadesError
from spades.ui.browser.dom import by_id, callback, find_id
from spades.ui.browser.element import Element, FileInput
from spades.ui.core import actions
from spades.ui.core.actions import Action
from spades.ui.core.controls import Control, offer
from spades.ui.core.dates import day_name, local_date
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import plain_button
from spades.ui.features.backup.contents import replacement, title_of
from spades.ui.features.backup.set_aside import report_too_new

_IMPORT = Action("import")
_CHOOSE = Action("import-choose")
_FILE = Action("import-file")
_REPLACE = Action("import-replace")

offer(Control("More", 50, _IMPORT, "Import"))


class Importer:
    def __init__(self, page: Page, on_import: Callable[[], object]) -> None:
        self._page = page
        self._on_import = on_import
        self._offered: Backup | None = None
        self._loaded = callback(lambda buffer: self._attempt(lambda: self._offer(buffer)))
        self._unreadable = callback(lambda _: _show_problem("That file couldn’t be opened."))

    def open(self, _: Element) -> None:
        body = [
            p(".prose")["Choose a file that Export made. Nothing is replaced until you say so."],
            input("#import-file", type="file", data_change=_FILE, hidden=True),
            p("#import-problem.status.status--problem", role="alert"),
        ]
        choose = plain_button("Choose a file", _CHOOSE, strong=True)
        self._page.sheets.open(Sheet("Import", lambda: body, lambda: choose))
        self.choose(None)

    def choose(self, _: object) -> None:
        by_id("import-file").click()

    def load(self, control: Element) -> None:
        def start() -> None:
            check_size(file.size)
            file.arrayBuffer().then(self._loaded, self._unreadable)

        # Not the file's own truth: to Python, a JavaScript object whose size is 0 is false.
        if (files := cast(FileInput, control).files).length:
            file = files.item(0)
            self._attempt(start)
            control.value = ""  # or the same file, once mended, would raise no change

    def replace(self, _: Element) -> None:
        def finish() -> None:
            assert self._offered is not None
            restore(page.session.store, self._offered)
            page.session.load()
            page.sheets.close()
            page.notices.mention("import", "The backup has been imported.")
            for name in self._offered.too_new:
                report_too_new(page, name)
            self._on_import()

        page = self._page
        page.sheets.back()
        self._attempt(finish)

    def _offer(self, buffer: Any) -> None:
        if not find_id("import-file"):
            return  # the sheet was closed while the file was loading
        self._offered = backup = read_backup(buffer.to_bytes())
        made, too_new = day_name(backup.date, with_year=True), backup.too_new
        here = take_backup(self._page.session.store, local_date())
        staying = " and ".join(title_of(key) for key in here.values if STORED[key].merge)
        body = [
            p(".prose")[
                f"This backup, made on {made}, takes the place of everything here.",
                staying and f" Only your {staying} stay, and its own are added.",
            ],
            bool(too_new)
            and p(".record__note")[
                f"Opening its {' and '.join(map(title_of, too_new))} needs a newer "
                "version of the game. Until you update, that is set aside whole."
            ],
            replacement(here, backup),
        ]
        buttons = [
            plain_button("Cancel", actions.SHEET_BACK),
            plain_button("Replace", _REPLACE, strong=True),
        ]
        self._page.sheets.open(Sheet("Replace your data?", lambda: body, lambda: buttons))

    def _attempt(self, step: Callable[[], None]) -> None:
        try:
            step()
        except SpadesError as error:
            _show_problem(str(error))


def _show_problem(text: str) -> None:
    if problem := find_id("import-problem"):
        problem.textContent = f"{text} Nothing has been changed."


def install(page: Page, on_import: Callable[[], object]) -> None:
    importer = Importer(page, on_import)
    page.handle(
        {
            _IMPORT: importer.open,
            _CHOOSE: importer.choose,
            _FILE: importer.load,
            _REPLACE: importer.replace,
        }
    )
