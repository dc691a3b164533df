"""Export: the backup as a download, or through the device's share sheet."""

from typing import Any

from htpy import p

from spades.app.storage.backup import backup_text, take_backup
from spades.ui.browser.dom import callback, document, find_id, js_object, window
from spades.ui.browser.element import Element, Link
from spades.ui.core.actions import Action
from spades.ui.core.controls import Control, offer
from spades.ui.core.dates import day_name, local_date
from spades.ui.core.page import Page
from spades.ui.core.panels import lines
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import plain_button
from spades.ui.features.backup.contents import contents

_EXPORT = Action("export")
_DOWNLOAD = Action("export-download")
_SHARE = Action("export-share")

offer(Control("More", 40, _EXPORT, "Export"))


def _file(text: str, name: str, media_type: str) -> Any:
    return window.File.new(window.Array.of(text), name, js_object(type=media_type))


def _say(text: str) -> None:
    if status := find_id("export-status"):
        status.textContent = text


def _not_shared(error: Any) -> None:
    if error.name != "AbortError":  # which is only the player closing the share sheet
        _say("This device wouldn’t share it. Try Download.")


class Exporter:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._link: Link | None = None
        self._to_share: Any = None
        self._after_sharing = callback(lambda _: _say("Shared.")), callback(_not_shared)

    def export(self, _: Element) -> None:
        backup = take_backup(self._page.session.store, local_date())
        text, name = backup_text(backup), f"spades-backup-{backup.date}"
        if self._link:
            window.URL.revokeObjectURL(self._link.href)
        self._link = link = document.createElement("a")
        link.download = f"{name}.json"
        link.href = window.URL.createObjectURL(_file(text, link.download, "application/json"))
        # Chrome says that it can share a .json file, and then refuses to.
        self._to_share = js_object(files=window.Array.of(_file(text, f"{name}.txt", "text/plain")))
        navigator = window.navigator
        can_share = hasattr(navigator, "canShare") and navigator.canShare(self._to_share)

        advice = "Import brings back all of this, here or on another device."
        body = [
            p("#export-status.status", role="status")["Share this file to save or send it."],
            p(".prose")[advice],
            lines(("Made", day_name(backup.date, with_year=True)), *contents(backup).items()),
        ]
        buttons = [
            plain_button("Download" if can_share else "Download again", _DOWNLOAD),
            can_share and plain_button("Share", _SHARE, strong=True),
        ]
        self._page.sheets.open(Sheet("Export", lambda: body, lambda: buttons))
        # An app on an iPhone's Home Screen may show a download, with no way to save it.
        if not can_share:
            self.download(None)

    def download(self, _: object) -> None:
        if self._link:
            self._link.click()
            _say(f"Look for {self._link.download} among your downloads.")

    def share(self, _: Element) -> None:
        window.navigator.share(self._to_share).then(*self._after_sharing)


def install(page: Page) -> None:
    exporter = Exporter(page)
    page.handle({_EXPORT: exporter.export, _DOWNLOAD: exporter.download, _SHARE: exporter.share})
