"""The guide's sheets. The build makes its pages from docs/guide, and they are fetched on demand."""

import json
from collections.abc import Callable
from itertools import cycle, pairwise
from typing import TypedDict

from htpy import Node, article, button, div, li, pre, small, span, ul
from markupsafe import Markup

from spades.engine.cards import parse_card
from spades.engine.pack import Pack
from spades.ui.core.actions import Action
from spades.ui.core.cards import card_face
from spades.ui.core.controls import Control, offer
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.core.site_files import SiteFile
from spades.ui.core.widgets import plain_button

GUIDE_FILE = "guide.json"
LICENSES_FILE = "licenses.txt"

# The card that stands beside each entry in the contents.
_EMBLEMS = ("AS", "JD", "KH", "QC", "KD", "JS", "QH")
_GUIDE, _TURN_TO, _LICENSES = Action("guide"), Action("guide-page"), Action("licenses")

offer(Control("Learn", 40, _GUIDE, "Guide", "book"))


class Chapter(TypedDict):
    title: str
    blurb: str
    html: str


class Guide:
    def __init__(self, page: Page) -> None:
        self._sheets = page.sheets
        self._guide = SiteFile(GUIDE_FILE, page.sheets)
        self._licenses = SiteFile(LICENSES_FILE, page.sheets)

    @property
    def _chapters(self) -> dict[str, Chapter]:
        chapters: dict[str, Chapter] = json.loads(self._guide.text)
        return chapters

    def open(self) -> None:
        self._open_file("Guide", self._guide, self._contents)

    def open_licenses(self) -> None:
        file = self._licenses
        self._open_file("License texts", file, lambda: pre(".licenses")[file.text])

    def turn_to(self, name: str) -> None:
        """From any page, Back leads to the contents."""
        chapters = self._chapters
        chapter = chapters[name]
        onward = plain_button("License texts", _LICENSES)
        if following := dict(pairwise(chapters)).get(name):
            title = chapters[following]["title"]
            onward = plain_button(f"Next: {title}", _TURN_TO, data_value=following)
        body = article(class_=["guide", f"guide--{name}"])[
            Markup(chapter["html"]), div(".guide__onward")[onward]
        ]
        top = self._sheets.top
        show = self._sheets.open if top and top.title == "Guide" else self._sheets.replace
        show(Sheet(chapter["title"], lambda: body, is_wide=True))

    def _contents(self) -> Node:
        return ul(".contents")[
            (
                li[
                    span(aria_hidden="true")[card_face(parse_card(emblem), Pack.STANDARD)],
                    div[
                        button(data_action=_TURN_TO, data_value=name)[chapter["title"]],
                        small[chapter["blurb"]],
                    ],
                ]
                for (name, chapter), emblem in zip(self._chapters.items(), cycle(_EMBLEMS))
            )
        ]

    def _open_file(self, title: str, file: SiteFile, show: Callable[[], Node]) -> None:
        file.request()
        self._sheets.open(Sheet(title, lambda: file.shown(show), is_wide=True))


def install(page: Page) -> None:
    guide = Guide(page)
    page.handle(
        {
            _GUIDE: lambda _: guide.open(),
            _TURN_TO: lambda link: guide.turn_to(link.dataset.value),
            _LICENSES: lambda _: guide.open_licenses(),
        }
    )
