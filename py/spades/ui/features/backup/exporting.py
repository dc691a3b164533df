"""Export: the backup as a download, or through the device's share sheet."""

from typing import Any

from htpy import p

from spades.app.storage.backup import backup_text, take_backup
from spades.ui.browser.dom import document, js_object, window
from spades.ui.browser.element import Link
from spades.ui.core.actions import Action
from spades.ui.core.controls import Control, offer
from spades.ui.core.copying import share, show_status
from spades.ui.core.dates import day_name, local_date
from spades.ui.core.page import Page
from spades.ui.core.panels import lines
from spades.ui.core.sheets import Answer
from spades.ui.features.backup.contents import contents

_EXPORT = Action("export")
offer(Control("More", 40, _EXPORT, "Export"))


def _file(text: str, name: str, media_type: str) -> Any:
    return window.File.new(window.Array.of(text), name, js_object(type=media_type))


def _export(page: Page, link: Link) -> None:
    def download() -> None:
        link.click()
        show_status(f"Look for {link.download} among your downloads.")

    backup = take_backup(page.session.store, local_date())
    text, name = backup_text(backup), f"spades-backup-{backup.date}"
    window.URL.revokeObjectURL(link.href)
    link.download = f"{name}.json"
    link.href = window.URL.createObjectURL(_file(text, link.download, "application/json"))
    # Chrome says that it can share a .json file, and then refuses to.
    files = js_object(files=window.Array.of(_file(text, f"{name}.txt", "text/plain")))
    body = [
        p("#copy-status.status", role="status")["Share this file to save or send it."],
        p(".prose")["Import brings back all of this, here or on another device."],
        lines(("Made", day_name(backup.date, with_year=True)), *contents(backup).items()),
    ]
    # An app on an iPhone's Home Screen may show a download with no way to save it, so a device
    # that can share is offered that first.
    if hasattr(window.navigator, "canShare") and window.navigator.canShare(files):
        send = Answer("Share", lambda: share(files, "Download"), strong=True)
        page.sheets.ask("Export", body, Answer("Download", download), send)
    else:
        page.sheets.ask("Export", body, Answer("Download again", download))
        download()


def install(page: Page) -> None:
    link = document.createElement("a")
    page.handle({_EXPORT: lambda _: _export(page, link)})
