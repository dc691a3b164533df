"""The Menu, which lists the entries that other features offer."""

from collections.abc import Iterator

from htpy import Node, button, div, h3, section

from spades.app.pacing.picture import Picture
from spades.ui.core import actions
from spades.ui.core.actions import Action
from spades.ui.core.controls import Control, MenuGroup, Shortcut, controls_in, offer
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import icon

_MENU, _MORE = Action("menu"), Action("menu-more")
_TITLED: tuple[MenuGroup, ...] = ("Play", "Learn", "Your record")


def _way_back(picture: Picture) -> str:
    return picture.way_back or f"Leave {picture.game and picture.game.mode.name}"


def _is_brief(picture: Picture) -> bool:
    """Whether the game is one to dip into, which is left as often as it is played to its end."""
    mode = picture.game and picture.game.mode
    return mode is not None and mode.saving == "never" and "undo" not in mode.aids


offer(
    Control("toolbar", 60, actions.LEAVE, "Leave", "back", _is_brief),
    Control("toolbar", 0, _MENU, "Menu", "menu"),
    Shortcut("m", _MENU, "Menu"),
    Control(
        "This deal",
        10,
        actions.LEAVE,
        _way_back,
        "back",
        lambda p: p.game and not p.game.is_solo_match,
    ),
    Control("Play", 10, actions.NEW_MATCH, "New match", "classic", lambda p: p.has_match),
    Control("menu foot", 20, _MORE, "More", "more"),
)


def _entries(group: MenuGroup, picture: Picture) -> Iterator[Node]:
    for entry in controls_in(group):
        if entry.is_shown(picture):
            name, symbol = entry.label(picture)
            look = {"menu__entry": symbol}
            yield button(class_=look, data_action=entry.action)[symbol and icon(symbol), name]


def menu(picture: Picture) -> Node:
    return div(".menu")[
        div(".menu__row")[_entries("This deal", picture)],
        (section[h3[group], div[_entries(group, picture)]] for group in _TITLED),
        div(".menu__row.menu__foot")[_entries("menu foot", picture)],
    ]


def more(picture: Picture) -> Node:
    """What is seldom needed."""
    return div(".menu.menu__more")[_entries("More", picture)]


def install(page: Page) -> None:
    page.handle(
        {
            _MENU: lambda _: page.sheets.open(Sheet("Menu", lambda: menu(page.picture))),
            _MORE: lambda _: page.sheets.open(Sheet("More", lambda: more(page.picture))),
        }
    )
