"""Sorts decisions into themes, such as Bidding or Bags."""

from spades.engine.moves import is_nil
from spades.engine.rules import Side
from spades.engine.seats import SEATS
from spades.engine.table import Table
from spades.engine.view import View

_USUAL_POINTS = 70  # what a side is expected to score in a hand that isn't bid yet
_PLENTY = 3  # spare tricks: with so many, nobody is likely to be set


# Titles, by id.
THEMES = {
    "bidding": "Bidding",
    "play": "Card play",
    "nil": "Nil",
    "covering": "Covering",
    "setting": "Setting",
    "bags": "Bags",
    "last-hand": "The last hand",
    "jokers": "Jokers",
}


def theme_of(view: View) -> str:
    """A key of `THEMES`. It goes by the position alone, so it gives no answer away."""
    table, pack = view.table, view.rules.pack
    is_last_hand = _may_end_the_match(table)
    if view.ask != "play":
        return "last-hand" if is_last_hand else "bidding"
    nils = [seat for seat in SEATS if is_nil(table.bids[seat]) and not table.won[seat]]
    aim = "setting" if nils else _aim(table, view.side)
    if is_last_hand and aim != "bags":
        return "last-hand"
    if view.seat in nils:
        return "nil"
    if view.partner in nils:
        return "covering"
    return "jokers" if any(pack.face(card).is_joker for card in view.legal_cards) else aim


def _aim(table: Table, ours: Side) -> str:
    """What is most at stake in a hand with no nil."""
    rules, left = table.rules, table.tricks_left
    if table.bids_itself:
        return "play"
    sides = range(len(rules.sides))
    short = [table.contract(side) - table.contract_tricks(side) for side in sides]
    needs = [tricks if 0 < tricks <= left else 0 for tricks in short]
    spare, their_need = left - sum(needs), sum(needs) - needs[ours]
    most_bags = max(table.bags[side] - min(short[side], 0) for side in sides)
    if rules.bag_penalty and spare > 0:
        is_quiet = not needs[ours] and (not their_need or spare >= _PLENTY)
        if is_quiet or most_bags + spare >= rules.bag_limit > most_bags:
            return "bags"
    is_tight = spare <= 1 and their_need > needs[ours]
    return "setting" if their_need and (is_tight or not needs[ours]) else "play"


def _may_end_the_match(table: Table) -> bool:
    """Whether this hand ends the match if everyone takes just what they bid."""
    rules = table.rules
    if None in table.bids:
        if rules.hands:
            return table.number >= rules.hands
        return max(table.scores) + _USUAL_POINTS >= rules.target
    return table.score([max(bid or 0, 0) for bid in table.bids]).winner is not None
