"""Sheets that show one of the site's files, which is fetched when it is first wanted."""

import asyncio
from collections.abc import Callable

from htpy import Node, p

from spades.ui.browser.dom import window
from spades.ui.core.sheets import Sheets


class SiteFile:
    def __init__(self, path: str, sheets: Sheets) -> None:
        self.text = ""
        self._path, self._sheets = path, sheets
        self._fetching: asyncio.Future[None] | None = None

    def request(self) -> None:
        """The open sheet is refreshed once the file has come, or has failed to."""
        if not self.text and not self._fetching:
            self._fetching = asyncio.ensure_future(self._fetch())

    def shown(self, show: Callable[[], Node]) -> Node:
        """Until the file is here, a line that says why not."""
        if self.text:
            return show()
        failure = "This page isn’t on your device yet. Connect, and open it again."
        return p(".prose", role="status")["Opening…" if self._fetching else failure]

    async def _fetch(self) -> None:
        from pyodide.ffi import JsException

        try:
            response = await window.fetch(self._path)
            self.text = await response.text() if response.ok else ""
        except JsException:
            self.text = ""
        self._fetching = None
        self._sheets.refresh()
