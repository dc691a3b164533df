"""Copy deal details, Open a deal, and deal links in the address bar."""

from htpy import Node, p

from spades.app.features.challenges.link import find_challenge
from spades.app.features.deals.details import deal_details
from spades.app.features.deals.link import find_link
from spades.app.features.deals.reading import read_deal
from spades.app.features.deals.shared import SharedDeal
from spades.app.features.deals.table_link import find_table_link
from spades.app.play.game import Game
from spades.engine.errors import NewerVersionError, SpadesError
from spades.ui.browser.dom import by_id, focus, listen, window
from spades.ui.browser.element import Element
from spades.ui.core.announcer import announce
from spades.ui.core.copying import clear_link, copyable, open_and_copy, site_address
from spades.ui.core.leaving import open_side_game
from spades.ui.core.page import Page
from spades.ui.core.panels import paste_box
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import plain_button

# The stored text of a deal that needs a newer version.
_WAITING = "waiting-deal"


def _copy_details(page: Page) -> None:
    def mark_and_copy() -> None:
        page.session.mark_helped()
        # Another tab may have moved on, and then no mark was made.
        if game and page.game == game.helped():
            _show_details(page, game)

    page.session.catch_up()
    game = page.game
    if game is None or game.is_face_down:
        return
    if game.hand.is_over or game.marks[-1].helped or game.is_watched:
        _show_details(page, game)
    else:
        text = (
            "The details show all four hands, so this hand will count as helped. "
            "Once it is over, they are free to copy."
        )
        page.sheets.confirm("See all four hands?", text, "Copy anyway", mark_and_copy)


def _show_details(page: Page, game: Game) -> None:
    note = "Anyone can play this deal from the text, or from the link at its foot."
    details = copyable("Deal details", deal_details(game, site_address()), rows=12)
    open_and_copy(page, "Deal details", [p(".record__note")[note], details])


def _paste_form() -> Node:
    prompt = "Paste a deal’s details, or the link to a deal or a challenge."
    return [
        paste_box("deal-text", prompt, **{"aria-describedby": "deal-problem"}),
        p("#deal-problem.status.status--problem", role="alert"),
        p(".record__note")[
            "It starts at the first bid and stays out of your statistics. Your match waits for you."
        ],
    ]


def _ask_for_deal(page: Page) -> None:
    buttons = [
        plain_button("Challenges", "challenges"),
        plain_button("Open", "open-pasted", strong=True),
    ]
    page.sheets.open(Sheet("Open a deal", _paste_form, lambda: buttons))
    focus(by_id("deal-text"))


def _open_pasted(page: Page) -> None:
    box = by_id("deal-text")
    try:
        shared = read_deal(box.value)
    except NewerVersionError:
        _keep_for_later(page, box.value)
        page.sheets.close()
    except SpadesError as error:
        _follow_other_link_or_refuse(page, box, error)
    else:
        _open(page, shared)


def _follow_other_link_or_refuse(page: Page, box: Element, fault: SpadesError) -> None:
    """A Home Screen copy can't follow a link, so this box takes every kind."""
    try:
        if find_challenge(box.value):
            page.actions["challenge-pasted"](box)
            return
        if find_table_link(box.value):
            page.actions["offer-pasted"](box)
            return
    except SpadesError as error:
        fault = error
    box.setAttribute("aria-invalid", "true")
    problem = by_id("deal-problem")
    problem.textContent = str(fault)
    problem.scrollIntoView(False)


def _follow_link(page: Page) -> None:
    location = window.location
    try:
        shared = find_link(location.hash)
        if shared is None:
            return
        page.notices.dismiss("link")
    except NewerVersionError:
        _keep_for_later(page, location.hash)
        return
    except SpadesError as error:
        page.notices.show("link", f"That deal can’t be opened. {error}")
        shared = None
    clear_link()
    if shared:
        _open(page, shared)


def _keep_for_later(page: Page, text: str) -> None:
    page.session.store.write(_WAITING, text)
    notice = "That deal needs a newer version of the game. It is kept, and opens after an update."
    page.notices.show("link", notice, offer=("Update", "update"))


def _open_kept_deal(page: Page) -> None:
    store = page.session.store
    text = store.read(_WAITING, str)
    if text is None:
        return
    try:
        shared = read_deal(text)
    except NewerVersionError:
        return
    except SpadesError as error:
        page.notices.show("link", f"The deal that was kept can’t be opened. {error}")
    else:
        # After Update, the link is still in the address, and is about to be followed from there.
        if text != window.location.hash:
            _open(page, shared)
    store.write(_WAITING, None)


def _open(page: Page, shared: SharedDeal) -> None:
    page.session.catch_up()
    fresh = shared.opened()
    begun = [game for game in page.session.displaced_by(fresh) if SharedDeal.of(game) == shared]
    news = f"The deal is open, {'as you left it' if begun else 'at its first bid'}."
    open_side_game(page, begun[0] if begun else fresh, lambda: announce(news))


def install(page: Page) -> None:
    page.started.connect(lambda: _open_kept_deal(page))
    page.started.connect(lambda: _follow_link(page))
    listen(window, "hashchange", lambda _: _follow_link(page))
    page.actions |= {
        "copy-deal": lambda _: _copy_details(page),
        "open-deal": lambda _: _ask_for_deal(page),
        "open-pasted": lambda _: _open_pasted(page),
    }
