"""A table's rules in a few words."""

from collections.abc import Mapping
from typing import Any

from spades.engine.cards import card_name
from spades.engine.legality import BOARD
from spades.engine.options import OPTION_TABLE
from spades.engine.pack import Pack
from spades.engine.ready_made import READY_MADE
from spades.engine.rules import Rules
from spades.engine.variations import HOUSES, VARIATIONS


def _left_out(pack: Pack) -> str:
    gone = [card_name(card) for card in Pack.STANDARD.cards if card not in pack.cards]
    return f"No {' or '.join(sorted(gone))}." if gone else "The usual 52 cards."


# The options whose values each need a line of their own.
VALUE_NOTES: Mapping[str, Mapping[Any, str]] = {
    "variation": {name: variation.summary for name, variation in VARIATIONS.items()},
    "house": {name: house.summary for name, house in HOUSES.items()},
    "pack": {pack: _left_out(pack) for pack in Pack},
}


def option_note(rules: Rules, name: str) -> str:
    """What an option does at this table."""
    note = OPTION_TABLE[name].note
    if name == "blind_nil" and rules.nil_is_a_choice:
        when = f"{rules.blind_deficit} behind" if rules.blind_deficit else "At any score"
        return f"{when}, {note[0].lower()}{note[1:]}"
    return note


def blind_nil_in_brief(rules: Rules) -> str:
    if rules.blind_deficit:
        return f"{rules.blind_deficit} behind, stake {rules.blind_nil_points} unseen"
    return f"Stake {rules.blind_nil_points} before you look"


def in_brief(rules: Rules, with_dottie: bool = True) -> dict[str, str]:
    """How to bid, play and score, in a line each. `with_dottie` names her as the partner."""
    return {"Bid": _bidding(rules, with_dottie), "Play": _play(rules), "Score": _scoring(rules)}


def summary(rules: Rules, leaving_out: tuple[str, ...] = ()) -> str:
    """A ready-made table's own line, or else the nearest one and each change to it."""
    nearest = min(READY_MADE.values(), key=lambda ready: len(_differences(ready.rules, rules)))
    if nearest.rules == rules:
        return nearest.summary
    title = nearest.title if nearest.rules != Rules() else ""
    return " · ".join(filter(None, (title, changes_to(nearest.rules, rules, leaving_out))))


def changes_to(table: Rules, rules: Rules, leaving_out: tuple[str, ...] = ()) -> str:
    names = (name for name in _differences(table, rules) if name not in leaving_out)
    return " · ".join(_phrase(name, getattr(rules, name)) for name in names)


def _differences(table: Rules, rules: Rules) -> list[str]:
    return [name for name in OPTION_TABLE if getattr(rules, name) != getattr(table, name)]


def _phrase(name: str, value: object) -> str:
    option = OPTION_TABLE[name]
    if isinstance(value, bool):
        return option.title if value else f"{option.title} off"
    if name in VALUE_NOTES:
        return option.labels[value]
    if option.limit and value == option.limit.value:
        return option.limit.subject
    return f"{option.title} {option.labels[value].lower()}"


def _bidding(rules: Rules, with_dottie: bool) -> str:
    variation = VARIATIONS[rules.variation]
    if variation.changes:
        how = variation.summary
    elif rules.cutthroat:
        how = "Say how many tricks you’ll take, with no partner."
    elif not with_dottie:
        order = "Partners bid one after the other. " * (rules.bidding == "sides")
        how = f"{order}Say how many tricks you’ll take; your partner adds theirs."
    elif rules.bidding == "sides":
        how = "Dottie says what she can take; you add yours."
    else:
        how = "Say how many tricks you’ll take; Dottie adds hers."
    if rules.board:
        return f"{how} Your side must bid {BOARD} or more."
    return how + f" Nil stakes {rules.nil_points} on taking none." * rules.nil_is_a_choice


def _play(rules: Rules) -> str:
    faces = [rules.pack.face(card) for card in rules.pack.above_the_ace]
    jokers, deuces = any(f.is_joker for f in faces), sum(f.is_promoted for f in faces)
    high = ["jokers"] * jokers + ["a deuce" if deuces == 1 else "deuces"] * bool(deuces)
    on_top = f", with {' and '.join(high)} on top" if high else ""
    return f"Follow suit if you can. Spades beat the rest{on_top}."


def _scoring(rules: Rules) -> str:
    if rules.always_blind:
        return f"Take no tricks for {rules.blind_nil_points}; take any and lose as much."
    spare = "are bags" if rules.bag_penalty else f"score {rules.overtrick_points}"
    return (
        f"Reach the bid for {rules.trick_points} a trick; miss it and lose as much. "
        f"Spare tricks {spare}."
    )
