"""Small pieces of markup that many screens share."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import starmap

from htpy import (
    Node,
    b,
    button,
    dd,
    div,
    dl,
    dt,
    i,
    img,
    input,
    label,
    li,
    small,
    span,
    svg,
    ul,
    use,
)
from markupsafe import Markup

from spades.app.play.tables.wording import in_brief
from spades.engine.rules import Rules
from spades.ui.core.actions import Action


@cache
def symbol(name: str, classes: str | None = None) -> Markup:
    return Markup(svg(class_=classes, aria_hidden="true")[use(href=f"#{name}")])


def icon(name: str) -> Markup:
    return symbol(name, "icon")


def portrait(face: str) -> Node:
    return img(".portrait", src=f"art/{face}.svg", alt="")


def primary_button(name: Node, action: Action, *, autofocus: bool = False) -> Node:
    classes = ".button.button--primary"
    return button(classes, type="button", data_action=action, data_autofocus=autofocus)[
        symbol("spades"), span[name], symbol("spades")
    ]


def plain_button(
    name: str, action: Action, *, strong: bool = False, **attributes: str | bool
) -> Node:
    classes = "button button--strong" if strong else "button"
    return button(class_=classes, type="button", data_action=action, **attributes)[name]


@cache
def bag_dots(count: int, limit: int) -> Markup:
    return Markup(
        div(".bags", role="img", aria_label=f"{count} of {limit} bags")[
            span["Bags"], b[count], (i(class_={"is-full": dot < count}) for dot in range(limit))
        ]
    )


def tiles(*figures: tuple[str, Node]) -> Node:
    """A row of large figures, each over its name."""
    return dl(".tiles")[(div[dt[name], dd[figure]] for name, figure in figures)]


def rules_in_brief(rules: Rules, with_dottie: bool = True) -> Node:
    steps = in_brief(rules, with_dottie).items()
    return ul(".rules")[(li[b[step], span[text]] for step, text in steps)]


def option_row(
    name: str, title: str, control: Node, note: str = "", art: Node = None, classes: str = ""
) -> Node:
    """A row of a form. Its control is named by `NAME-title` and described by `NAME-note`."""
    return div(class_=["option", classes], data_option=name)[
        art,
        div(".option__words")[b(id=f"{name}-title")[title], small(id=f"{name}-note")[note]],
        control,
    ]


def radio(name: str, value: str, chosen: str | None, **attributes: str | bool) -> Node:
    return input(type="radio", name=name, value=value, checked=value == chosen, **attributes)


def radios(
    name: str, choices: Mapping[str, str], chosen: str | None, disabled: Sequence[str] = ()
) -> Node:
    """Buttons side by side, from values to their labels."""

    def option(value: str, text: str) -> Node:
        # CSS draws the checked state on this, since it can't select an input's label.
        face = i(data_text=text, aria_hidden="true")
        return label[radio(name, value, chosen, disabled=value in disabled), face, text]

    group = div(".choice", described(name), role="radiogroup")
    return group[starmap(option, choices.items())]


def picture_radios(
    name: str, choices: Mapping[str, tuple[str, Node]], chosen: str, classes: str
) -> Node:
    """From values to a spoken label and a picture. The group is named by `NAME-title`."""
    return div(class_=["pictures", classes], role="radiogroup", aria_labelledby=f"{name}-title")[
        (
            label(title=text)[radio(name, value, chosen, aria_label=text), picture]
            for value, (text, picture) in choices.items()
        )
    ]


def dropdown(
    name: str, choices: Mapping[str, str], chosen: str, disabled: Sequence[str] = ()
) -> Node:
    """Driven by assets/js/dropdown.js. Its button has a name and a value, and fires `change`."""
    box = button(
        described(name),
        type="button",
        role="combobox",
        name=name,
        value=chosen,
        aria_expanded="false",
        aria_controls=f"{name}-list",
    )
    options = (
        div(
            id=f"{name}-option-{place}",
            role="option",
            data_value=value,
            aria_selected=str(value == chosen).lower(),
            aria_disabled=value in disabled and "true",
        )[text]
        for place, (value, text) in enumerate(choices.items())
    )
    listbox = div(
        id=f"{name}-list",
        role="listbox",
        aria_labelledby=f"{name}-title",
        tabindex="-1",
        hidden=True,
    )
    return div(".dropdown")[box[span[choices[chosen]], icon("down")], listbox[options]]


def switch(name: str, is_on: bool, is_disabled: bool = False) -> Node:
    return input(
        ".switch",
        described(name),
        type="checkbox",
        role="switch",
        name=name,
        checked=is_on,
        disabled=is_disabled,
    )


def described(name: str) -> dict[str, str]:
    return {"aria-labelledby": f"{name}-title", "aria-describedby": f"{name}-note"}
