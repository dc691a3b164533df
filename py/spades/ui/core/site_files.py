"""Sheets that show one of the site's files, which is fetched when it is first wanted."""

import asyncio

from htpy import Node, p

from spades.ui.browser.dom import window
from spades.ui.core.sheets import Sheet, Sheets


class SiteFile:
    def __init__(self, path: str, sheets: Sheets) -> None:
        self.text = ""
        self._path, self._sheets = path, sheets
        self._fetching: asyncio.Future[None] | None = None

    def open(self, title: str, body: Node, buttons: Node = None, is_wide: bool = True) -> None:
        """Open a sheet that shows `body` and `buttons` once the file is here."""

        def body_or_status() -> Node:
            failure = "This page isn’t on your device yet. Connect, and open it again."
            waiting = p(".prose", role="status")["Opening…" if self._fetching else failure]
            return body if self.text else waiting

        if not self.text and not self._fetching:
            self._fetching = asyncio.ensure_future(self._fetch())
        self._sheets.open(
            Sheet(title, body_or_status, lambda: bool(self.text) and buttons, is_wide)
        )

    async def _fetch(self) -> None:
        from pyodide.ffi import JsException

        try:
            response = await window.fetch(self._path)
            self.text = await response.text() if response.ok else ""
        except JsException:
            self.text = ""
        self._fetching = None
        self._sheets.refresh()
