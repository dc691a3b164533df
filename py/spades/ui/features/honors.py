"""Honors: the sheet that shows each as a playbill, and the line that announces a new one."""

from functools import cache

from htpy import Node, b, button, div, h3, img, li, p, small, span, ul
from markupsafe import Markup

from spades.app.features.honors.earned import AWARDS, Award, Awards, HonorRecorder
from spades.app.features.honors.feats import HONORS, Honor
from spades.engine.cards import parse_card
from spades.engine.pack import Pack
from spades.ui.browser.dom import find_id, js_object
from spades.ui.browser.element import Element
from spades.ui.core.actions import Action
from spades.ui.core.cards import card_back, card_face
from spades.ui.core.controls import Control, offer
from spades.ui.core.dates import day_name, local_date
from spades.ui.core.page import Page, Section
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import icon

_HONORS = Action("honors")

offer(Control("Your record", 30, _HONORS, "Honors", "rose"))

# Each playbill's color and picture. A picture is a list of card codes, `?` for a card's back,
# numbers, and names of drawings in art/.
_BILLS = {
    "nil": ("night", "0"),
    "blind-nil": ("black", "? ? ?"),
    "tightrope": ("cloth", "2S 3S 4S 5S"),
    "cover": ("velvet", "dottie"),
    "spoiler": ("cloth", "earl"),
    "set": ("velvet", "earl frank"),
    "bags": ("night", "frank"),
    "exact": ("black", "3H 3S 3D"),
    "deuce": ("velvet", "2C"),
    "seven": ("night", "7"),
    "ten": ("cloth", "10"),
    "boston": ("black", "QS KS AS"),
    "win": ("velvet", "herald"),
    "close": ("cloth", "+1"),
    "rout": ("black", "300"),
    "comeback": ("night", "rose rose rose"),
    "clean": ("night", "AH AC AD"),
    "cutthroat": ("black", "you"),
    "expert": ("cloth", "soldier soldier"),
    "master": ("velvet", "soldier KS soldier"),
}


def warm_up() -> None:
    for honor in HONORS:
        _bill_content(honor)


def _picture_piece(code: str) -> Node:
    if code == "?":
        return card_back()
    if code.isupper():
        return card_face(parse_card(code), Pack.STANDARD)
    if code.islower():
        style = f"bill__{code}" if code in ("rose", "soldier") else "bill__cameo"
        return img(class_=style, src=f"art/{code}.svg", alt="")
    return span(".bill__figure")[code]


@cache
def _bill_content(honor: Honor) -> Markup:
    pieces = _BILLS[honor.id][1].split()
    picture = div(".bill__picture", aria_hidden="true", style=f"--pieces: {len(pieces)}")[
        (span(style=f"--piece: {place}")[_picture_piece(code)] for place, code in enumerate(pieces))
    ]
    return Markup(f"{h3[honor.title]}{picture}{p('.bill__feat')[honor.feat]}")


def _bill(honor: Honor, award: Award | None) -> Node:
    strip: Node = "In rehearsal"
    if award:
        strip = [span(".unseen")["Earned "], day_name(award.date, with_year=True)]
    classes = ["bill", award and f"is-earned bill--{_BILLS[honor.id][0]}"]
    return li(id=f"bill-{honor.id}", class_=classes)[_bill_content(honor), p(".bill__strip")[strip]]


def wall(awards: Awards) -> Node:
    count = sum(honor.id in awards for honor in HONORS)
    earned_first = sorted(HONORS, key=lambda honor: honor.id not in awards)
    return [
        p(".record__note")[
            f"{count} of {len(HONORS)} earned. They come from matches and Today’s deal, "
            "played without help."
        ],
        ul(".wall")[(_bill(honor, awards.get(honor.id)) for honor in earned_first)],
    ]


def new_honors_button(new: list[Honor]) -> Node:
    if not new:
        return None
    first, titles = new[0], " · ".join(honor.title for honor in new)
    heading, detail = f"New honor: {first.title}", first.feat
    if len(new) > 1:
        heading, detail = f"{len(new)} new honors", titles
    return button(".honor-news", type="button", data_action=_HONORS, value=first.id)[
        icon("rose"), span[b[heading], " ", small[detail]], icon("down")
    ]


def install(page: Page) -> None:
    session = page.session
    recorder = HonorRecorder(session, local_date)

    def open_wall(control: Element) -> None:
        page.sheets.open(Sheet("Honors", lambda: wall(session.store.get(AWARDS)), is_wide=True))
        if bill := find_id(f"bill-{control.value}"):
            bill.scrollIntoView(js_object(block="center"))

    def news(is_for_a_win: bool) -> Node:
        earned = recorder.news(session.game) if session.game else ()
        return new_honors_button([honor for honor in earned if honor.is_for_a_win == is_for_a_win])

    page.add(
        Section("summary", 50, lambda: news(is_for_a_win=False)),
        Section("result notes", 50, lambda: news(is_for_a_win=True)),
    )
    page.handle({_HONORS: open_wall})
