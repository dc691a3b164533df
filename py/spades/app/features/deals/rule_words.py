"""Writes and reads the `Rules:` line of deal details, where each option is a name and a value."""

import re
from functools import cache

from spades.engine.errors import SpadesError, quoted
from spades.engine.option import bare, value_text
from spades.engine.options import OPTION_TABLE
from spades.engine.rules import Rules
from spades.engine.variations import HOUSES, VARIATIONS


class UnknownRuleError(SpadesError):
    def __init__(self, phrase: str, others_are_known: bool) -> None:
        super().__init__(f"{quoted(phrase)} is not a rule of this game.")
        self.phrase, self.others_are_known = phrase, others_are_known


def rule_words(rules: Rules) -> str:
    options = rules.options()
    first = ("variation", "target", "bag_penalty", "blind_nil", "cutthroat", "house")
    return ", ".join(_phrase(name, options[name]) for name in dict.fromkeys((*first, *options)))


def read_rule_words(text: str) -> Rules:
    phrases = [phrase.strip() for phrase in text.strip(" .").split(",") if phrase.strip()]
    known = [_choice(phrase) for phrase in phrases]
    if None in known or not known:
        raise UnknownRuleError(phrases[known.index(None)] if known else "", any(known))
    return Rules.from_options(dict(filter(None, known)))


def _phrase(name: str, value: object) -> str:
    match name:
        case "variation":
            return f"{VARIATIONS[str(value)].title} game"
        case "house":
            return f"{HOUSES[str(value)].title} house"
        case "target":
            return f"to {value}"
    return f"{name.replace('_', ' ')} {value_text(value)}"


def _choice(phrase: str) -> tuple[str, object] | None:
    # Any target is read, so that a wrong one is refused by name.
    target = re.fullmatch("to([0-9]{1,9})", bare(phrase))
    return ("target", int(target[1])) if target else _choices().get(bare(phrase))


@cache
def _choices() -> dict[str, tuple[str, object]]:
    return {
        bare(phrase): (name, value)
        for name, option in OPTION_TABLE.items()
        for value in option.values
        for phrase in (_phrase(name, value), name + value_text(value))
    }
