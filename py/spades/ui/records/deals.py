"""Copy deal details, Open a deal, and deal links in the address bar."""

from htpy import Node, label, p, textarea

from spades.app.deals.details import deal_details
from spades.app.deals.link import find_link
from spades.app.deals.reading import read_deal
from spades.app.deals.shared import SharedDeal
from spades.engine.errors import SpadesError
from spades.ui.announcer import announce
from spades.ui.clipboard import copyable
from spades.ui.dom import by_id, focus, listen, window
from spades.ui.page import Page
from spades.ui.records.parts import open_and_copy, site_address
from spades.ui.sheets import Sheet
from spades.ui.widgets import plain_button


def _copy_details(page: Page) -> None:
    page.session.catch_up()
    game = page.game
    if game is None or game.is_face_down:
        return
    note = "Anyone can play this deal from the text, or from the link at its foot."
    if not game.hand.is_over and game.kind != "watch":
        page.session.mark_helped()
        if page.game != game.helped():
            return  # another tab has moved on, and the mark was not made
        note = f"This shows all four hands, so the hand now counts as helped. {note}"
    details = copyable("Deal details", deal_details(game, site_address()), rows=12)
    open_and_copy(page, "Deal details", [p(".record__note")[note], details])


def _paste_form() -> Node:
    return [
        label(".prose.record__label", for_="deal-text")["Paste a deal’s details, or its link."],
        textarea(
            "#deal-text.text-box",
            rows=7,
            aria_describedby="deal-problem",
            autocapitalize="off",
            autocomplete="off",
            spellcheck="false",
        ),
        p("#deal-problem.status.status--problem", role="alert"),
        p(".record__note")[
            "It starts at the first bid and stays out of your statistics. Your match waits for you."
        ],
    ]


def _ask_for_deal(page: Page) -> None:
    button = plain_button("Open", "open-pasted", strong=True)
    page.sheets.open(Sheet("Open a deal", _paste_form, lambda: button))
    focus(by_id("deal-text"))


def _open_pasted(page: Page) -> None:
    box = by_id("deal-text")
    try:
        shared = read_deal(box.value)
    except SpadesError as error:
        box.setAttribute("aria-invalid", "true")
        problem = by_id("deal-problem")
        problem.textContent = str(error)
        problem.scrollIntoView(False)
    else:
        _open(page, shared)


def _follow_link(page: Page) -> None:
    location = window.location
    try:
        shared = find_link(location.hash)
        if shared is None:
            return
        page.notices.dismiss("link")
    except SpadesError as error:
        page.notices.show("link", f"That deal can’t be opened. {error}")
        shared = None
    # Left in the address, the link would start the deal again at every reload.
    window.history.replaceState(window.history.state, "", location.pathname + location.search)
    if shared:
        _open(page, shared)


def _open(page: Page, shared: SharedDeal) -> None:
    page.sheets.close()
    page.session.open_aside(shared.opened())
    announce("The deal is open, at its first bid.")


def install(page: Page) -> None:
    page.started.connect(lambda: _follow_link(page))
    listen(window, "hashchange", lambda _: _follow_link(page))
    page.actions |= {
        "copy-deal": lambda _: _copy_details(page),
        "open-deal": lambda _: _ask_for_deal(page),
        "open-pasted": lambda _: _open_pasted(page),
    }
