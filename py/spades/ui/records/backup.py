"""Export and Import."""

from collections.abc import Callable
from typing import Any

from htpy import Node, input, p

from spades.app.records.backup import (
    Backup,
    backup_text,
    check_size,
    read_backup,
    restore,
    take_backup,
)
from spades.app.records.keeper import Keeper
from spades.engine.errors import SpadesError
from spades.ui.dom import Element, by_id, callback, document, js_object, window
from spades.ui.page import Page
from spades.ui.records.parts import day_name, lines
from spades.ui.sheets import Sheet
from spades.ui.widgets import plain_button


def _contents(backup: Backup) -> Node:
    match, totals, diary = map(backup.part, ("match", "statistics", "daily"))
    hands = totals.unaided.counts.hands + totals.helped.counts.hands if totals else 0
    entries: list[tuple[str, Node]] = [
        ("Made", f"{day_name(backup.date)}, {backup.date.year}"),
        ("Match", f"At hand {len(match.match.hands)}" if match else "None"),
        ("Hands in the statistics", hands),
        ("Daily deals played", diary.played if diary else 0),
    ]
    if backup.set_aside:
        entries.append(("Unreadable items, kept as is", len(backup.set_aside)))
    return lines(*entries)


class Exporter:
    def __init__(self, page: Page, keeper: Keeper) -> None:
        self._page = page
        self._keeper = keeper
        self._link: Element = None

    def export(self, _: Element) -> None:
        backup = take_backup(self._page.session, self._keeper.today())
        if self._link:
            window.URL.revokeObjectURL(self._link.href)
        parts = window.Array.of(backup_text(backup))
        self._link = link = document.createElement("a")
        link.href = window.URL.createObjectURL(
            window.Blob.new(parts, js_object(type="application/json"))
        )
        link.download = f"spades-backup-{backup.date}.json"
        text = (
            f"Look for {link.download} among your downloads. Import brings its match, settings "
            "and statistics back, here or on another device."
        )
        body = [p(".prose")[text], _contents(backup)]
        again = plain_button("Download again", "export-again")
        self._page.sheets.open(Sheet("Export", lambda: body, lambda: again))
        self.download(None)

    def download(self, _: Element) -> None:
        self._link.click()


class Importer:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._offered: Backup | None = None
        self._loaded = callback(lambda buffer: self._attempt(lambda: self._offer(buffer)))
        self._unreadable = callback(lambda _: _show_problem("That file couldn’t be opened."))

    def open(self, _: Element) -> None:
        body = [
            p(".prose")["Choose a file that Export made. Nothing is replaced until you say so."],
            input("#import-file", type="file", data_change="import-file", hidden=True),
            p("#import-problem.status.status--problem", role="alert"),
        ]
        choose = plain_button("Choose a file", "import-choose", strong=True)
        self._page.sheets.open(Sheet("Import", lambda: body, lambda: choose))
        self.choose(None)

    def choose(self, _: Element) -> None:
        by_id("import-file").click()

    def load(self, control: Element) -> None:
        def start() -> None:
            check_size(file.size)
            file.arrayBuffer().then(self._loaded, self._unreadable)

        if file := control.files.item(0):
            self._attempt(start)
            control.value = ""  # or the same file, once mended, would raise no change

    def replace(self, _: Element) -> None:
        def finish() -> None:
            assert self._offered is not None
            restore(page.session, self._offered)
            page.sheets.close()
            page.notices.show("import", "The backup has been imported.")

        page = self._page
        page.sheets.back()
        self._attempt(finish)

    def _offer(self, buffer: Any) -> None:
        if not by_id("import-file"):
            return  # the sheet was closed while the file was loading
        self._offered = backup = read_backup(buffer.to_bytes())
        text = "This backup will take the place of the match, settings and statistics here."
        body = [p(".prose")[text], _contents(backup)]
        buttons = [
            plain_button("Cancel", "sheet-back"),
            plain_button("Replace", "import-replace", strong=True),
        ]
        self._page.sheets.open(Sheet("Replace your data?", lambda: body, lambda: buttons))

    def _attempt(self, step: Callable[[], None]) -> None:
        try:
            step()
        except SpadesError as error:
            _show_problem(str(error))


def _show_problem(text: str) -> None:
    if problem := by_id("import-problem"):
        problem.textContent = f"{text} Nothing has been changed."


def install(page: Page, keeper: Keeper) -> None:
    exporter, importer = Exporter(page, keeper), Importer(page)
    page.actions |= {
        "export": exporter.export,
        "export-again": exporter.download,
        "import": importer.open,
        "import-choose": importer.choose,
        "import-file": importer.load,
        "import-replace": importer.replace,
    }
