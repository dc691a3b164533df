"""Table settings. Every control is named after the field of `Settings` that it changes."""

from collections.abc import Callable

from htpy import Node, form, h3, i

from spades.app.play.settings import CHOICES
from spades.engine.cards import SUIT_LETTERS, SUIT_NAMES
from spades.ui.browser.element import Element
from spades.ui.core.actions import Action
from spades.ui.core.controls import Control, offer
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import dropdown, option_row, picture_radios, radios, switch

_OPEN, _CHANGE, _CLASSIC = Action("settings"), Action("setting"), Action("classic")

offer(
    Control("menu foot", 10, _OPEN, "Table settings", "sliders"),
    Control(
        "toolbar",
        70,
        _CLASSIC,
        "Classic",
        "classic",
        lambda picture: picture.game,
        is_pressed=lambda picture: picture.settings.classic,
    ),
)


def _rows(page: Page) -> Node:
    settings = page.session.settings

    def switch_row(name: str, title: str, note: str) -> Node:
        return option_row(name, title, switch(name, getattr(settings, name)), note)

    def named_row(name: str, title: str, chosen: str) -> Node:
        choices = {value: value.capitalize() for value in CHOICES[name]}
        return option_row(name, title, radios(name, choices, chosen))

    def sample_row(name: str, title: str, sample: Callable[[str], Node]) -> Node:
        choices = {value: (value.capitalize(), sample(value)) for value in CHOICES[name]}
        control = picture_radios(name, choices, getattr(settings, name), "samples")
        return option_row(name, title, control)

    def either_row(name: str, title: str, yes: str, no: str) -> Node:
        chosen = "on" if getattr(settings, name) else "off"
        return option_row(name, title, radios(name, {"on": yes, "off": no}, chosen))

    orders = {
        order: ", ".join(SUIT_NAMES[SUIT_LETTERS.index(suit)] for suit in order).capitalize()
        for order in CHOICES["suit_order"]
    }
    return form(data_change=_CHANGE, autocomplete="off")[
        page.sections("settings top"),
        switch_row("tram", "TRAM", "Play out the hand when the leader is sure of the rest"),
        switch_row(
            "play_forced", "Play forced cards", "In solo play, your only legal card plays itself"
        ),
        switch_row("tap_twice", "Tap twice to play", "The first tap only lifts the card"),
        switch_row(
            "warn_me", "Warn me", "Offer to take back a clear blunder, which counts as help"
        ),
        named_row("speed", "Speed", page.picture.settings.speed),
        h3(".heading")["Look"],
        sample_row("cloth", "Cloth", lambda name: i(data_cloth=name)),
        sample_row("card_back", "Card back", lambda name: i(data_back=name)),
        switch_row("four_color", "Four-color suits", "Blue diamonds and green clubs"),
        named_row("card_size", "Card size", settings.card_size),
        h3(".heading")["Sort order"],
        option_row("suit_order", "Suit order", dropdown("suit_order", orders, settings.suit_order)),
        either_row("high_first", "Ranks", "High first", "Low first"),
        either_row("spades_left", "Spades", "Left", "Right"),
        page.sections("settings"),
    ]


def install(page: Page) -> None:
    session = page.session

    def change(control: Element) -> None:
        name = control.name
        value: str | bool = control.value
        if name not in CHOICES:
            value = control.checked if control.type == "checkbox" else value == "on"
        if name == "speed":
            page.presenter.speed_override = None
        session.change_settings(**{name: value})

    page.handle(
        {
            _OPEN: lambda _: page.sheets.open(Sheet("Table settings", lambda: _rows(page))),
            _CHANGE: change,
            _CLASSIC: lambda _: session.change_settings(classic=not session.settings.classic),
        }
    )
