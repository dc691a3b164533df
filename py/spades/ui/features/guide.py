"""The guide's sheets. The build makes its pages from docs/guide, and they are fetched on demand."""

import json
from itertools import cycle, pairwise

from htpy import Node, article, button, div, li, pre, small, ul
from markupsafe import Markup

from spades.ui.browser.element import Element
from spades.ui.core.actions import Action
from spades.ui.core.cards import emblem_card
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


Chapters = dict[str, dict[str, str]]  # each one's title, blurb and html, by its name


def _contents(chapters: Chapters) -> Node:
    def entry(name: str, emblem: str) -> Node:
        opener = button(data_action=_TURN_TO, data_value=name)[chapters[name]["title"]]
        return li[emblem_card(emblem), div[opener, small[chapters[name]["blurb"]]]]

    return ul(".contents")[map(entry, chapters, cycle(_EMBLEMS))]


def _chapter(chapters: Chapters, name: str) -> Sheet:
    onward = plain_button("License texts", _LICENSES)
    if following := dict(pairwise(chapters)).get(name):
        title = chapters[following]["title"]
        onward = plain_button(f"Next: {title}", _TURN_TO, data_value=following)
    parts = Markup(chapters[name]["html"]), div(".guide__onward")[onward]
    body = article(class_=["guide", f"guide--{name}"])[parts]
    return Sheet(chapters[name]["title"], body, is_wide=True)


def install(page: Page) -> None:
    sheets = page.sheets
    guide, licenses = SiteFile(GUIDE_FILE, sheets), SiteFile(LICENSES_FILE, sheets)

    def turn_to(link: Element) -> None:
        """One chapter replaces another, so that Back always leads to the contents."""
        show = sheets.open if sheets.top and sheets.top.title == "Guide" else sheets.replace
        show(_chapter(json.loads(guide.text), link.dataset.value))

    page.handle(
        {
            _GUIDE: lambda _: guide.open("Guide", lambda: _contents(json.loads(guide.text))),
            _TURN_TO: turn_to,
            _LICENSES: lambda _: licenses.open(
                "License texts", pre(".licenses")[lambda: licenses.text]
            ),
        }
    )
