"""A read-only list of a table's rules."""

from htpy import Node, bdi, dd, div, dl, dt, h3, p, section

from spades.app.play.tables.choosing import offer
from spades.app.play.tables.saved import SavedTables
from spades.app.play.tables.wording import VALUE_NOTES, option_note
from spades.engine.options import OPTION_TABLE
from spades.engine.rules import Rules
from spades.ui.core.widgets import rules_in_brief
from spades.ui.features.house_rules.controls import grouped_options, value_note


def nameplate(name: str, rules: Rules, tables: SavedTables) -> Node:
    saved_as = [table.name for table in tables if table.rules == rules]
    note = (
        "One of your saved tables" if name in saved_as else saved_as and f"Saved as {saved_as[-1]}"
    )
    return div(".nameplate")[h3[bdi[name]], note and p[note]]


def listing(rules: Rules) -> Node:
    """Every rule. Those that differ from the Standard table come first, with explanations."""
    names = [name for group in grouped_options().values() for name in group]
    in_force = {name: offer(rules, name).in_force for name in names}
    usual = [name for name in names if in_force[name] == OPTION_TABLE[name].default]
    changed = [name for name in names if name not in usual]

    def part(title: str, names: list[str], is_explained: bool) -> Node:
        lines = [_line(rules, name, in_force[name], is_explained) for name in names]
        return lines and section(".house")[h3[title], dl(".in-force")[lines]]

    return [
        rules_in_brief(rules, with_dottie=False),
        part("At this table", changed, is_explained=True),
        part("As at the Standard table" if changed else "Every rule", usual, is_explained=False),
    ]


def _line(rules: Rules, name: str, value: object, is_explained: bool) -> Node:
    option, note = OPTION_TABLE[name], is_explained and _note(rules, name, value)
    return div[dt[option.title], dd[option.labels[value]], note and dd(".in-force__note")[note]]


def _note(rules: Rules, name: str, value: object) -> Node:
    if name in VALUE_NOTES:
        return value_note(name, value)
    # An option's note describes it when it is on, so it is left out when the option is off.
    return option_note(rules, name) if value and value != "never" else None
