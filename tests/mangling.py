"""What mail, chat, editors and plain damage do to text and to saved data."""

import copy
import textwrap


def quoted(text, mark="> "):
    return "".join(mark + line for line in text.splitlines(keepends=True))


def folded(text, width):
    """Cut at a fixed column, in the middle of words."""
    lines = text.splitlines()
    return "\n".join(line[at : at + width] for line in lines for at in range(0, len(line), width))


def numbered(text, prefix):
    return "".join(prefix(n) + line for n, line in enumerate(text.splitlines(keepends=True), 1))


def _chat_prefix(n):
    return f"[12/26/26, {'11:5' if n < 4 else '12:0'}{n % 10} {'AM' if n < 4 else 'PM'}] Al: "


_BULLETS = ("- ", "• ", "+ ", "Al: ", "<al7> ", "// ")

PASTINGS = {
    "as it is": lambda text: text,
    "upper case": str.upper,
    "lower case": str.lower,
    "CRLF and a byte-order mark": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "one line": lambda text: text.replace("\n", " "),
    "quoted": quoted,
    "quoted twice, then refilled": lambda text: textwrap.fill(quoted(quoted(text), ">"), 50),
    "refilled, then quoted": lambda text: quoted(textwrap.fill(text, 33)),
    **{f"folded at {n}": lambda text, n=n: quoted(folded(text, n)) for n in (7, 20, 31, 40, 72)},
    "in a letter": lambda text: f"Hi Al,\nMy score: 12. Dealer: asleep.\n\n{text}\nBest, Bea (2C)",
    "curly quotes and dashes": lambda text: text.replace('"', "”").replace("-", "–"),
    "odd spaces": lambda text: text.replace(" ", "\xa0 ").replace("\n", " \t\n\n  "),
    "in a code block": lambda text: f"```\n{text}```",
    **{f"after {mark}": lambda text, mark=mark: quoted(text, mark) for mark in _BULLETS},
    "numbered": lambda text: numbered(text, "{}. ".format),
    "in a chat log": lambda text: "Hi!\n" + numbered(text, _chat_prefix),
    "folded, then bulleted": lambda text: quoted(folded(text, 40), "- "),
    "quoted back": lambda text: f"{text}\nOn Monday, Bea wrote:\n{quoted(text)}",
}

_SCRAPS = (*' \n.:,"[]{}#-%>0159tTaAsS♠♥\\\x00\ud800٣²', "10", "%23", "9" * 30, "Deal", "Score:")
_VALUES = (None, True, -1, 0, 14, 10**30, 1.5, float("nan"), "", "x", "\ud800", [], [[]], [0], {})


def damaged_text(random, text):
    for _ in range(random.choice((1, 1, 2, 5))):
        start = random.randrange(len(text) + 1)
        end = start + random.choice((0, 1, 1, 3, 40))
        scrap = random.choice(("", text[start:end] * 2, *random.sample(_SCRAPS, 3)))
        text = text[:start] + scrap + text[end:]
    return text


def damaged_data(random, data):
    """A copy of JSON data, with one value somewhere in it changed or taken out."""
    parent = root = [copy.deepcopy(data)]
    key = 0
    while isinstance(child := parent[key], dict | list) and child and random.random() < 0.9:
        parent, key = (
            child,
            random.choice(list(child) if isinstance(child, dict) else range(len(child))),
        )
    if parent is not root and random.random() < 0.2:
        del parent[key]
    elif isinstance(child, str) and random.random() < 0.6:
        parent[key] = damaged_text(random, child)
    else:
        parent[key] = random.choice(_VALUES)
    return root[0]
