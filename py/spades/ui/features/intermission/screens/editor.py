"""Code editor: a billing service, with its file tree and a test run."""

import re
from collections.abc import Iterator
from datetime import date
from itertools import starmap
from keyword import kwlist

from htpy import Element, Node, b, br, div, path, small, span, svg

from spades.ui.features.intermission.screens import dates, office
from spades.ui.features.intermission.screens.editor_files import FILES, TESTS, TREE
from spades.ui.features.intermission.screens.icons import icon
from spades.ui.features.intermission.screens.screen import Screen

TOKEN = re.compile(
    r'(?P<comment>#.*)|(?P<string>""".*"""|"[^"]*")|(?P<number>\b\d+\b)|(?P<word>@?\w+)'
)
KEYWORDS = {*kwlist, "self"}
CARET_LINE = 15
TEST_COUNTS = {"invoices": 18, "journal": 24, "reconcile": TESTS.count("def test_")}


def draw(today: date) -> Screen:
    name = "reconcile.py – billing-service"
    content = [
        office.decor(".office-title")[
            icon("code"),
            (span(".office-wide")[menu] for menu in ("File", "Edit", "View", "Go", "Run", "Help")),
            span(".office-search")[icon("search"), span["billing-service"]],
            icon("run"),
            icon("settings"),
        ],
        div(".office-panes")[
            office.rail("copy search branch run apps"),
            office.side_list([small["EXPLORER"], b["BILLING-SERVICE"]], _tree()),
            div(".office-workbench")[
                div(".office-editor")[
                    _tabs(list(FILES)),
                    (_file(file)(office.pane(n)) for n, file in enumerate(FILES)),
                ],
                div(".office-editor")[
                    _tabs(["test_reconcile.py"]), lambda: _file("test_reconcile.py")
                ],
                office.decor(".office-terminal")[
                    small[span["PROBLEMS"], span["OUTPUT"], b["TERMINAL"], span["PORTS"]],
                    div[_terminal(today)],
                ],
            ],
        ],
        office.status_bar(
            [span[icon("branch"), "fix/partial-payments"], span(".office-wide")["0 problems"]],
            office.facts("Python", "Spaces: 4", "UTF-8", "LF"),
        ),
    ]
    return Screen(name, "code", "#e4e6ea", "#1b1c20", "editor", content)


def _tree() -> Iterator[Element]:
    numbers = {file: n for n, file in enumerate(FILES)}
    for line in TREE.splitlines():
        name = line.strip()
        indent = f"padding-left:{len(line) - len(name) + 0.5}em"
        yield div(office.choice(numbers.get(name) == 0, numbers.get(name)), style=indent)[
            icon("down" if name.endswith("/") else "document"),
            name.rstrip("/"),
            b["M"] if "reconcile" in name else None,
        ]


def _tabs(files: list[str]) -> Element:
    def tab(number: int, file: str) -> Element:
        choice = office.choice(number == 0, number if len(files) > 1 else None)
        return span(choice)[icon("code"), file, icon("close")]

    return office.decor(".office-files")[div(office.CHOICES)[starmap(tab, enumerate(files))]]


def _file(name: str) -> Element:
    lines = FILES[name].splitlines()
    outline = "".join(
        f"M{len(line) - len(line.lstrip())} {3 * n + 2}H{len(line)}" for n, line in enumerate(lines)
    )
    return div[
        div(".office-source", office.scrolls(f"Source of {name}"))[
            div(".office-code", office.document("    "), aria_label=name)[
                (
                    div(data_caret=n == CARET_LINE)[_highlight(line) if line else br]
                    for n, line in enumerate(lines, start=1)
                )
            ]
        ],
        svg(".office-minimap.office-wide", aria_hidden="true")[path(d=outline)],
    ]


def _highlight(line: str) -> Iterator[Node]:
    done = 0
    for token in TOKEN.finditer(line):
        kind = token.lastgroup
        if kind == "word":
            kind = _word_kind(token[0], called=line.startswith("(", token.end()))
        if kind:
            yield line[done : token.start()]
            yield span(class_=f"office-{kind}")[token[0]]
            done = token.end()
    yield line[done:]


def _word_kind(word: str, called: bool) -> str | None:
    if word in KEYWORDS:
        return "keyword"
    if word[0].isupper():
        return "number" if word.isupper() else "type"
    return "call" if called or word[0] == "@" else None


def _terminal(today: date) -> Iterator[Element]:
    prompt: list[Node] = [span(".office-type")["~/billing-service"], " $ "]
    yield div[prompt, "git log -2 --format='%h %as %s'"]
    yield div[span(".office-call")["7c41e9a"], f" {today} Settle the oldest invoice first"]
    yield div[span(".office-call")["b20d5f3"], f" {dates.workday(today, -1)} Index payments"]
    yield div[prompt, "make test"]
    for module, count in TEST_COUNTS.items():
        yield div[f"tests/test_{module}.py ", span(".office-comment")["." * count]]
    yield div(".office-comment")[f"===== {sum(TEST_COUNTS.values())} passed in 2.84s ====="]
    yield div[prompt, "▌"]
