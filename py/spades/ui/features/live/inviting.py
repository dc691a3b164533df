"""A table's link: Share, Copy link, and a QR code for those in the room."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from htpy import Element, Node, button, div, p, svg
from markupsafe import Markup

from spades.app.features.live.visit import Visit
from spades.ui.browser.dom import callback, find_id, js_object, window
from spades.ui.core.copying import copyable, share_buttons, site_address
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import plain_button
from spades.ui.features.live import actions

_path = Element("path")


@lru_cache(maxsize=1)
def qr_code(rows: tuple[str, ...]) -> Markup:
    """From rows of ones and zeros, which include the margin."""
    runs = (
        f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(rows)
        for run in re.finditer("1+", row)
    )
    box = f"0 0 {len(rows)} {len(rows)}"
    return Markup(svg(".qr", viewBox=box, role="img", aria_label="QR code")[_path(d="".join(runs))])


def invitation(code: Node, can_share: bool) -> Node:
    return div(".invite")[
        button(data_action=actions.SHOW_LINK, title="Show it larger")[code],
        div[
            can_share and plain_button("Share", actions.SHARE_LINK, strong=True),
            plain_button("Copy link", actions.COPY_LINK, strong=not can_share),
            p("#invite-status.status", role="status")["Or have them scan this."],
        ],
    ]


def link_in_full(code: Node, address: str) -> Node:
    note = "Point a phone’s camera at the code, or send the link. Anyone who has it can watch the "
    return div(".invite-sheet")[
        code,
        div[
            p(".record__note")[f"{note}cards that are played, and ask for a seat."],
            copyable("The table’s link", address, rows=4),
        ],
    ]


class Inviter:
    def __init__(self, page: Page, visit: Visit, encode: Callable[[str], tuple[str, ...]]) -> None:
        self._page, self._visit, self._encode = page, visit, lru_cache(maxsize=1)(encode)
        self._copied = callback(lambda _: _say("Link copied."))
        self._shared = callback(lambda _: _say("Link shared."))
        self._refused = callback(self._show_unless_canceled)
        page.handle(
            {
                actions.COPY_LINK: self._copy,
                actions.SHARE_LINK: self._share,
                actions.SHOW_LINK: self._show,
            }
        )

    def invitation(self) -> Node:
        return invitation(qr_code(self._encode(self._address)), hasattr(window.navigator, "share"))

    @property
    def _address(self) -> str:
        snapshot = self._visit.snapshot
        return site_address() + (snapshot.link.fragment if snapshot else "")

    def _copy(self, _: object) -> None:
        if clipboard := getattr(window.navigator, "clipboard", None):
            clipboard.writeText(self._address).then(self._copied, self._refused)
        else:
            self._show()

    def _share(self, _: object) -> None:
        window.navigator.share(js_object(url=self._address)).then(self._shared, self._refused)

    def _show_unless_canceled(self, error: Any) -> None:
        if error.name != "AbortError":
            self._show()

    def _show(self, _: object = None) -> None:
        body = link_in_full(qr_code(self._encode(self._address)), self._address)
        self._page.sheets.open(Sheet("Invite people", lambda: body, share_buttons))


def _say(text: str) -> None:
    if status := find_id("invite-status"):
        status.textContent = text
