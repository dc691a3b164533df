"""Changing one rule at a time: which values are open, and why the others aren't."""

from contextlib import suppress
from dataclasses import replace
from types import SimpleNamespace
from typing import NamedTuple

from spades.app.play.tables.names import QUICK_OPTIONS, ready_made_like
from spades.bots.reasons.words import listed
from spades.engine.errors import SpadesError
from spades.engine.option import Need
from spades.engine.options import OPTION_TABLE, read_option
from spades.engine.rules import Rules


class Offer(NamedTuple):
    in_force: object
    closed: tuple[object, ...] = ()  # the values that can't be chosen
    why: str = ""


def with_choice(rules: Rules, name: str, text: str) -> Rules:
    """The rules with one option changed. Raises `SpadesError` if it clashes with another."""
    return Rules.from_options(rules.options() | dict([read_option(name, text)]))


def with_own_choices(table: Rules, before: Rules) -> Rules:
    """A ready-made table, keeping each first-screen choice that the player made and it allows."""
    left = ready_made_like(before)
    for name in QUICK_OPTIONS:
        value, default = getattr(before, name), OPTION_TABLE[name].default
        came_with_table = left and getattr(left.rules, name) == value
        if value != default and not came_with_table:
            with suppress(SpadesError):
                table = replace(table, **{name: value})
    return table


def offer(rules: Rules, name: str) -> Offer:
    chosen = {option: getattr(rules, option) for option in OPTION_TABLE}
    closed = []
    subjects: dict[Need, dict[str, None]] = {}
    for value in OPTION_TABLE[name].labels:
        if unmet := _unmet_needs(chosen | {name: value}):
            closed.append(value)
            need = next(iter(unmet))
            subjects.setdefault(need, {}).update(dict.fromkeys(unmet[need]))
    if name == "blind_nil" and not closed and not rules.nil_is_a_choice:
        why = "Every bid is blind in" if rules.always_blind else "Nobody chooses nil in"
        return Offer(rules.always_blind, (False, True), f"{why} {rules.variation_title}.")
    reasons = (_reason(need, *those) for need, those in subjects.items())
    return Offer(chosen[name], tuple(closed), " ".join(reasons))


def _unmet_needs(chosen: dict[str, object]) -> dict[Need, list[str]]:
    """Each unmet need, with every option that has it, so that the player sees them all at once."""
    options = SimpleNamespace(**chosen)
    unmet: dict[Need, list[str]] = {}
    for name, option in OPTION_TABLE.items():
        if option.limit and chosen[name] != option.default and option.clash(chosen[name], options):
            need = next(need for need in option.limit.needs if not need.is_met(options))
            unmet.setdefault(need, []).append(option.limit.subject)
    return unmet


def _reason(need: Need, first: str, *others: str) -> str:
    if not others:
        return f"{first} {need.reason}"
    also = listed(subject[0].lower() + subject[1:] for subject in others)
    return f"{first} {need.reason} The same goes for {also}."
