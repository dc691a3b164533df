"""The title bars, toolbars and lists that the screens share. Screen readers skip most of them."""

from collections.abc import Collection, Iterable, Iterator

from htpy import Element, Node, b, div, i, span, table, tbody, td, th, thead, tr

from spades.ui.features.intermission.screens.icons import icon

# The modules `touch` and `keyboard` act on these attributes.
CHOICES = {"data-choices": True}  # A tap picks one of the `choice`s inside this element.
TYPING = {  # An editable text field.
    "contenteditable": "true",
    "role": "textbox",
    "aria-multiline": "true",
    "spellcheck": "false",
    "autocapitalize": "off",
    "tabindex": "0",
}


def choice(picked: bool = False, shows: int | None = None) -> dict[str, str | int | bool | None]:
    """Attributes for a row or a tab. Picking it shows the pane whose number is `shows`."""
    return {"data-choice": True, "data-picked": picked, "data-shows": shows}


def document(indent: str) -> dict[str, str]:
    """Attributes for an editable document, in which Tab types `indent`."""
    return TYPING | {"data-indent": indent}


def in_folders(folders: Collection[str], opened: str) -> dict[str, str | bool]:
    """Attributes for an item that is shown while one of these folders is open."""
    return {"data-folders": ",".join(folders), "hidden": opened not in folders}


def pane(number: int) -> dict[str, int | bool]:
    return {"data-pane": number, "hidden": number > 0}


def scrolls(label: str) -> dict[str, str]:
    """Attributes for a scrolling area that the keyboard can reach."""
    return {"role": "group", "aria-label": label, "tabindex": "0", "data-scrolls": ""}


def decor(classes: str) -> Element:
    """A purely decorative element, which screen readers skip."""
    return div(classes, aria_hidden="true")


def title_bar(glyph: str, name: str, note: str = "", search: str = "Search") -> Element:
    return decor(".office-title")[
        icon("apps"),
        icon(glyph),
        b[name],
        span(".office-wide")[note],
        span(".office-search")[icon("search"), span[search]],
        icon("bell"),
        icon("settings"),
        span(".office-avatar")["OP"],
    ]


def menus(names: str, shared: bool = True) -> Element:
    return decor(".office-menus")[
        div(CHOICES)[(span(choice(name == "Home"))[name] for name in names.split())],
        shared and span(".office-button.office-wide")[icon("comment"), "Comments"],
        shared and span(".office-button.office-primary.office-wide")[icon("people"), "Share"],
    ]


def toolbar(*groups: str) -> Element:
    """Each group lists its tools with commas: `icon`, `icon:Label`, or `=Drop-down value`."""
    return decor(".office-tools")[(div[_tools(group)] for group in groups)]


def _tools(group: str) -> Iterator[Element]:
    for tool in group.split(","):
        if tool.startswith("="):
            yield drop_down(tool[1:])
        else:
            glyph, _, label = tool.partition(":")
            yield span(f".office-tool.office-tool--{glyph}")[icon(glyph), label]


def drop_down(value: str) -> Element:
    return span(".office-button")[value, icon("down")]


def rail(glyphs: str) -> Element:
    return decor(".office-rail.office-wide")[
        div(CHOICES)[(span(choice(n == 0))[icon(name)] for n, name in enumerate(glyphs.split()))]
    ]


def side_list(heading: Node, rows: Node) -> Element:
    """The pane on the left. Each of its rows is a `choice`."""
    return decor(".office-side.office-wide")[heading, div(".office-list", CHOICES)[rows]]


def text_table(headings: str, rows: Iterable[Iterable[str]], has_total: bool = False) -> Element:
    return table(class_={"office-totaled": has_total})[
        thead[tr[(th[heading] for heading in headings.split(","))]],
        tbody[(tr[(td[cell] for cell in row)] for row in rows)],
    ]


def status_bar(left: Node, right: Node) -> Element:
    return decor(".office-status")[left, span(".office-spacer"), right]


def facts(*texts: str) -> list[Element]:
    """Status-bar entries; a phone has room for the first alone."""
    return [span(class_={"office-wide": n > 0})[text] for n, text in enumerate(texts)]


def zoom() -> Element:
    return span(".office-zoom.office-wide")["−", i, "+", span["100%"]]


def avatar(team: str) -> Element:
    words = team.split()
    initials = words[0][0] + (words[-1][0] if len(words) > 1 else words[0][1])
    hue = sum(team.encode()) * 47 % 360
    return span(".office-avatar", style=f"--hue:{hue}", aria_hidden="true")[initials.upper()]
