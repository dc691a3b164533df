"""Puts a reason into the mouth of an adviser, or of a narrator.

A reason is written once, to the player. `[lead]` is what the mover does, and the words in `<…>`
agree with the mover: `[lead] low and <keep> <your> ace`. `{2}` stands for seat 2's name. Unmarked,
"you" is always seat 0.
"""

import re
from collections.abc import Sequence

from spades.bots.names import Name
from spades.bots.reasons.words import LISTENER, name, whose
from spades.engine.seats import Seat

_MARKED = re.compile(r"\[(\w+)]|<([\w ]+)>")
_SEAT = re.compile(r"\{(\d)}")
_IRREGULAR = {"have": "has", "are": "is", "try": "tries"}
_POSSESSIVES = {"you": "your", "he": "his", "she": "her", "they": "their"}


def _third_person(verb: str) -> str:
    return _IRREGULAR.get(verb, verb + ("es" if verb.endswith(("s", "sh", "o")) else "s"))


def spoken(reason: str, mover: Seat, is_advice: bool, names: Sequence[Name]) -> str:
    """`Lead low` as advice; otherwise `You lead low` or `Earl leads low`."""
    pronoun = names[mover].pronoun
    is_named, is_plural = False, False

    def agreeing(word: str) -> str:
        nonlocal is_named, is_plural
        if mover == LISTENER:
            return word
        if word not in ("you", "your"):
            return word if is_plural else _third_person(word)
        if not is_named:  # the mover is named once
            is_named = True
            return name(mover) if word == "you" else whose(mover)
        if word == "your":
            return _POSSESSIVES[pronoun]
        is_plural = pronoun not in ("he", "she")
        return pronoun

    def unmarked(mark: re.Match[str]) -> str:
        if mark[1] and is_advice:
            return mark[1]
        return " ".join(map(agreeing, ["you", mark[1]] if mark[1] else mark[2].split()))

    text = _MARKED.sub(unmarked, reason)
    return with_names(text[0].upper() + text[1:], names)


def with_names(text: str, names: Sequence[Name]) -> str:
    """Names go in last, so that nothing in one is read as a mark, or changes its case."""
    return _SEAT.sub(lambda seat: names[int(seat[1])].text, text)
