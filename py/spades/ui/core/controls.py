"""The tools, menu entries, first-screen buttons and keys that features offer.

They are declared on import, since the build draws the first screen and its toolbar without a page.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from spades.app.pacing.picture import Picture
from spades.app.registry import Registry
from spades.ui.core.actions import Action

MenuGroup = Literal["This deal", "Play", "Learn", "Your record", "menu foot", "More"]
Place = Literal["toolbar", "first screen", MenuGroup]
Words = str | Callable[[Picture], str]


class Control(NamedTuple):
    place: Place
    rank: int  # the lowest in a place comes first
    action: Action
    name: Words
    symbol: Words = ""  # in screens/symbols.svg
    is_shown: Callable[[Picture], object] = lambda _: True
    is_enabled: Callable[[Picture], object] = lambda _: True
    is_pressed: Callable[[Picture], bool] | None = None  # for a toggle

    def label(self, picture: Picture) -> tuple[str, str]:
        name, symbol = (w if isinstance(w, str) else w(picture) for w in (self.name, self.symbol))
        return name, symbol


class Shortcut(NamedTuple):
    key: str
    action: Action
    name: str


_CONTROLS: Registry[Control] = Registry("control")
SHORTCUTS: Registry[Shortcut] = Registry("key")


def offer(*offers: Control | Shortcut) -> None:
    for item in offers:
        if isinstance(item, Shortcut):
            SHORTCUTS.add(item.key, item)
        else:
            _CONTROLS.add(f"{item.place} {item.rank:03}", item)


def controls_in(place: Place) -> list[Control]:
    return [control for control in _CONTROLS.values() if control.place == place]
