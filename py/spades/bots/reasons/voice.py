"""Puts a reason into the mouth of an adviser, or of a narrator.

A reason is written once, to the player. `[lead]` is what the mover does, and the words in `<…>`
agree with the mover: `[lead] low and <keep> <your> ace`. Unmarked, "you" is always seat 0.
"""

import re

from spades.engine.seats import DOTTIE, SEAT_NAMES, YOU, Seat, possessive

_MARKED = re.compile(r"\[(\w+)]|<([\w ]+)>")
_IRREGULAR = {"have": "has", "are": "is", "try": "tries"}


def _third_person(verb: str) -> str:
    return _IRREGULAR.get(verb, verb + ("es" if verb.endswith(("s", "sh", "o")) else "s"))


def spoken(reason: str, mover: Seat, is_advice: bool) -> str:
    """`Lead low` as advice; otherwise `You lead low` or `Earl leads low`."""
    he, his = ("she", "her") if mover == DOTTIE else ("he", "his")
    pronouns = {"you": he, "your": his}
    names = {"you": SEAT_NAMES[mover], "your": possessive(mover)}

    def agreeing(word: str) -> str:
        if mover == YOU:
            return word
        if word not in pronouns:
            return _third_person(word)
        subject = names.get(word, pronouns[word])
        names.clear()  # the mover is named once
        return subject

    def unmarked(mark: re.Match[str]) -> str:
        if mark[1] and is_advice:
            return mark[1]
        return " ".join(map(agreeing, ["you", mark[1]] if mark[1] else mark[2].split()))

    text = _MARKED.sub(unmarked, reason)
    return text[0].upper() + text[1:]
