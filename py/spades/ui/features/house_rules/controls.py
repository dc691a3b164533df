"""A control for every option, made from the engine's table of them."""

from functools import cache
from typing import get_args

from htpy import Node, b, button, div, form, h3, label, section, small, span
from markupsafe import Markup

from spades.app.play.tables.choosing import Offer, offer
from spades.app.play.tables.wording import VALUE_NOTES, option_note
from spades.engine.cards import SPADES
from spades.engine.option import Group, value_text
from spades.engine.options import OPTION_TABLE
from spades.engine.pack import Pack
from spades.engine.rules import Rules
from spades.ui.core.actions import Action
from spades.ui.core.cards import card_chip
from spades.ui.core.widgets import described, dropdown, icon, radio, radios, switch

CHANGE_RULE, MORE_GAMES = Action("house-rule"), Action("more-games")
# Starts each control's name, since the first screen has controls for some of the same options.
PREFIX = "rule-"
_MOST_SIDE_BY_SIDE = 3
_MOST_IN_ONE_COLUMN = 5
# These fold away under More games.
RARE_GAMES = ("crawl", "frizz", "frill", "double-nil", "naughty-whiz", "vanity")


def grouped_options() -> dict[str, list[str]]:
    """The options' names by group. In each, the one with the most values to explain is first."""
    names = sorted(OPTION_TABLE, key=lambda name: -len(VALUE_NOTES.get(name, ())))
    return {
        group: [n for n in names if OPTION_TABLE[n].group == group] for group in get_args(Group)
    }


def value_note(name: str, value: object) -> Node:
    """What one value of an option means. A pack also shows its spades, down to the ace."""
    if not isinstance(value, Pack):
        return VALUE_NOTES[name][value]
    cards = value.suits[SPADES][::-1][: len(value.above_the_ace) + 1]
    return span(".top-spades")[(card_chip(card, value) for card in cards)], VALUE_NOTES[name][value]


def option_form(rules: Rules, shows_rare_games: bool) -> Node:
    def row(name: str) -> Node:
        is_unfolded = shows_rare_games and name == "variation"
        return _row(name, offer(rules, name), option_note(rules, name), is_unfolded)

    return form(data_change=CHANGE_RULE, autocomplete="off")[
        (
            section(".house")[h3[group], div(".house__rows")[map(row, names)]]
            for group, names in grouped_options().items()
        )
    ]


@cache  # a change leaves most rows as they were
def _row(name: str, offered: Offer, about: str, is_unfolded: bool) -> Markup:
    option, key = OPTION_TABLE[name], PREFIX + name
    is_listed = name in VALUE_NOTES
    note = [about, offered.why and span(".option__why")[" ", offered.why]]
    title = b(id=f"{key}-title", class_={"unseen": option.title == option.group})[option.title]
    row = div(class_=["option", {"option--listed": is_listed}], data_option=key)[
        div(".option__words")[title, small(id=f"{key}-note")[note]],
        _list(name, offered, is_unfolded) if is_listed else _control(name, offered),
    ]
    return Markup(row)


def _control(name: str, offered: Offer) -> Node:
    in_force, closed, _ = offered
    if isinstance(in_force, bool):
        return switch(PREFIX + name, in_force, is_disabled=bool(closed))
    choices = {value_text(value): text for value, text in OPTION_TABLE[name].labels.items()}
    widget = radios if len(choices) <= _MOST_SIDE_BY_SIDE else dropdown
    return widget(PREFIX + name, choices, value_text(in_force), [*map(value_text, closed)])


def _list(name: str, offered: Offer, is_unfolded: bool) -> Node:
    def entry(value: object, title: str) -> Node:
        key = f"{PREFIX}{name}-{value_text(value)}"
        chosen, is_closed = value_text(offered.in_force), value in offered.closed
        return label[
            radio(PREFIX + name, value_text(value), chosen, disabled=is_closed, **described(key)),
            span(".pick")[
                b(id=f"{key}-title")[title], small(id=f"{key}-note")[value_note(name, value)]
            ],
        ]

    labels = OPTION_TABLE[name].labels
    rare = RARE_GAMES if name == "variation" else ()
    entries = [entry(value, title) for value, title in labels.items() if value not in rare]
    if rare:
        more = button(
            ".picks__more",
            type="button",
            data_action=MORE_GAMES,
            aria_expanded=str(is_unfolded).lower(),
        )
        entries.append(more["More games", icon("down")])
        # The game in force is never out of sight.
        entries += [entry(v, labels[v]) for v in rare if is_unfolded or v == offered.in_force]
    classes = {"picks": True, "picks--wide": len(labels) <= _MOST_IN_ONE_COLUMN}
    return div(described(PREFIX + name), class_=classes, role="radiogroup")[entries]
