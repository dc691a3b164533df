"""Copy deal details and Open a deal."""

from htpy import p

from spades.app.features.deals.details import deal_details, has_details
from spades.app.features.deals.reading import NO_DEAL, find_deal
from spades.app.features.deals.shared import SharedDeal
from spades.ui.core import actions
from spades.ui.core.actions import Action
from spades.ui.core.announcer import announce
from spades.ui.core.controls import Control, offer
from spades.ui.core.copying import copyable, open_and_copy, site_address
from spades.ui.core.leaving import open_side_game
from spades.ui.core.links import Link
from spades.ui.core.page import Page
from spades.ui.core.widgets import plain_button

_COPY, _ASK = Action("copy-deal"), Action("open-deal")

offer(
    Control("More", 20, _COPY, "Copy deal details", "", lambda p: p.game and has_details(p.game)),
    Control("More", 30, _ASK, "Open a deal"),
)


def _copy_details(page: Page) -> None:
    def mark_and_copy() -> None:
        page.session.mark_helped()
        _show_details(page)

    game = page.game
    if game is None or not has_details(game):
        return
    if game.hand.is_over or game.marks[-1].helped or game.is_watched:
        _show_details(page)
    else:
        text = (
            "The details show all four hands, so this hand will count as helped. "
            "Once it is over, they are free to copy."
        )
        page.sheets.confirm("See all four hands?", text, "Copy anyway", mark_and_copy)


def _show_details(page: Page) -> None:
    # A finished hand hides nothing, and is written from its viewer's side of the table.
    if game := page.game if page.game and page.game.hand.is_over else page.session.game:
        note = "Anyone can play this deal from the text, or from the link at its foot."
        details = copyable("Deal details", deal_details(game, site_address()), rows=12)
        open_and_copy(page, "Deal details", [p(".record__note")[note], details])


def _ask_for_deal(page: Page) -> None:
    page.links.ask(
        "Open a deal",
        "Paste a deal’s details, or the link to a deal or a challenge.",
        "It starts at the first bid and stays out of your statistics. Your match waits for you.",
        [
            plain_button("Challenges", actions.CHALLENGES),
            plain_button("Open", actions.OPEN_PASTED, strong=True),
        ],
        if_none=NO_DEAL,
    )


def _open(page: Page, shared: SharedDeal) -> None:
    fresh = shared.opened()
    others = page.session.displaced_by(fresh)
    begun = [game for game in others if SharedDeal.of(game) == SharedDeal.of(fresh)]
    news = f"The deal is open, {'as you left it' if begun else 'at its first bid'}."
    open_side_game(page, begun[0] if begun else fresh, lambda: announce(news))


def install(page: Page) -> None:
    page.links.add(Link("deal", 10, find_deal, lambda shared: _open(page, shared)))
    page.handle({_COPY: lambda _: _copy_details(page), _ASK: lambda _: _ask_for_deal(page)})
