"""How an option is declared: its values, its wording, and what it needs of other options."""

import re
from collections.abc import Callable, Mapping
from dataclasses import field
from typing import Any, Literal, NamedTuple, TypeVar

from spades.engine.errors import SpadesError, quoted

Group = Literal["Cards", "Game", "Bidding", "Nil", "Play", "Scoring", "Ending"]
_T = TypeVar("_T")

_SWITCH = {False: "Off", True: "On"}
_SWITCH_WORDS = {"on": True, "true": True, "yes": True, "off": False, "false": False, "no": False}


class Need(NamedTuple):
    is_met: Callable[[Any], bool]  # given all the options
    reason: str  # follows the name of whatever has the need


class Limit(NamedTuple):
    """What a choice needs of the other options."""

    subject: str
    needs: tuple[Need, ...]
    value: object = None  # the choice: if None, every value but the default


class Option(NamedTuple):
    default: object
    group: Group
    title: str
    note: str  # what it does, in players' words
    labels: Mapping[Any, str]  # every value, in the order to offer them
    limit: Limit | None

    @property
    def values(self) -> tuple[object, ...]:
        """Every value, with the default first."""
        return (self.default, *(value for value in self.labels if value != self.default))

    def has(self, value: object) -> bool:
        """Whether this is one of its values. Types count, since 1 == 1.0 == True."""
        if type(value) is type(self.default):
            return value in self.labels
        return any(type(value) is type(known) and value == known for known in self.labels)

    def refusal(self, name: str, value: object) -> str:
        choices = ", ".join(str(choice).lower() for choice in self.values)
        return f"The rule {name} can’t be {quoted(value)}: choose {choices}."

    def clash(self, value: object, options: object) -> str | None:
        """Why this value can't go with the other options, or None if it can."""
        limit = self.limit
        if limit is None or value == self.default or limit.value not in (None, value):
            return None
        unmet = (need for need in limit.needs if not need.is_met(options))
        return next((f"{limit.subject} {need.reason}" for need in unmet), None)

    def read(self, name: str, text: str) -> object:
        """The value that `value_text` wrote, or that a person typed."""
        known: Mapping[str, object] = _SWITCH_WORDS
        if not isinstance(self.default, bool):
            known = {bare(value_text(value)): value for value in self.labels}
        if bare(text) not in known:
            raise SpadesError(self.refusal(name, text.strip()))
        return known[bare(text)]


def value_text(value: object) -> str:
    """A value as flags, links and deal text spell it."""
    return _SWITCH[value].lower() if isinstance(value, bool) else str(value)


def bare(text: str) -> str:
    """A name or value without its case, spaces or joining marks. A minus sign stays."""
    return re.sub(r"[\s_]|-(?!\s*\d)", "", text.lower())


def choice(
    default: _T,
    group: Group,
    title: str,
    note: str,
    labels: Mapping[Any, str],
    limit: Limit | None = None,
) -> _T:
    """A field of `Options`."""
    option = Option(default, group, title, note, labels, limit)
    return field(default=default, metadata={"option": option})


def switch(group: Group, title: str, note: str, *needs: Need, is_on: bool = False) -> bool:
    return choice(is_on, group, title, note, _SWITCH, Limit(title, needs))
