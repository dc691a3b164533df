"""Reads the labeled lines of deal details, such as `Rules:` and `Dealer:`.

Chat and bridge programs use the same labels. So a line between our title and the hands must be
readable, while a line anywhere else counts only if it is worded as ours are.
"""

import re
from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import Any

from spades.app.features.deals.finding_hands import SEAT_BY_NAME, SEAT_WORDS
from spades.app.features.deals.pasted import without_spaces, wrapped_pattern
from spades.app.features.deals.pbn import SEAT_NAMES
from spades.app.features.deals.rule_words import UnknownRuleError, read_rule_words
from spades.app.play.lineup import Levels
from spades.bots import LEVELS
from spades.engine.errors import NewerVersionError, SpadesError, quoted
from spades.engine.seats import Seat

_LONGEST_VALUE = 1000
_NAMES = "|".join(name.lower() for name in SEAT_NAMES)
_SIDE = f"(?:{_NAMES})(?:(?:and|&)(?:{_NAMES}))?"
_OUR_FIGURES = re.compile(f"(?:{_SIDE}-?[0-9]+,?){{2,4}}\\.?")
_BARE_FIGURES = re.compile("-?[0-9]+(?:,-?[0-9]+){1,3}\\.?")
_PBN_TAG = re.compile(r'\[ ?([a-z0-9 ]{1,40})"([^"]{0,1000})" ?\]')
_PBN_UNKNOWN = ("", "?", "#", "-")


class _WordingError(SpadesError):
    """A line has one of our labels, but its value is not worded as deal details word it."""


def read_seat(text: str) -> Seat:
    match = re.match(SEAT_WORDS, without_spaces(text)) or re.match(r"[swne]\b", text.strip())
    if match is None:
        raise _WordingError(f"The dealer can’t be {quoted(text.strip())}: name a seat.")
    return SEAT_BY_NAME[match[0]]


def _figures(text: str, is_strict: bool) -> tuple[int, ...]:
    plain = without_spaces(text)
    if not (_OUR_FIGURES.fullmatch(plain) or (is_strict and _BARE_FIGURES.fullmatch(plain))):
        raise _WordingError(f"{quoted(text.strip())} should give each side and its figure.")
    return tuple(map(int, re.findall("-?[0-9]+", plain)))


def _levels(text: str, may_be_newer: bool) -> Levels:
    named = dict(re.findall("(opponents|partner)([a-z]*)", without_spaces(text)))
    if set(named) != set(Levels._fields):
        raise _WordingError("The levels must name both the opponents’ and the partner’s.")
    for level in named.values():
        if level not in LEVELS:
            if may_be_newer:
                raise NewerVersionError(f"The level {quoted(level)}")
            raise SpadesError(f"{quoted(level)} is not a level.")
    return Levels(**named)


def _rules(text: str, may_be_newer: bool) -> object:
    try:
        return read_rule_words(text)
    except UnknownRuleError as error:
        if not error.others_are_known:
            raise _WordingError(str(error)) from None
        if may_be_newer:
            raise NewerVersionError(f"The rule {quoted(error.phrase)}") from None
        raise


def _number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", plain := without_spaces(text)):
        raise _WordingError(f"{quoted(text.strip())} is not a hand’s number.")
    return int(plain)


def _sides_set(text: str) -> tuple[int, ...]:
    if not re.fullmatch(f"nobody|(?:{_SIDE},?)+", plain := without_spaces(text)):
        raise _WordingError(f"{quoted(text.strip())} should name the sides set, or nobody.")
    return tuple(sorted({SEAT_BY_NAME[name] % 2 for name in re.findall(_NAMES, plain)}))


REQUIRED_LABELS = ("rules", "levels", "dealer", "score", "bags")
_OPTIONAL_LABELS = ("hand number", "set last hand")
_IGNORED_LABELS = ("seats", "suit named", "blind six", "bids", "plays", "link")
_LABELS = {without_spaces(n): n for n in REQUIRED_LABELS + _OPTIONAL_LABELS + _IGNORED_LABELS}
_LABEL = re.compile(f"({'|'.join(map(wrapped_pattern, _LABELS))}) ?:")


def read_labeled_lines(
    lines: list[str], hands_at: int, is_titled: bool, may_be_newer: bool
) -> dict[str, Any]:
    """The value of each labeled line, by its label. `hands_at` is where the hands begin.

    With `may_be_newer`, an unknown rule or level raises `NewerVersionError`.
    """
    text = " ".join(lines)
    tags = {without_spaces(name): value.strip() for name, value in reversed(_PBN_TAG.findall(text))}
    found: dict[str, Any] = {}
    faults: dict[str, SpadesError] = {}
    if tags.get("dealer", "") not in _PBN_UNKNOWN:
        found["dealer"] = read_seat(tags["dealer"])
    for label, start, values in _candidates(lines, hands_at):
        is_strict = is_titled and start < hands_at
        read = _readers(is_strict, may_be_newer).get(label)
        if read and label not in found:
            try:
                found[label] = _first_readable(read, values)
            except SpadesError as fault:
                if is_strict or not isinstance(fault, _WordingError):
                    faults.setdefault(label, fault)
    for label, refusal in faults.items():
        if label not in found:
            raise refusal
    return found


def _readers(is_strict: bool, may_be_newer: bool) -> dict[str, Callable[[str], object]]:
    return {
        "rules": lambda text: _rules(text, may_be_newer),
        "levels": lambda text: _levels(text, may_be_newer),
        "dealer": read_seat,
        "score": lambda text: _figures(text, is_strict),
        "bags": lambda text: _figures(text, is_strict),
        "hand number": _number,
        "set last hand": _sides_set,
    }


def _candidates(lines: list[str], hands_at: int) -> Iterator[tuple[str, int, list[str]]]:
    """Yield each label, its offset and its possible values, nearest above the hands first.

    A line may have been wrapped, so its value can run on to the next label. Chat may follow it, so
    the value can also stop at any line end that is not inside a comma-separated list.
    """
    text = _PBN_TAG.sub(lambda tag: " " * len(tag[0]), " ".join(lines))
    line_ends = set(accumulate(len(line) + 1 for line in lines))
    labels = list(_LABEL.finditer(text))
    ends = [label.start() for label in labels[1:]] + [len(text)]
    spans = list(zip(labels, ends, strict=False))
    above = [(label, min(end, hands_at)) for label, end in spans if label.start() < hands_at]
    for label, end in (*reversed(above), *spans[len(above) :]):
        start, end = label.end(), min(end, label.end() + _LONGEST_VALUE)
        stops = [at for at in range(end - 1, start, -1) if at in line_ends]
        whole = [at for at in stops if "," not in text[at - 2 : at + 1]]
        values = [text[start:stop] for stop in (end, *whole[-8:])]
        yield _LABELS[without_spaces(label[1])], start, values


def _first_readable(read: Callable[[str], object], values: list[str]) -> object:
    faults = []
    for value in values:
        try:
            return read(value)
        except SpadesError as fault:
            faults.append(fault)
    raise faults[0]
